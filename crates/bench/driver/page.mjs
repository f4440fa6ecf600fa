// The built page: its size, its frame rate, and whether it stays responsive.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import { openInChromium, runNatively } from "./hosts.mjs";

/** @import { Page } from "@playwright/test" */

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
  async *measure() {
    const { name, page, close } = await openDownpour(1024);
    try {
      for (const [activity, perform] of Object.entries(ACTIVITIES)) {
        const longest = await longestTask(page, () => perform(page));
        yield [name, `${longest.toFixed(0)} ms`, "50 ms", activity];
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

export const frameRate = {
  name: "Play busy sand 2048² at 60 steps a second",
  async *measure() {
    const { name, page, close } = await openDownpour(2048);
    try {
      await page.getByLabel("Speed").selectOption("60/s");
      await page.getByRole("button", { name: "Play", exact: true }).click();
      await page.waitForTimeout(1000);
      const { steps, frames } = await page.evaluate(watchPlay, 5);
      yield [name, `${steps.toFixed(0)}/s`, "60/s", `${frames.toFixed(0)} of them drawn a second`];
    } finally {
      await close();
    }
  },
};

/**
 * Runs in the page, and counts the steps taken and the frames drawn in a second.
 * @param {number} seconds
 */
async function watchPlay(seconds) {
  const step = () => Number(document.querySelector("#step").value.replaceAll(",", ""));
  const [first, began] = [step(), performance.now()];
  let frames = 0;
  document.querySelector(".view").addEventListener("draw", () => frames++);
  await new Promise((resolve) => setTimeout(resolve, 1000 * seconds));
  const elapsed = (performance.now() - began) / 1000;
  return { steps: (step() - first) / elapsed, frames: frames / elapsed };
}

export const firstLoad = {
  name: "First load, gzipped",
  async *measure() {
    const { name, page, close } = await openInChromium("dist");
    try {
      await idle(page);
      const urls = await page.evaluate(() =>
        performance.getEntriesByType("resource").map(({ name }) => name),
      );
      const files = new Set(["/index.html", ...urls.map((url) => new URL(url).pathname)]);
      const sizes = [...files].map((file) => gzipSync(readFileSync(join("dist", file))).length);
      const total = sizes.reduce((sum, size) => sum + size);
      yield [name, `${(total / 1000).toFixed(0)} KB`, "250 KB", `${files.size} files`];
    } finally {
      await close();
    }
  },
};

/** @param {number} side */
async function openDownpour(side) {
  const buffer = Buffer.from(runNatively(`downpour ${side} 100000`));
  const opened = await openInChromium("dist");
  await idle(opened.page);
  await opened.page.getByLabel("Open").setInputFiles({ name: "downpour", mimeType: "", buffer });
  await opened.page.getByText(`${side} × ${side}`).waitFor();
  return opened;
}
