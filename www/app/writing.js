// Takes a recording out of the page's engine, in short tasks.
import { workOn } from "../player/task.js";

/** @import { Export } from "#engine" */
/** @import { Task } from "../player/task.js" */

/** The text leaves the engine in pieces, so that no task has to copy the whole of it. */
const PIECE_BYTES = 1 << 20;

/**
 * Gives the recording as a file, which a job can be handed at no cost. Frees the export.
 * @param {Export} job
 * @param {Task} [task]
 */
export async function written(job, task) {
  /** @type {Blob[]} */
  const pieces = [];
  try {
    await workOn(job, task, (done) => {
      if (!done && job.bytesReady < PIECE_BYTES) return;
      pieces.push(new Blob([/** @type {Uint8Array<ArrayBuffer>} */ (job.take())]));
    });
  } finally {
    job.free();
  }
  return new Blob(pieces);
}
