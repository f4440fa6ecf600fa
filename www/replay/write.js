// Writes a live replay.
import { element } from "../ui/dom.js";
import { fill } from "../ui/template.js";
import { pack } from "./packing.js";

/**
 * @param {{ template: string, title: string, recording: BlobPart, engine: ArrayBuffer }} contents
 * @returns {Promise<string>} one HTML file
 */
export async function liveReplay({ template, title, recording, engine }) {
  return fill(template, {
    title: element("span", {}, title).innerHTML,
    recording: await pack(recording),
    engine: await pack(engine),
  });
}
