// Runs the jobs of www/jobs in workers. Cancel ends the worker, and so does a crash, which is then
// an ordinary error: the page's own engine and the work in it are out of its reach.
import engineUrl from "#jobs.wasm";
import scriptUrl from "#jobs.worker";
import { memoryBudgets } from "../player/budgets.js";
import { fetchFile, once } from "./fetching.js";

/** @import { Reply } from "../jobs/worker.js" */
/** @import { Task } from "../player/task.js" */
/** @typedef {typeof import("../jobs/index.js")} Jobs */
/**
 * @template {keyof Jobs} Name
 * @typedef {Awaited<ReturnType<Jobs[Name]>>} Result
 */

/** A worker that has grown past this is not kept for the next job. */
const SPARE_BYTES = 64 << 20;

/** A worker that did not load or did not survive, as opposed to a job that refused its input. */
export class WorkerFailure extends Error {}

const NOT_LOADED = "Part of the page did not load. Try again, or reload.";
const CRASHED = "It ran out of memory, or met a fault in Sandbox.";

/** What a worker is made of. It stays in memory, so that a new one needs no connection. */
let parts = once(fetchParts);

async function fetchParts() {
  const [script, engine] = await Promise.all(
    [scriptUrl, engineUrl].map(async (url) => (await fetchFile(url)).arrayBuffer()),
  );
  return { url: URL.createObjectURL(new Blob([script], { type: "text/javascript" })), engine };
}

/** @type {JobWorker | undefined} */
let spare;

/** Fetches and starts a worker, so that the next job need not wait for one, or for a connection. */
export async function prepareJobs() {
  await runJob("textOf", "");
}

/**
 * Runs a job in a worker that does nothing else meanwhile. Throws the job's `Problem`, a
 * `WorkerFailure`, or the reason of the task's signal.
 * @template {keyof Jobs} Name
 * @param {Name} name
 * @param {Parameters<Jobs[Name]>[0]} input
 * @param {Task} [task]
 * @returns {Promise<Result<Name>>}
 */
export async function runJob(name, input, task) {
  const worker = spare ?? new JobWorker();
  spare = undefined;
  try {
    return await worker.run(name, input, task);
  } finally {
    if (spare || worker.bytes > SPARE_BYTES) worker.close();
    else spare = worker;
  }
}

/**
 * A worker of a feature's own, in which one job may leave state for the next. It starts at the
 * first `run`. Closing it, aborting any of its jobs or a `WorkerFailure` ends all of them and loses
 * that state, and the next `run` starts afresh.
 */
export class JobWorker {
  /** The size of its engine's memory after the last job. */
  bytes = 0;
  /** @type {Promise<Worker> | undefined} */
  #worker;
  /** @type {Map<number, Task & { resolve(result: any): void, reject(error: unknown): void }>} */
  #calls = new Map();
  #lastId = 0;

  /**
   * As `runJob`. Jobs begin in the order in which they are asked for.
   * @template {keyof Jobs} Name
   * @param {Name} name
   * @param {Parameters<Jobs[Name]>[0]} input
   * @param {Task} [task]
   * @returns {Promise<Result<Name>>}
   */
  async run(name, input, { signal, onProgress } = {}) {
    signal?.throwIfAborted();
    const id = ++this.#lastId;
    const abort = () => this.close(signal?.reason);
    signal?.addEventListener("abort", abort);
    try {
      /** @type {Promise<any>} */
      const answer = new Promise((resolve, reject) => {
        this.#calls.set(id, { resolve, reject, onProgress });
        this.#worker ??= this.#start();
        this.#worker.then((worker) => worker.postMessage({ id, name, input })).catch(reject);
      });
      return await answer;
    } finally {
      this.#calls.delete(id);
      signal?.removeEventListener("abort", abort);
    }
  }

  /** @param {unknown} [reason] what the jobs under way throw, by default an `AbortError` */
  close(reason = AbortSignal.abort().reason) {
    this.#worker?.then((worker) => worker.terminate()).catch(() => {});
    [this.#worker, this.bytes] = [undefined, 0];
    for (const { reject } of this.#calls.values()) reject(reason);
  }

  #start() {
    /** @param {string} message */
    const fail = (message) => this.#worker === starting && this.close(new WorkerFailure(message));
    // What was fetched may have been a network's login page.
    const failToStart = () => {
      parts = once(fetchParts);
      fail(NOT_LOADED);
    };
    const starting = parts().then(({ url, engine }) => {
      const worker = new Worker(url, { type: "module", name: new URL(".", location.href).href });
      worker.onerror = (event) => {
        event.preventDefault();
        failToStart();
      };
      worker.onmessage = (/** @type {MessageEvent<Reply>} */ { data }) => {
        if (data.failure === "start") failToStart();
        else if (data.failure) fail(CRASHED);
        else this.#hear(data);
      };
      worker.postMessage({ engine, budgets: memoryBudgets() });
      return worker;
    });
    starting.catch((error) => fail(error.message));
    return starting;
  }

  /** @param {Reply} reply */
  #hear({ id, fraction, result, problem, bytes = this.bytes }) {
    const call = this.#calls.get(id);
    this.bytes = bytes;
    if (fraction !== undefined) call?.onProgress?.(fraction);
    else if (problem) call?.reject(Object.assign(new Error(), problem));
    else call?.resolve(result);
  }
}
