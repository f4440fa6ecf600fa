// Long work that someone is waiting for, whether it runs here in slices or in a worker.
import { nextTask, workBriefly } from "./slices.js";

/** @import { Notices } from "../ui/notices.js" */

/**
 * What such work is given.
 * @typedef {object} Task
 * @property {AbortSignal} [signal] stops the work, which then throws the signal's reason
 * @property {(fraction?: number) => void} [onProgress] told how much is done, from 0 to 1, if known
 */

/**
 * Runs work under a progress bar with a Cancel button. Gives nothing if it is called off.
 * @template Result
 * @param {Notices} notices
 * @param {string} doing
 * @param {(task: Required<Task>) => Promise<Result>} run
 * @param {AbortController} [wait] Cancel aborts it, and so may the caller
 * @returns {Promise<Result | undefined>}
 */
export async function showTask(notices, doing, run, wait = new AbortController()) {
  const { signal } = wait;
  const progress = notices.showProgress(() => wait.abort());
  progress.update(doing);
  /** @type {Promise<undefined>} */
  const calledOff = new Promise((resolve) => {
    signal.addEventListener("abort", () => resolve(undefined));
  });
  try {
    const onProgress = (/** @type {number | undefined} */ fraction) =>
      progress.update(doing, fraction);
    return await Promise.race([calledOff, run({ signal, onProgress })]);
  } finally {
    progress.close();
  }
}

/**
 * Takes the engine's sliced work to its end, in short tasks.
 * @param {{ work(): boolean, progress?: number }} job `work` says whether all is done
 * @param {Task} [task]
 * @param {(milliseconds: number) => void} [afterTask] told how long it took
 */
export async function workOn(job, { signal, onProgress } = {}, afterTask) {
  for (let done = false; !done; ) {
    await nextTask();
    signal?.throwIfAborted();
    const began = performance.now();
    done = workBriefly(() => job.work());
    afterTask?.(performance.now() - began);
    onProgress?.(job.progress);
  }
}
