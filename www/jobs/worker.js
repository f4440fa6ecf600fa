// A worker, which runs the jobs of index.js for www/app/jobs.js. Nothing here need be sliced or
// cancellable: the page ends the whole worker.
import init, { setBudgets } from "#jobs";
import { Crash } from "../player/guard.js";
import * as jobs from "./index.js";
import { plainProblem } from "./problems.js";

/** @import { Problem } from "../ui/notices.js" */
/** @typedef {{ id: number, name: keyof typeof jobs, input: unknown }} Request */

/**
 * Any number of `fraction`s, and then a `result` or a `problem`.
 * @typedef {object} Reply
 * @property {number} id
 * @property {number} [fraction]
 * @property {unknown} [result]
 * @property {Problem} [problem]
 * @property {"start" | "crash"} [failure] of the engine, after which the worker is of no use
 * @property {number} [bytes] the size of the engine's memory, which never shrinks
 */

const PROGRESS_MILLISECONDS = 40;

/** @type {(reply: Reply) => void} */
const reply = (message) => postMessage(message);

/** The first message has what the engine needs. The worker's `name` is the site's folder. */
self.onmessage = ({ data: { engine, budgets } }) => {
  const starting = start(engine, budgets).catch(() => undefined);
  self.onmessage = (event) => run(event.data, starting);
};

/**
 * @param {ArrayBuffer} engine
 * @param {[number, number]} budgets
 */
async function start(engine, budgets) {
  const exports = await init({ module_or_path: engine });
  setBudgets(...budgets);
  return exports;
}

/**
 * @param {Request} request
 * @param {Promise<{ memory: WebAssembly.Memory } | undefined>} starting
 */
async function run({ id, name, input }, starting) {
  const memory = (await starting)?.memory;
  if (!memory) return reply({ id, failure: "start" });
  let toldAt = performance.now();
  /** @param {number} fraction */
  const progress = (fraction) => {
    if (performance.now() - toldAt < PROGRESS_MILLISECONDS) return;
    toldAt = performance.now();
    reply({ id, fraction });
  };
  try {
    // biome-ignore lint/performance/noDynamicNamespaceImportAccess: any of them may be asked for
    const job = /** @type {Function} */ (jobs[name]);
    reply({ id, result: await job(input, progress), bytes: memory.buffer.byteLength });
  } catch (error) {
    reply({
      id,
      problem: plainProblem(error),
      failure: error instanceof Crash ? "crash" : undefined,
      bytes: memory.buffer.byteLength,
    });
  }
}
