// How quickly a long run seeks, and whether the page stays responsive meanwhile.
import { openInChromium } from "./hosts.mjs";

/** @import { Page } from "@playwright/test" */
/** @import { Host } from "./hosts.mjs" */

export const seeks = {
  name: "Seek in 100,000 steps of sand 1024²",
  /** @param {Host[]} hosts */
  async *measure([, browser]) {
    const answer = await browser.run("seeks 1024 1024 100000");
    const [run, seek, bytes] = answer.split(" ").map(Number);
    const times = `95th percentile ${seek.toFixed(1)} ms, from the start ${run.toFixed(0)} ms`;
    const memory = `checkpoints ${(bytes / 2 ** 20).toFixed(0)} MiB`;
    yield [browser.name, `1/${(run / seek).toFixed(0)}`, `${times}, ${memory}`];
  },
};

/** @param {Page} page */
const idle = (page) => page.locator('main[aria-busy="false"]').waitFor({ timeout: 0 });

/**
 * @param {Page} page
 * @param {string} item of the menu beside Export replay
 */
async function exportAs(page, item) {
  const download = page.waitForEvent("download", { timeout: 0 });
  await page.getByRole("button", { name: "Other exports" }).click();
  await page.getByRole("button", { name: item }).click();
  await (await download).path();
}

/** @type {Record<string, (page: Page) => Promise<void>>} */
const ACTIVITIES = {
  async play(page) {
    await page.getByLabel("Speed").selectOption("Max");
    await page.getByRole("button", { name: "Play", exact: true }).click();
    await page.waitForTimeout(6000);
    await page.getByRole("button", { name: "Pause" }).click();
  },
  async seek(page) {
    for (const step of [20_000, 3, 17_111, 17_110, 9_999, 600]) {
      await page.getByLabel("Step").fill(String(step));
      await page.getByLabel("Step").press("Enter");
      await idle(page);
    }
  },
  "export a live replay": (page) => exportAs(page, "Live replay"),
  "export a GIF": (page) => exportAs(page, "GIF"),
};

export const longTasks = {
  name: "Longest task in the page, sand 1024²",
  /** @param {Host[]} hosts */
  async *measure([native]) {
    const buffer = Buffer.from(await native.run("downpour 1024 1024 100000"));
    const { name, page, close } = await openInChromium("dist");
    try {
      await idle(page);
      await page.getByLabel("Open").setInputFiles({ name: "downpour", mimeType: "", buffer });
      await page.getByText("1024 × 1024").waitFor();
      for (const [activity, perform] of Object.entries(ACTIVITIES)) {
        const longest = await longestTask(page, () => perform(page));
        yield [name, `${longest.toFixed(0)} ms`, activity];
      }
    } finally {
      await close();
    }
  },
};

/**
 * In milliseconds, from a trace, which unlike the Long Tasks API has the short ones too.
 * @param {Page} page
 * @param {() => Promise<void>} perform
 */
async function longestTask(page, perform) {
  const browser = page.context().browser();
  await browser.startTracing(page, { categories: ["disabled-by-default-devtools.timeline"] });
  await perform();
  const { traceEvents } = JSON.parse(String(await browser.stopTracing()));
  const main = traceEvents.filter(({ args }) => args?.name === "CrRendererMain");
  const tasks = traceEvents.filter(
    ({ name, pid, tid }) => name === "RunTask" && main.some((m) => m.pid === pid && m.tid === tid),
  );
  if (tasks.length === 0) throw new Error("The trace has no tasks.");
  return tasks.reduce((longest, { dur = 0 }) => Math.max(longest, dur), 0) / 1000;
}
