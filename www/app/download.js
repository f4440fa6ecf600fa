// Handing a file to the browser, under a name made from the world's title.
import { element } from "../ui/dom.js";

/** Long enough for any browser to have begun reading a download. */
const DOWNLOAD_URL_MILLISECONDS = 60_000;

/**
 * The start of a file's name, from the world's title.
 * @param {{ title: string }} player
 */
export function stem({ title }) {
  const words = title.replace(/\.[a-z]{1,7}$/i, "").match(/[\p{L}\p{M}\p{N}_]{1,40}/gu);
  return words?.slice(0, 6).join("-") ?? "world";
}

/**
 * @param {string} name
 * @param {BlobPart} contents
 * @param {string} type
 */
export function download(name, contents, type) {
  const href = URL.createObjectURL(new Blob([contents], { type }));
  element("a", { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), DOWNLOAD_URL_MILLISECONDS);
}
