// Two threads beside one. A shared machine's second core is often only half there, so the same
// rounds also time two programs that share nothing, which is the most that threads could gain.
import { execFile } from "node:child_process";
import { promisify } from "node:util";
import { nativeTrials } from "./builds.mjs";
import { runNatively } from "./hosts.mjs";
import { duration, inTurns, times } from "./rounds.mjs";

const ROUNDS = 21;
/** The kind of world, its side, the steps and the goal. */
const WORK = [
  ["life", 4096, 2000, "1.6×"],
  ["sand", 4096, 1000, "1.6×"],
  ["life", 1024, 10_000, "1×"],
  ["sand", 1024, 1000, "1×"],
  ["life", 64, 100_000, "1×"],
  ["sand", 64, 1000, "1×"],
];

/**
 * Runs a trial twice at once, and answers with the time for each that this comes to.
 * @param {string} trial
 */
async function twiceAtOnce(trial) {
  const run = () => promisify(execFile)(nativeTrials("."), [trial]);
  const answers = await Promise.all([run(), run()]);
  return `${1 / answers.reduce((rate, { stdout }) => rate + 1 / Number.parseFloat(stdout), 0)}`;
}

export const threads = WORK.map(([kind, side, steps, goal]) => ({
  name: `Two threads beside one: ${kind} ${side}², ${steps} steps`,
  async *measure() {
    const trial = (/** @type {number} */ count) => `threaded ${kind} ${side} ${steps} ${count}`;
    const [one, two, apart] = await inTurns(
      [() => runNatively(trial(1)), () => runNatively(trial(2)), () => twiceAtOnce(trial(1))],
      ROUNDS,
    );
    if (one.words[0] !== two.words[0]) throw new Error(`${trial(2)}: the results differ`);
    const medians = `${duration(one.time)} over ${duration(two.time)}`;
    const others = `best rounds ${times(one.least / two.least)}; two programs ${times(one.time / apart.time)}`;
    yield ["native", times(one.time / two.time), goal, `${medians}; ${others}`];
  },
}));
