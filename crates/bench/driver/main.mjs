// Times each engine beside its peer, natively and in Chromium, and prints a Markdown table.
// Arguments keep only the contests whose names contain one of them.

import { cpus } from "node:os";
import { chromiumHost, nativeHost } from "./hosts.mjs";

const ROUNDS = 5;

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
 * @param {import("./hosts.mjs").Host} host
 * @param {(typeof CONTESTS)[number]} contest
 */
async function hold(host, contest) {
  const [ours, peer] = [[], []];
  // The first round only warms up: a browser optimises a function after it has run.
  for (let round = 0; round <= ROUNDS; round++) {
    const [a, b] = [await host.run(contest.ours), await host.run(contest.peer)];
    if (a.fingerprint !== b.fingerprint) throw new Error(`${contest.name}: the results differ`);
    if (round === 0) continue;
    ours.push(a.milliseconds);
    peer.push(b.milliseconds);
  }
  return [median(ours), median(peer)];
}

const filters = process.argv.slice(2);
const wanted = CONTESTS.filter(
  ({ name }) => filters.length === 0 || filters.some((filter) => name.includes(filter)),
);
console.log(`${cpus()[0].model}, medians of ${ROUNDS}\n`);
console.log("| Work | Where | Ours, ms | Peer, ms | Ratio |\n|---|---|--:|--:|--:|");
for (const start of [nativeHost, chromiumHost]) {
  const host = await start();
  try {
    for (const contest of wanted) {
      const [ours, peer] = await hold(host, contest);
      const figures = [ours.toFixed(2), peer.toFixed(2), `${(peer / ours).toFixed(1)}×`];
      console.log(`| ${[contest.name, host.name, ...figures].join(" | ")} |`);
    }
  } finally {
    await host.close();
  }
}
