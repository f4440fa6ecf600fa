// Each kernel's own time, and its ratio to the same trial in another checkout.
import { scratchCopy } from "./bgolly.mjs";
import { duration, inTurns, times } from "./rounds.mjs";

/** @import { Host } from "./hosts.mjs" */
/** @import { Setting } from "./main.mjs" */

/** Telling two builds of one kernel apart takes more rounds than telling it from a peer. */
const ROUNDS = 11;

/** A name, a trial, and the file that it takes. Every release must know these trials. */
const TRIALS = [
  ["sand 64 × 128", "sand 64 128 60"],
  ["sand 1024²", "sand 1024 1024 200"],
  ["sand 4096²", "sand 4096 4096 50"],
  ["sand 4096², mostly at rest", "resting-sand 4096 200"],
  ["Life 256²", "life B3/S23 plane 256 20000"],
  ["Life 4096²", "life B3/S23 plane 4096 200"],
  ["Life 4096², torus", "life B3/S23 torus 4096 200"],
  ["B3678/S34678 4096²", "life B3678/S34678 plane 4096 200"],
  ["HashLife, a 512² soup", "pattern 1000 macrocell", "soup 512"],
  ["HashLife, metacatacryst", `pattern ${2 ** 30} macrocell`, "HashLife/metacatacryst.mc"],
  ...["sand", "life"].flatMap((kind) => [
    [`drawing a frame of ${kind} 128², fitted`, `draw ${kind} 128 fitted`],
    [`drawing a frame of ${kind} 2048², a pixel a cell`, `draw ${kind} 2048 close`],
    [`drawing a frame of ${kind} 4096², fitted`, `draw ${kind} 4096 fitted`],
  ]),
];

export const kernels = TRIALS.map(([name, trial, source]) => ({
  name: `Kernel: ${name}`,
  /**
   * @param {Host[]} hosts
   * @param {Setting} setting
   */
  async *measure(hosts, { rivals }) {
    const path = source && scratchCopy(source);
    for (const [index, host] of hosts.entries()) {
      const runs = [host, ...(rivals ? [rivals[index]] : [])].map(
        (it) => () => it.run(trial, path),
      );
      // The first run builds, and lets the browser compile for speed.
      for (const run of runs) await run();
      const [ours, theirs] = await inTurns(runs, ROUNDS);
      if (!theirs) {
        yield [host.name, duration(ours.time), "", `at best ${duration(ours.least)}`];
        continue;
      }
      if (ours.words[0] !== theirs.words[0]) throw new Error(`${name}: the results differ`);
      const medians = `${duration(ours.time)} here over ${duration(theirs.time)}`;
      const best = `best rounds ${times(ours.least / theirs.least)}`;
      yield [host.name, times(ours.time / theirs.time), "≤ 1×", `${medians}; ${best}`];
    }
  },
}));
