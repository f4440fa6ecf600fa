import { unpack } from "./packing.js";

/**
 * One of the packed parts of the replay that this script is in.
 * @param {string} id
 */
export function carried(id) {
  return unpack(document.getElementById(id)?.textContent ?? "");
}
