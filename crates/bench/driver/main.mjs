// Runs the benchmark and prints a Markdown table.
// Arguments keep only the work whose name contains one of them.

import { cpus } from "node:os";
import { contests, ROUNDS } from "./contests.mjs";
import { chromiumHost, nativeHost } from "./hosts.mjs";
import { longTasks, seeks } from "./timeline.mjs";

const filters = process.argv.slice(2);
const wanted = [...contests, seeks, longTasks].filter(
  ({ name }) => filters.length === 0 || filters.some((filter) => name.includes(filter)),
);
console.log(`${cpus()[0].model}; ratios to a peer are of medians of ${ROUNDS}\n`);
console.log("| Work | Where | Figure | From |\n|---|---|--:|---|");
const hosts = [await nativeHost(), await chromiumHost()];
try {
  for (const { name, measure } of wanted) {
    for await (const cells of measure(hosts)) console.log(`| ${[name, ...cells].join(" | ")} |`);
  }
} finally {
  for (const host of hosts) await host.close();
}
