// What a student's file is worth.
import { checkRubric } from "#jobs";
import { textOf } from "./text.js";

/**
 * Where it falls short of the assignment's rubric.
 * @param {Blob} file
 */
export async function rubric(file) {
  // Reading drops a byte-order mark, but the course's own program trips over it.
  const start = String.fromCharCode(...new Uint8Array(await file.slice(0, 3).arrayBuffer()));
  const mark = /^(\xef\xbb\xbf|\xff\xfe|\xfe\xff)/.test(start) ? "\ufeff" : "";
  return checkRubric(mark + (await textOf(file)));
}

/** @param {Blob} file */
export async function isBinary(file) {
  return (await textOf(file)).includes("\0");
}
