// Our own engines beside one another, on the same input.
import { duration, inTurns, times } from "./rounds.mjs";

/** @import { Host } from "./hosts.mjs" */

/**
 * @typedef {object} Contest
 * @property {string} name
 * @property {string[]} trials the figure is the second's time over the first's
 * @property {string[]} goals natively and in Chromium
 * @property {boolean} [agree] whether the two must reach the same cells
 */

/** @type {(name: string, size: string, goals: string[]) => Contest} */
const sand = (name, size, goals) => ({
  name: `Sand ${name}, beside the plain loop`,
  trials: [`sand ${size}`, `plain-sand ${size}`],
  goals,
  agree: true,
});

/** @type {(kind: string) => Contest[]} */
const growth = (kind) => [
  {
    name: `Draw ${kind} at a pixel a cell, cost of 8192² over 2048²`,
    trials: [`draw ${kind} 2048 close`, `draw ${kind} 8192 close`],
    goals: ["≤ 2×", "≤ 2×"],
  },
  {
    name: `Draw ${kind} fitted, cost of 8192² over 2048²`,
    trials: [`draw ${kind} 2048 fitted`, `draw ${kind} 8192 fitted`],
    goals: ["≤ 4×", "≤ 4×"],
  },
  {
    name: `Load, run 200 steps and save ${kind}, cost of 4096² over 1295²`,
    trials: [`round-trip ${kind} 1295 200`, `round-trip ${kind} 4096 200`],
    goals: ["≤ 12×", "≤ 12×"],
  },
];

/** @type {Contest[]} */
const CONTESTS = [
  sand("64 × 128, 60 steps", "64 128 60", ["10×", "8×"]),
  sand("1024², 200 steps", "1024 1024 200", ["40×", "50×"]),
  sand("4096², 200 steps", "4096 4096 200", ["40×", "50×"]),
  {
    name: "Sand 4096² at rest but for 1%, beside a busy one",
    trials: ["resting-sand 4096 200", "sand 4096 4096 200"],
    goals: ["20×", "20×"],
  },
  {
    name: "Life 1024², 200 steps, beside the plain loop",
    trials: ["life B3/S23 plane 1024 200", "plain-life 1024 200"],
    goals: ["", "100×"],
    agree: true,
  },
  // The first two are well known, and so have circuits of their own.
  ...["B36/S23", "B3678/S34678", "B1357/S02468"].map((rule) => ({
    name: `Rule ${rule} on 4096², beside B3/S23`,
    trials: [`life ${rule} plane 4096 1000`, "life B3/S23 plane 4096 1000"],
    goals: ["0.5×", "0.75×"],
  })),
  ...growth("sand"),
  ...growth("life"),
];

export const contests = CONTESTS.map(({ name, trials, goals, agree }) => ({
  name,
  /** @param {Host[]} hosts */
  async *measure(hosts) {
    for (const [index, host] of hosts.entries()) {
      const [first, second] = await inTurns(trials.map((trial) => () => host.run(trial)));
      if (agree && first.words[0] !== second.words[0])
        throw new Error(`${name}: the results differ`);
      const from = `${duration(second.time)} over ${duration(first.time)}`;
      yield [host.name, times(second.time / first.time), goals[index], from];
    }
  },
}));
