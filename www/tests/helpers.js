// What the browser tests share: a `test` that fails on any page error, and the page's controls by
// the names that people's scripts use.
import { execFileSync } from "node:child_process";
import { readFile } from "node:fs/promises";
import { pathToFileURL } from "node:url";
import AxeBuilder from "@axe-core/playwright";
import { test as base, expect } from "@playwright/test";

export { expect };

/** The app or a replay, as its user sees it. */
export class Sandbox {
  /** Uncaught errors and breaches of the content security policy. */
  faults = [];

  constructor(page) {
    this.page = page;
    this.canvas = page.locator("canvas").first();
    this.heading = page.locator("#heading");
    this.step = page.getByLabel("Step");
    this.timeline = page.getByRole("slider", { name: "Timeline" });
    this.alert = page.getByRole("alert");
    page.on("pageerror", (error) => this.faults.push(error.message));
    page.on("console", (message) => {
      if (message.text().includes("Content Security Policy")) this.faults.push(message.text());
    });
  }

  button(name) {
    return this.page.getByRole("button", { name, exact: true });
  }

  async idle() {
    await expect(this.page.getByRole("main")).toHaveAttribute("aria-busy", "false");
  }

  /** Loads the app afresh, at an address relative to its own. */
  async visit(url = "./") {
    await this.page.goto(url);
    await this.idle();
    return this;
  }

  async reload() {
    await this.page.reload();
    await this.idle();
  }

  /** Opens a file by its path, or `text` under that name. */
  async open(name, text) {
    const file = text === undefined ? name : { name, mimeType: "", buffer: Buffer.from(text) };
    await this.page.getByLabel("Open").setInputFiles(file);
    await this.idle();
  }

  /** Opens the Compare panel on `text` as a simulator's output. */
  async compareWith(text) {
    await this.button("Compare").click();
    const file = { name: "out.txt", mimeType: "", buffer: Buffer.from(text) };
    await this.page.getByLabel("Their output").setInputFiles(file);
    await this.idle();
  }

  async goTo(step) {
    await this.step.fill(String(step));
    await this.step.press("Enter");
    await this.step.blur();
    await this.idle();
  }

  async scrubTo(step) {
    await this.timeline.fill(String(step));
    await this.idle();
  }

  /** Presses a button, or an item of the menu that it opens, and keeps what downloads. */
  async download(button, item) {
    const started = this.page.waitForEvent("download");
    await this.button(button).click();
    if (item) await this.page.getByRole("button", { name: item }).click();
    const download = await started;
    const path = test.info().outputPath(download.suggestedFilename());
    await download.saveAs(path);
    return { path, name: download.suggestedFilename(), text: await readFile(path, "utf8") };
  }

  async savedWorld() {
    return (await this.download("Save world")).text;
  }

  async savedRecording() {
    return (await this.download("Other formats", /^Recording/)).text;
  }

  /** Opens the Worlds dialog, and gives the cards of recent work. */
  async recentWork() {
    await this.button("Worlds").click();
    await expect(this.page.getByRole("dialog")).toBeVisible();
    return this.page.getByRole("region", { name: "Recent work" }).locator(".card");
  }

  /** The canvas's pixels, for telling whether two pictures are the same. */
  picture() {
    return this.canvas.evaluate((canvas) => canvas.toDataURL());
  }

  /** Where the world is on the canvas, in device pixels: beyond its edge the canvas is clear. */
  worldBox() {
    return this.canvas.evaluate((canvas) => {
      const { width, height } = canvas;
      const { data } = canvas.getContext("2d").getImageData(0, 0, width, height);
      const alpha = data.filter((_, index) => index % 4 === 3);
      // Measured along the bottom and right edges, as an emitter's ring may rise above the top.
      const last = alpha.lastIndexOf(255);
      const [right, bottom] = [last % width, Math.floor(last / width)];
      const x = alpha.indexOf(255, bottom * width) % width;
      const y = alpha.filter((_, index) => index % width === right).indexOf(255);
      return { x, y, width: right - x + 1, height: bottom - y + 1 };
    });
  }

  /** The colour at the middle of each cell, row by row, of a world that is wholly in sight. */
  async cellColours(rows, cols) {
    return this.canvas.evaluate(
      (canvas, { box, rows, cols }) =>
        Array.from({ length: rows * cols }, (_, cell) => {
          const x = box.x + (((cell % cols) + 0.5) * box.width) / cols;
          const y = box.y + ((Math.floor(cell / cols) + 0.5) * box.height) / rows;
          return [...canvas.getContext("2d").getImageData(x, y, 1, 1).data.slice(0, 3)];
        }),
      { box: await this.worldBox(), rows, cols },
    );
  }
}

export const test = base.extend({
  /** The app, loaded. */
  app: async ({ page }, use) => {
    const app = await new Sandbox(page).visit();
    await use(app);
    expect(app.faults).toEqual([]);
  },

  /** Opens the app in one more tab of the same browser. `prepare` runs in it before the app does. */
  newTab: async ({ context }, use) => {
    const tabs = [];
    await use(async ({ url, prepare, argument } = {}) => {
      const tab = new Sandbox(await context.newPage());
      tabs.push(tab);
      if (prepare) await tab.page.addInitScript(prepare, argument);
      return tab.visit(url);
    });
    expect(tabs.flatMap((tab) => tab.faults)).toEqual([]);
  },

  /** Opens a saved page from file://, offline, and fails if it asks for anything else. */
  openOffline: async ({ browser }, use) => {
    const context = await browser.newContext({ offline: true });
    const opened = [];
    await use(async (path) => {
      const replay = new Sandbox(await context.newPage());
      const { href } = pathToFileURL(path);
      replay.page.on("request", (request) => {
        if (request.url() !== href) replay.faults.push(`requested ${request.url()}`);
      });
      opened.push(replay);
      await replay.page.goto(href);
      return replay;
    });
    expect(opened.flatMap((replay) => replay.faults)).toEqual([]);
    await context.close();
  },
});

export async function expectAccessible(page) {
  const { violations } = await new AxeBuilder({ page }).analyze();
  const found = violations.flatMap(({ id, nodes }) => nodes.map(({ html }) => `${id}: ${html}`));
  expect(found).toEqual([]);
}

/** The world file that the plain implementation reaches after `steps`. */
export function plainFrame(path, steps) {
  return execFileSync(process.env.SANDBOX_ORACLE, [path, `${steps}`], { encoding: "utf8" });
}

/** A Life board of noise, which stays busy for thousands of steps. */
export function soup(side) {
  let seed = 1;
  const cell = () => {
    seed = (seed * 48271) % 2147483647;
    return (seed >> 8) & 1;
  };
  const row = () => Array.from({ length: side }, cell).join(" ");
  return `${side} ${side}\n${Array.from({ length: side }, row).join("\n")}\n`;
}

/** Runs in the page, and lists each engine's memory in `memories`, without keeping it alive. */
export function watchMemories() {
  const { instantiate } = WebAssembly;
  globalThis.memories = [];
  WebAssembly.instantiate = async (...values) => {
    const made = await instantiate(...values);
    const { memory } = made.instance.exports;
    if (memory) globalThis.memories.push(new WeakRef(memory));
    return made;
  };
}
