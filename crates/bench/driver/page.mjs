// The built page: its size, its frame rate, and whether it stays responsive.
import {
  FIRST_LOAD_BUDGET,
  firstLoad,
  hourglassReplayBytes,
  LIVE_REPLAY_BUDGET,
} from "../../../www/tests/sizes.js";
import { runNatively, serveToChromium } from "./hosts.mjs";
import { idle, longestTask } from "./tasks.mjs";

/** @import { Page } from "@playwright/test" */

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
  async *measure(_hosts, { site }) {
    const { name, page, close } = await openDownpour(site(), 1024);
    try {
      for (const [activity, perform] of Object.entries(ACTIVITIES)) {
        const { longest } = await longestTask(page, () => perform(page));
        yield [name, `${longest.toFixed(0)} ms`, "50 ms", activity];
      }
    } finally {
      await close();
    }
  },
};

export const frameRate = {
  name: "Play busy sand 2048² at 60 steps a second",
  async *measure(_hosts, { site }) {
    const { name, page, close } = await openDownpour(site(), 2048);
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
export async function watchPlay(seconds) {
  const step = () => Number(document.querySelector("#step").value.replaceAll(",", ""));
  const [first, began] = [step(), performance.now()];
  let frames = 0;
  document.querySelector(".view").addEventListener("draw", () => frames++);
  await new Promise((resolve) => setTimeout(resolve, 1000 * seconds));
  const elapsed = (performance.now() - began) / 1000;
  return { steps: (step() - first) / elapsed, frames: frames / elapsed };
}

export const sizes = {
  name: "Size",
  async *measure(_hosts, { site }) {
    const { name, page, url, close } = await serveToChromium(site());
    const kilobytes = (/** @type {number} */ bytes) => `${bytes / 1000} KB`;
    try {
      const { files, bytes } = await firstLoad(page, url);
      const from = `the first load, gzipped: ${Object.keys(files).length} files`;
      yield [name, kilobytes(bytes), kilobytes(FIRST_LOAD_BUDGET), from];
      const replay = await hourglassReplayBytes(page);
      yield [name, kilobytes(replay), kilobytes(LIVE_REPLAY_BUDGET), "the hourglass's live replay"];
    } finally {
      await close();
    }
  },
};

/**
 * @param {string} site
 * @param {number} side
 */
async function openDownpour(site, side) {
  const buffer = Buffer.from(runNatively(`downpour ${side} 100000`));
  const opened = await serveToChromium(site);
  await opened.page.goto(opened.url);
  await idle(opened.page);
  await opened.page.getByLabel("Open").setInputFiles({ name: "downpour", mimeType: "", buffer });
  await opened.page.getByText(`${side} × ${side}`).waitFor();
  return opened;
}
