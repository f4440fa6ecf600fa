// Takes a recording into the engine, in short tasks.
import { Opening } from "#engine";
import { workOn } from "./task.js";

/** @import { Task } from "./task.js" */

const PIECE_BYTES = 4 << 20;

/**
 * Gives its player, heading for the step at which it was left. Throws a `Problem`.
 * @param {Blob | string} recording
 * @param {Task} [task]
 */
export async function openRecording(recording, task = {}) {
  const isShort = typeof recording === "string" && recording.length <= PIECE_BYTES;
  const whole = isShort ? new TextEncoder().encode(recording) : undefined;
  const file = new Blob(whole ? [] : [recording]);
  const opening = new Opening(whole?.length ?? file.size);
  try {
    // Reading a Blob is a round trip to another process, which short text is spared.
    if (whole) opening.push(whole);
    for (let at = 0; at < file.size; at += PIECE_BYTES) {
      task.signal?.throwIfAborted();
      opening.push(new Uint8Array(await file.slice(at, at + PIECE_BYTES).arrayBuffer()));
    }
    await workOn(opening, task);
    return opening.finish();
  } finally {
    opening.free();
  }
}
