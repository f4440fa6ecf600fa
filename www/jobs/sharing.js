// A recording, packed into a live replay or for a link.
import { pack } from "../replay/packing.js";
import { fill } from "../ui/template.js";

/** @param {{ template: Blob, titleHtml: string, recording: Blob }} contents */
export async function liveReplay({ template, titleHtml, recording }) {
  const parts = { title: titleHtml, recording: await pack(recording) };
  return new Blob([fill(await template.text(), parts)]);
}

/**
 * Gives it in URL-safe base64, or only the length of that if it is past `longest`.
 * @param {{ recording: Blob, longest: number }} request
 */
export async function linkData({ recording, longest }) {
  const data = (await pack(recording))
    .replaceAll("+", "-")
    .replaceAll("/", "_")
    .replaceAll("=", "");
  return { length: data.length, data: data.length <= longest ? data : undefined };
}
