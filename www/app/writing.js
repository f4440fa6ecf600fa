// Takes a recording out of the page's engine, in short tasks.
import { workOn } from "../player/task.js";
import { runJob } from "./jobs.js";

/** @import { Player, Writing } from "#engine" */
/** @import { Task } from "../player/task.js" */

/**
 * Gives the recording as a file, which a job can be handed at no cost.
 * @param {Writing} writing is freed
 * @param {Task} [task]
 * @param {(milliseconds: number) => void} [onSpent] told what each task took
 */
export async function written(writing, task, onSpent) {
  /** @type {Blob[]} */
  const pieces = [];
  try {
    await workOn(writing, task, (milliseconds) => {
      const piece = /** @type {Uint8Array<ArrayBuffer>} */ (writing.take());
      if (piece.length > 0) pieces.push(new Blob([piece]));
      onSpent?.(milliseconds);
    });
  } finally {
    writing.free();
  }
  return new Blob(pieces);
}

/**
 * Step 0, with what was drawn there, in its usual format. Nothing if it spans more than `mostCells`.
 * @param {Player} player may be freed meanwhile
 * @param {number} mostCells
 * @param {Task} [task]
 */
export async function startAsText(player, mostCells, task) {
  const start = player.beginStart(mostCells);
  return start && runJob("frameAsText", await written(start, task), task);
}
