// Runs one of the engine's exports in short tasks, with progress and a Cancel button.
import { workUntilDone } from "../player/slices.js";

/** @import { Export } from "#engine" */
/** @import { Notices } from "../ui/notices.js" */
/** @typedef {Pick<Export, "work" | "progress" | "bytesReady" | "take" | "free">} Job */

/** The file leaves the engine in pieces, so that no task has to copy the whole of it. */
const PIECE_BYTES = 1 << 20;

/**
 * Gives the file, or nothing if it is cancelled. Frees the job either way.
 * @param {Job} job
 * @param {string} doing
 * @param {Notices} notices
 */
export async function finishExport(job, doing, notices) {
  let cancelled = false;
  const progress = notices.showProgress(() => {
    cancelled = true;
  });
  /** @type {Blob[]} */
  const pieces = [];
  try {
    await workUntilDone(() => {
      if (cancelled) return true;
      const done = job.work();
      if (done || job.bytesReady >= PIECE_BYTES) {
        pieces.push(new Blob([/** @type {Uint8Array<ArrayBuffer>} */ (job.take())]));
      }
      progress.update(doing, job.progress);
      return done;
    });
  } finally {
    progress.close();
    job.free();
  }
  return cancelled ? undefined : new Blob(pieces);
}
