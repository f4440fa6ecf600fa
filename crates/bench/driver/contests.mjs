// Each engine beside its peer, on the same input.

/** @import { Host } from "./hosts.mjs" */

export const ROUNDS = 5;

const CONTESTS = [
  { name: "Sand 1024², 200 steps", ours: "sand 1024 1024 200", peer: "plain-sand 1024 1024 200" },
  { name: "Life 1024², 200 steps", ours: "life 1024 1024 200", peer: "plain-life 1024 1024 200" },
];

/** @param {number[]} values */
function median(values) {
  return values.toSorted((a, b) => a - b)[values.length >> 1];
}

/**
 * The two take turns, so that a slow spell of the machine falls on both.
 * @param {Host} host
 * @param {(typeof CONTESTS)[number]} contest
 */
async function hold(host, contest) {
  const [ours, peer] = [[], []];
  // The first round only warms up: a browser optimises a function after it has run.
  for (let round = 0; round <= ROUNDS; round++) {
    const [oursTook, oursReached] = (await host.run(contest.ours)).split(" ");
    const [peerTook, peerReached] = (await host.run(contest.peer)).split(" ");
    if (oursReached !== peerReached) throw new Error(`${contest.name}: the results differ`);
    if (round === 0) continue;
    ours.push(Number(oursTook));
    peer.push(Number(peerTook));
  }
  return [median(ours), median(peer)];
}

export const contests = CONTESTS.map((contest) => ({
  name: contest.name,
  /** @param {Host[]} hosts */
  async *measure(hosts) {
    for (const host of hosts) {
      const [ours, peer] = await hold(host, contest);
      const times = `${ours.toFixed(2)} ms, the peer ${peer.toFixed(2)} ms`;
      yield [host.name, `${(peer / ours).toFixed(1)}×`, times];
    }
  },
}));
