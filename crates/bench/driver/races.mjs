// Unbounded patterns, run by a peer and by us in turn.
import { basename, join } from "node:path";
import { runNatively, SCRATCH } from "./hosts.mjs";
import { duration, inTurns, times } from "./rounds.mjs";

/** @import { Host } from "./hosts.mjs" */
/** @typedef {{ path: string, steps: number, algorithms: string[] }} Race any of these of Golly's can run it */

/**
 * @typedef {object} Peer
 * @property {string} name
 * @property {"rle" | "mc"} extension of the file in which the outcomes are compared
 * @property {(out?: string) => string} run answers with the milliseconds of stepping and of loading
 */

/** What each side may take. */
export const MEGABYTES = 1024;

/**
 * Gives a row of the table for each race and host, and then each host's geometric mean. Both sides
 * must end with the same cells.
 * @param {(race: Race) => Peer} peerFor
 * @param {Host[]} hosts
 * @param {Iterable<Race>} races
 * @param {{ each: string[], mean: string[] }} goals by host
 */
export async function* beside(peerFor, hosts, races, goals) {
  const ratios = hosts.map(() => /** @type {number[]} */ ([]));
  for (const race of races) {
    const { path, steps } = race;
    const { name, extension, run } = peerFor(race);
    const format = extension === "mc" ? "macrocell" : "rle";
    const out = join(SCRATCH, `outcome.${extension}`);
    run(out);
    const outcome = runNatively(`pattern 0 ${format}`, out).split(" ")[1];
    const [peer, ...ours] = await inTurns([
      () => run(),
      ...hosts.map((host) => () => host.run(`pattern ${steps} ${format}`, path)),
    ]);
    for (const [index, { time, words }] of ours.entries()) {
      if (words[0] !== outcome) throw new Error(`${path}: the results differ`);
      ratios[index].push(peer.time / time);
      const stepping = `${name} ${duration(peer.time)} over ${duration(time)}`;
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
