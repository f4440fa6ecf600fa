// Work that could freeze the page. Each case uses only the page's controls and its stored formats,
// so that it runs on any release, and lasts until the page is idle and the autosave is stored.
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { gzipSync } from "node:zlib";
import { scratchCopy } from "./bgolly.mjs";
import { SCRATCH, serveToChromium } from "./hosts.mjs";
import { idle, longestTask } from "./tasks.mjs";

/** @import { Page } from "@playwright/test" */

/**
 * Prepares a page that has loaded, and gives the actions to time, each by its name.
 * @typedef {(page: Page) => AsyncIterable<[string, () => Promise<unknown>]>} Case
 */

const SAVE_PATIENCE_MILLISECONDS = 300_000;

const recording = (lines) => ["sandbox recording 1", ...lines, "eof\n"].join("\n");
const button = (page, name) => page.getByRole("button", { name, exact: true });
const headed = (page, text) => page.locator("#heading", { hasText: text }).waitFor();

/** Writes a file first, and gives the action of opening it. */
function opening(page, name, text) {
  const path = join(SCRATCH, name);
  writeFileSync(path, text);
  return async () => {
    await page.locator("#picker").setInputFiles(path);
    await headed(page, name);
  };
}

/** A soup as RLE, of at least so many bytes. */
function soupRle(bytes) {
  const WIDTH = 8192;
  const rows = [];
  let seed = 1;
  for (let size = 0; size < bytes; size += rows.at(-1).length) {
    const runs = [];
    for (let x = 0; x < WIDTH; ) {
      seed = (seed * 48271) % 2147483647;
      // Each run is half as likely as one that is a cell shorter.
      const length = Math.min(Math.clz32(seed), WIDTH - x);
      const lineEnd = runs.length % 40 === 39 ? "\n" : "";
      runs.push(`${length > 1 ? length : ""}${"bo"[runs.length % 2]}${lineEnd}`);
      x += length;
    }
    rows.push(runs.join(""));
  }
  return `x = ${WIDTH}, y = ${rows.length}, rule = B3/S23\n${rows.join("$\n")}!\n`;
}

const FILLS = recording([
  "world sand 8192 8192",
  `cells A(${8192 * Math.ceil(8192 / 3)})`,
  ...Array(1000).fill("edit 0 fill 0 0 8192 8192 2"),
  "end 600",
]);

/** Gives the action of following a link to those fills, on the site that the page shows now. */
function followingFills(page) {
  const link = `${page.url()}#run1=${gzipSync(FILLS).toString("base64url")}`;
  return () => page.goto(link).then(() => headed(page, "8192 × 8192"));
}

/** Drags along a level line of an element, between two shares of its width. */
async function drag(page, selector, { from, to, level, moves }) {
  const { x, y, width, height } = await page.locator(selector).first().boundingBox();
  await page.mouse.move(x + from * width, y + level * height);
  await page.mouse.down();
  await page.mouse.move(x + to * width, y + level * height, { steps: moves });
  await page.mouse.up();
}

async function seek(page, step) {
  await page.locator("#step").fill(`${step}`);
  await page.locator("#step").press("Enter");
}

async function playFor(page, milliseconds) {
  await button(page, "Play").click();
  await sleep(milliseconds);
  await button(page, "Pause").click();
}

/** @type {(side: number, grid: string) => Case} */
const torus = (side, grid) =>
  async function* (page) {
    const choose = (name) => page.getByRole("radio", { name, exact: true }).check();
    const sizeUp = async () => {
      for (const label of ["Rows", "Columns"]) {
        await page.getByLabel(label, { exact: true }).fill(`${side}`);
      }
    };
    await button(page, "New").click();
    for (const name of ["Life", grid, "Random"]) await choose(name);
    await sizeUp();
    await untilStored(page, async () => {
      await button(page, "Create").click();
      await headed(page, "from seed");
    });

    await button(page, "Rule and grid").click();
    await choose("Torus");
    await sizeUp();
    yield [
      "the change",
      () =>
        button(page, "Apply")
          .click()
          .then(() => headed(page, "torus")),
    ];
    for (const [index, level] of [0.4, 0.5, 0.6].entries()) {
      const stroke = { from: 0.5, to: 0.505, level, moves: 2 };
      yield [`dab ${index + 1}`, () => drag(page, "canvas", stroke)];
    }
  };

/** @type {(count: number) => Case} */
const markers = (count) =>
  async function* (page) {
    const lines = Array.from({ length: count }, (_, n) => `marker ${2 * n} "Stop ${n}"`);
    const text = recording(["world sand 60 40", "cells A(800)", ...lines, `end ${2 * count}`]);
    await untilStored(page, opening(page, "markers.sandbox", text));
    const across = { from: 0.4, to: 0.6, level: 0.7, moves: 30 };
    yield ["drawing", () => drag(page, "canvas", across)];
    yield ["scrubbing", () => drag(page, ".scrubber", across)];
    await page.keyboard.press("End");
    await idle(page);
    yield ["playing past the end", () => playFor(page, 2000)];
    yield ["adding one", () => page.keyboard.press("m")];
  };

/** @type {Record<string, Case>} */
const CASES = {
  async *"a 50 MB RLE"(page) {
    yield ["opening", opening(page, "soup.rle", soupRle(50e6))];
  },
  async *"1,000 fills of 8192² in a file"(page) {
    yield ["opening", opening(page, "fills.sandbox", FILLS)];
  },
  async *"1,000 fills of 8192² in a link"(page) {
    yield ["following", followingFills(page)];
  },
  async *"1,000 fills of 8192² in a link, with the page's own start"(page) {
    const follow = followingFills(page);
    await page.goto("about:blank");
    yield ["following", follow];
  },
  "a 4096² soup made a torus": torus(4096, "Plane"),
  "a 4096² unbounded soup made a torus": torus(4096, "Unbounded"),
  "an 8192² soup made a torus": torus(8192, "Plane"),
  async *"HashLife in chaos, until it has collected"(page) {
    await untilStored(page, opening(page, "chaos.rle", soupRle(15e6)));
    yield ["seeking", () => seek(page, 1500)];
    yield ["playing", () => playFor(page, 40_000)];
  },
  async *"HashLife in a large tree, until it has collected"(page) {
    const text = readFileSync(scratchCopy("HashLife/metacatacryst.mc"));
    await untilStored(page, opening(page, "metacatacryst.mc", text));
    yield ["seeking", () => seek(page, 2 ** 36)];
  },
  "1,000 markers": markers(1000),
  "100,000 markers": markers(100_000),
};

/** Runs in the page, and says when the latest autosave that is in the database was made. */
async function lastStored() {
  const result = (request) =>
    new Promise((resolve, reject) => {
      request.onsuccess = () => resolve(request.result);
      request.onerror = () => reject(request.error);
    });
  const database = await result(indexedDB.open("sandbox"));
  const entries = await result(database.transaction("entries").objectStore("entries").getAll());
  database.close();
  return Math.max(0, ...entries.map(({ savedAt }) => savedAt));
}

/** Acts, and waits until the page is idle and has stored what came of it. */
async function untilStored(page, act) {
  const began = Date.now();
  await act();
  const acted = Date.now();
  await idle(page);
  let [latest, seenAt] = [0, Date.now()];
  // A save from the middle of the action may be followed by another, after a long rest.
  const quiet = () => (latest >= acted ? 1000 : 8000);
  while (latest < began || Date.now() - seenAt < quiet()) {
    await sleep(250);
    const stored = await page.evaluate(lastStored);
    if (stored !== latest) [latest, seenAt] = [stored, Date.now()];
    if (Date.now() - seenAt > SAVE_PATIENCE_MILLISECONDS) throw new Error("Nothing was stored.");
  }
  const alerts = await page.locator('[role="alert"]').allInnerTexts();
  if (alerts.some(Boolean)) throw new Error(`The page says: ${alerts.join(" ")}`);
}

export const freezes = Object.entries(CASES).map(([name, actionsOf]) => ({
  name: `Freeze: ${name}`,
  /** @param {import("./main.mjs").Setting} setting */
  async *measure(_hosts, { site }) {
    const { name, page, url, close } = await serveToChromium(site());
    try {
      await page.goto(url);
      await idle(page);
      for await (const [action, act] of actionsOf(page)) {
        const { longest, computing, elapsed } = await longestTask(page, () =>
          untilStored(page, act),
        );
        const from = `${computing.toFixed(0)} ms on the processor, watched for ${(elapsed / 1000).toFixed(1)} s`;
        yield [name, `${longest.toFixed(0)} ms`, "100 ms", `${action}: ${from}`];
      }
    } finally {
      await close();
    }
  },
}));
