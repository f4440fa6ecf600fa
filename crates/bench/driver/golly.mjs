// Life beside Golly's own engines, which always run natively.
import { spawnSync } from "node:child_process";
import { readFileSync, writeFileSync } from "node:fs";
import { basename, join } from "node:path";
import { gunzipSync } from "node:zlib";
import { runNatively, SCRATCH } from "./hosts.mjs";
import { duration, inTurns, times } from "./rounds.mjs";

/** @import { Host } from "./hosts.mjs" */

const COLLECTION = "/usr/share/golly/Patterns";
const MEGABYTES = 1024;
/** The format that keeps each algorithm's outcome, and its extension. */
const OUTCOMES = { QuickLife: ["rle", "rle"], HashLife: ["macrocell", "mc"] };

/** @type {[string, number][]} */
const PATTERNS = [
  ["Life/Signal-Circuitry/Turing-Machine-3-state.rle", 2 ** 20],
  ["HashLife/metapixel-galaxy.mc.gz", 2 ** 20],
  ["HashLife/metacatacryst.mc", 2 ** 30],
  ["HashLife/gotts-dots.mc", 2 ** 30],
  ["Life/Methuselahs/lidka-predecessor.rle", 2 ** 15],
  ["soup 1024", 1000],
];

/**
 * Answers with the milliseconds of stepping and of loading, by bgolly's own clock. The first is
 * Infinity if it did not finish.
 * @param {string} algorithm
 * @param {string} path
 * @param {number} steps
 * @param {{ out?: string, timeout?: number }} [options]
 */
function bgolly(algorithm, path, steps, { out, timeout } = {}) {
  const words = [
    "-a",
    algorithm,
    "-M",
    MEGABYTES,
    "-m",
    steps,
    "-i",
    steps,
    "-b",
    "-q",
    ...(out ? ["-o", out] : []),
    path,
  ];
  const { stdout, status } = spawnSync("bgolly", words.map(String), { encoding: "utf8", timeout });
  if (status !== 0) return "Infinity 0";
  const [loaded, ...later] = [...stdout.matchAll(/^([\d.e-]+) [\d,]+$/gm)].map(
    ([, at]) => 1000 * at,
  );
  return `${later.at(-1) - loaded} ${loaded}`;
}

/** @param {string} source a file of Golly's collection, or a trial that writes one */
export function scratchCopy(source) {
  const path = join(SCRATCH, basename(source, ".gz").replace(" ", "-"));
  if (!source.includes("/")) writeFileSync(path, runNatively(source));
  else if (source.endsWith(".gz"))
    writeFileSync(path, gunzipSync(readFileSync(join(COLLECTION, source))));
  else return join(COLLECTION, source);
  return path;
}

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

export const unbounded = {
  name: "Unbounded, beside Golly's better engine",
  /** @param {Host[]} hosts */
  async *measure(hosts) {
    const products = hosts.map(() => 1);
    for (const [source, steps] of PATTERNS) {
      const path = scratchCopy(source);
      const algorithm = betterAlgorithm(path, steps);
      const [format, extension] = OUTCOMES[algorithm];
      const out = join(SCRATCH, `outcome.${extension}`);
      bgolly(algorithm, path, steps, { out });
      const outcome = runNatively(`pattern 0 ${format}`, out).split(" ")[1];
      const [peer, ...ours] = await inTurns([
        () => bgolly(algorithm, path, steps),
        ...hosts.map((host) => () => host.run(`pattern ${steps} ${format}`, path)),
      ]);
      for (const [index, { time, words }] of ours.entries()) {
        if (words[0] !== outcome) throw new Error(`${source}: the results differ`);
        products[index] *= peer.time / time;
        const stepping = `${algorithm} ${duration(peer.time)} over ${duration(time)}`;
        const loading = `loading ${duration(peer.words[0])} and ${duration(words[1])}`;
        yield [
          hosts[index].name,
          times(peer.time / time),
          ["0.8×", ""][index],
          `${basename(path)}: ${stepping}; ${loading}`,
        ];
      }
    }
    for (const [index, { name }] of hosts.entries()) {
      yield [
        name,
        times(products[index] ** (1 / PATTERNS.length)),
        ["1.5×", "1×"][index],
        "geometric mean",
      ];
    }
  },
};

/**
 * The worse one may never finish, so both get the same time, which doubles until one does.
 * @param {string} path
 * @param {number} steps
 */
function betterAlgorithm(path, steps) {
  for (let timeout = 1000; timeout < 600_000; timeout *= 2) {
    const [quick, hash] = Object.keys(OUTCOMES).map((algorithm) =>
      Number.parseFloat(bgolly(algorithm, path, steps, { timeout })),
    );
    if (quick !== hash) return quick < hash ? "QuickLife" : "HashLife";
  }
  throw new Error(`bgolly did not finish ${path}.`);
}
