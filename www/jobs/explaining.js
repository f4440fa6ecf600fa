// Explanations of one frame, which the worker keeps between them, and a grain's path.
import { Explainer } from "#jobs";
import { standIn } from "./stand-in.js";

/** @import { Place } from "#jobs" */

/** @type {Explainer | undefined} */
let kept;

/**
 * Explains step 0 of the recording `frame`, or else of the last that was given.
 * @param {{ frame?: Blob, cell: Place, withScanned: boolean }} question
 */
export async function explain({ frame, cell, withScanned }) {
  if (frame) {
    kept?.free();
    kept = undefined;
    kept = new Explainer(await frame.text(), 0n);
  }
  if (!kept) throw new Error("There is no frame to explain.");
  const { explanation, scanned } = kept.explain(cell.x, cell.y, withScanned);
  return { explanation, scanned: scanned === undefined ? undefined : standIn(scanned) };
}

/** @param {{ recording: Blob, step: bigint, cell: Place }} grain */
export async function followGrain({ recording, step, cell }) {
  const explainer = new Explainer(await recording.text(), step);
  try {
    return explainer.follow(cell.x, cell.y);
  } finally {
    explainer.free();
  }
}
