// Runs the benchmark and prints a Markdown table. docs/performance.md describes the arguments.

import { cpus } from "node:os";
import { parseArgs } from "node:util";
import { builtSite } from "./builds.mjs";
import { census } from "./census.mjs";
import { contests } from "./contests.mjs";
import { families } from "./families.mjs";
import { freezes } from "./freezes.mjs";
import { grading } from "./grading.mjs";
import { hostsOf } from "./hosts.mjs";
import { kernels } from "./kernels.mjs";
import { soups, unbounded } from "./life.mjs";
import { frameRate, longTasks, sizes } from "./page.mjs";
import { rulebooks } from "./rulebooks.mjs";
import { threads } from "./threads.mjs";
import { memory, seeks } from "./timeline.mjs";

/**
 * @typedef {object} Setting
 * @property {() => string} site the folder of the site to measure
 * @property {import("./hosts.mjs").Host[]} [rivals] the hosts of another checkout
 */

const { values, positionals: filters } = parseArgs({
  options: { beside: { type: "string" }, site: { type: "string" } },
  allowPositionals: true,
});
const WORK = [
  ...kernels,
  ...contests,
  ...threads,
  ...rulebooks,
  soups,
  ...unbounded,
  families,
  census,
  memory,
  seeks,
  frameRate,
  longTasks,
  ...freezes,
  sizes,
  grading,
];
const wanted = WORK.filter(
  ({ name }) => filters.length === 0 || filters.some((filter) => name.includes(filter)),
);
if (wanted.length === 0) {
  console.error(`No work has such a name:\n${WORK.map(({ name }) => `  ${name}`).join("\n")}`);
  process.exit(1);
}

console.log(`${cpus()[0].model}\n`);
console.log("| Work | Where | Figure | Goal | From |\n|---|---|--:|--:|---|");
const hosts = await hostsOf(".");
const rivals = values.beside ? await hostsOf(values.beside) : undefined;
const setting = { site: () => values.site ?? builtSite(), rivals };
try {
  for (const { name, measure } of wanted) {
    for await (const cells of measure(hosts, setting)) {
      console.log(`| ${[name, ...cells].join(" | ")} |`);
    }
  }
} finally {
  for (const host of [...hosts, ...(rivals ?? [])]) await host.close();
}
