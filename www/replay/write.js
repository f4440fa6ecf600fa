// Writes a live replay. Template and engine are both in memory, so this needs no network.
import { element } from "../ui/dom.js";
import { fill } from "../ui/template.js";
import { pack } from "./packing.js";

/**
 * @param {{ title: string, recording: BlobPart, engine: ArrayBuffer }} contents
 * @returns {Promise<string>} one HTML file
 */
export async function liveReplay({ title, recording, engine }) {
  return fill(REPLAY_TEMPLATE, {
    title: element("span", {}, title).innerHTML,
    recording: await pack(recording),
    engine: await pack(engine),
  });
}
