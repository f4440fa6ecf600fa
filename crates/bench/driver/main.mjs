// Runs the benchmark and prints a Markdown table.
// Arguments keep only the work whose name contains one of them.

import { cpus } from "node:os";
import { contests } from "./contests.mjs";
import { soups, unbounded } from "./golly.mjs";
import { chromiumHost, nativeHost } from "./hosts.mjs";
import { firstLoad, frameRate, longTasks } from "./page.mjs";
import { memory, seeks } from "./timeline.mjs";

const filters = process.argv.slice(2);
const wanted = [
  ...contests,
  soups,
  unbounded,
  memory,
  seeks,
  frameRate,
  longTasks,
  firstLoad,
].filter(({ name }) => filters.length === 0 || filters.some((filter) => name.includes(filter)));
console.log(`${cpus()[0].model}\n`);
console.log("| Work | Where | Figure | Goal | From |\n|---|---|--:|--:|---|");
const hosts = [await nativeHost(), await chromiumHost()];
try {
  for (const { name, measure } of wanted) {
    for await (const cells of measure(hosts)) console.log(`| ${[name, ...cells].join(" | ")} |`);
  }
} finally {
  for (const host of hosts) await host.close();
}
