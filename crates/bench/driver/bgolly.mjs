// Golly's own engines, which always run natively.
import { spawnSync } from "node:child_process";
import { readFileSync, writeFileSync } from "node:fs";
import { basename, join } from "node:path";
import { gunzipSync } from "node:zlib";
import { runNatively, SCRATCH } from "./hosts.mjs";
import { MEGABYTES } from "./races.mjs";

/** @import { Race } from "./races.mjs" */

const GOLLY = "/usr/share/golly";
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
 * Golly's best algorithm for a race.
 * @param {Race} race
 * @returns {import("./races.mjs").Peer}
 */
export function golly(race) {
  const name = bestAlgorithm(race);
  const extension = WITHOUT_TREES.includes(name) ? "rle" : "mc";
  return { name, extension, run: (out) => bgolly(name, race.path, race.steps, { out }) };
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
