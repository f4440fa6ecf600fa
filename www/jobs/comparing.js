// A comparison, which the worker keeps for the sake of their grids, and what goes before one.
import { Comparison, isPrintoutOf } from "#jobs";
import { pack } from "../replay/packing.js";
import { standIn } from "./stand-in.js";
import { textOf } from "./text.js";

/** @import { Wrapped } from "./text.js" */

/** @type {Comparison | undefined} */
let kept;

/**
 * A copy of an output's text, which stays as it is when their program writes the file again.
 * @param {Wrapped} source
 */
export async function copyOutput(source) {
  return new Blob([await textOf(source)]);
}

/** @param {{ world: Blob, theirs: Blob, steps?: bigint }} run `world` ends at step 0 */
export async function compare({ world, theirs, steps }) {
  const texts = await Promise.all([world.text(), theirs.text()]);
  kept?.free();
  kept = undefined;
  kept = new Comparison(...texts, steps);
  return kept.report();
}

/**
 * Those of their grids that there are at these steps of the last comparison.
 * @param {bigint[]} steps
 */
export function theirGrids(steps) {
  return steps.flatMap((step) => {
    const grid = kept?.gridAt(step);
    return grid ? [{ step, recording: standIn(grid.recording), wrong: grid.wrong }] : [];
  });
}

/**
 * Gzipped and in base64, unless that is past `longest`.
 * @param {{ text: Blob | string, longest: number }} request
 */
export async function packWithin({ text, longest }) {
  const packed = await pack(text);
  return packed.length <= longest ? packed : undefined;
}

/**
 * Which of two files is a world that the other has frames of, if either is. A file that cannot be
 * read is no half of a pair.
 * @param {File[]} files
 */
export async function worldOfPair([a, b]) {
  const [first, second] = await Promise.all([a, b].map((file) => textOf(file).catch(() => "")));
  if (isPrintoutOf(first, a.name, second, b.name)) return 0;
  return isPrintoutOf(second, b.name, first, a.name) ? 1 : undefined;
}
