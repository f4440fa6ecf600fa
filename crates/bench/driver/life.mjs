// Conway's Life beside Golly and lifelib.
import { join } from "node:path";
import { bgolly, golly, scratchCopy } from "./bgolly.mjs";
import { runNatively, SCRATCH } from "./hosts.mjs";
import { lifelib } from "./lifelib.mjs";
import { beside } from "./races.mjs";
import { duration, inTurns, times } from "./rounds.mjs";

/** @import { Host } from "./hosts.mjs" */

/** @type {[string, number][]} */
const PATTERNS = [
  ["Life/Signal-Circuitry/Turing-Machine-3-state.rle", 2 ** 20],
  ["HashLife/metapixel-galaxy.mc.gz", 2 ** 20],
  ["HashLife/metacatacryst.mc", 2 ** 30],
  ["HashLife/gotts-dots.mc", 2 ** 30],
  ["Life/Methuselahs/lidka-predecessor.rle", 2 ** 15],
  ["soup 1024", 1000],
];

export const soups = {
  name: "Life 4096² soup, 1,000 steps, beside QuickLife",
  /** @param {Host[]} hosts */
  async *measure(hosts) {
    const [path, out] = [scratchCopy("staked-soup 4096"), join(SCRATCH, "outcome.rle")];
    const entries = hosts.flatMap((host, index) =>
      ["plane", "torus"].map((grid) => ({ host, grid, goal: ["10×", "6×"][index] })),
    );
    const [peer, ...ours] = await inTurns([
      () => bgolly("QuickLife", path, 1000),
      ...entries.map(
        ({ host, grid }) =>
          () =>
            host.run(`life B3/S23 ${grid} 4096 1000`),
      ),
    ]);
    bgolly("QuickLife", path, 1000, { out });
    const middle = runNatively("middle 4096 1000", out);
    for (const [index, { host, grid, goal }] of entries.entries()) {
      const { time, words } = ours[index];
      if (words[1] !== middle) throw new Error("The soups differ where no edge reaches.");
      yield [
        host.name,
        times(peer.time / time),
        goal,
        `${grid}: ${duration(peer.time)} over ${duration(time)}`,
      ];
    }
  },
};

const races = () =>
  PATTERNS.map(([source, steps]) => ({
    path: scratchCopy(source),
    steps,
    algorithms: ["QuickLife", "HashLife"],
  }));

export const unbounded = [
  {
    name: "Unbounded, beside Golly's better engine",
    /** @param {Host[]} hosts */
    measure: (hosts) => beside(golly, hosts, races(), { each: ["", "1.3×"], mean: ["", "2.2×"] }),
  },
  {
    name: "Unbounded, beside lifelib",
    /** @param {Host[]} hosts */
    measure: ([native]) => beside(lifelib, [native], races(), { each: ["2×"], mean: [""] }),
  },
];
