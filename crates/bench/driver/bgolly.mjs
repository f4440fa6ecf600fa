// Golly's own engines, which always run natively, and a race between them and ours.
import { spawnSync } from "node:child_process";
import { readFileSync, writeFileSync } from "node:fs";
import { basename, join } from "node:path";
import { gunzipSync } from "node:zlib";
import { runNatively, SCRATCH } from "./hosts.mjs";
import { duration, inTurns, times } from "./rounds.mjs";

/** @import { Host } from "./hosts.mjs" */
/** @typedef {{ path: string, steps: number, algorithms: string[] }} Race any of the algorithms can run it */

const GOLLY = "/usr/share/golly";
const MEGABYTES = 1024;
/** These write no macrocell. */
const WITHOUT_TREES = ["QuickLife", "Larger than Life"];

/**
 * Answers with the milliseconds of stepping and of loading, by bgolly's own clock. The first is
 * Infinity if it did not finish.
 * @param {string} algorithm
 * @param {string} path
 * @param {number} steps
 * @param {{ out?: string, timeout?: number }} [options]
 */
export function bgolly(algorithm, path, steps, { out, timeout } = {}) {
  const words = ["-a", algorithm, "-M", MEGABYTES, "-m", steps, "-i", steps, "-b", "-q"];
  words.push("-s", `${GOLLY}/Rules/`, ...(out ? ["-o", out] : []), path);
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
  const original = join(GOLLY, "Patterns", source);
  if (!source.includes("/")) writeFileSync(path, runNatively(source));
  else if (source.endsWith(".gz")) writeFileSync(path, gunzipSync(readFileSync(original)));
  else return original;
  return path;
}

/**
 * Gives a row of the table for each race and host, and then each host's geometric mean. Both sides
 * must end with the same cells.
 * @param {Host[]} hosts
 * @param {Iterable<Race>} races
 * @param {{ each: string[], mean: string[] }} goals by host
 */
export async function* besideGolly(hosts, races, goals) {
  const ratios = hosts.map(() => /** @type {number[]} */ ([]));
  for (const race of races) {
    const { path, steps } = race;
    const algorithm = bestAlgorithm(race);
    const [format, extension] = WITHOUT_TREES.includes(algorithm)
      ? ["rle", "rle"]
      : ["macrocell", "mc"];
    const out = join(SCRATCH, `outcome.${extension}`);
    bgolly(algorithm, path, steps, { out });
    const outcome = runNatively(`pattern 0 ${format}`, out).split(" ")[1];
    const [peer, ...ours] = await inTurns([
      () => bgolly(algorithm, path, steps),
      ...hosts.map((host) => () => host.run(`pattern ${steps} ${format}`, path)),
    ]);
    for (const [index, { time, words }] of ours.entries()) {
      if (words[0] !== outcome) throw new Error(`${path}: the results differ`);
      ratios[index].push(peer.time / time);
      const stepping = `${algorithm} ${duration(peer.time)} over ${duration(time)}`;
      const loading = `loading ${duration(peer.words[0])} and ${duration(words[1])}`;
      const from = `${basename(path)}: ${stepping}; ${loading}`;
      yield [hosts[index].name, times(peer.time / time), goals.each[index], from];
    }
  }
  for (const [index, all] of ratios.entries()) {
    const mean = all.reduce((product, ratio) => product * ratio) ** (1 / all.length);
    yield [hosts[index].name, times(mean), goals.mean[index], "geometric mean"];
  }
}

/**
 * The worse ones may never finish, so all get the same time, which doubles until one does.
 * @param {Race} race
 */
function bestAlgorithm({ path, steps, algorithms }) {
  if (algorithms.length === 1) return algorithms[0];
  for (let timeout = 1000; timeout < 600_000; timeout *= 2) {
    const all = algorithms.map((it) => Number.parseFloat(bgolly(it, path, steps, { timeout })));
    if (Math.min(...all) < Infinity) return algorithms[all.indexOf(Math.min(...all))];
  }
  throw new Error(`bgolly did not finish ${path}.`);
}
