// The two places where a trial can run.

import { execFileSync } from "node:child_process";
import { once } from "node:events";
import { readFileSync } from "node:fs";
import { createServer } from "node:http";
import { chromium } from "@playwright/test";
import sirv from "sirv";

/**
 * @typedef {object} Host
 * @property {string} name
 * @property {(trial: string, path?: string) => Promise<string>} run
 * @property {() => Promise<void>} close
 */

/** @type {(trial: string, path?: string) => string} */
export function runNatively(trial, path) {
  const words = path ? [trial, path] : [trial];
  return String(execFileSync("target/release/trial", words, { maxBuffer: Infinity })).trim();
}

/** @returns {Promise<Host>} */
export async function nativeHost() {
  return { name: "native", run: async (...words) => runNatively(...words), close: async () => {} };
}

/**
 * Serves a folder and opens it in Chromium.
 * @param {string} folder
 */
export async function openInChromium(folder) {
  const files = sirv(folder, { dev: true });
  const server = createServer((request, response) => {
    // An isolated page gets a clock of microseconds, not tenths of a millisecond.
    response.setHeader("Cross-Origin-Opener-Policy", "same-origin");
    response.setHeader("Cross-Origin-Embedder-Policy", "require-corp");
    files(request, response, () => response.end("<!doctype html>"));
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  const browser = await chromium.launch({ executablePath: process.env.CHROMIUM });
  const page = await browser.newPage({ viewport: { width: 1920, height: 1080 } });
  await page.goto(`http://127.0.0.1:${server.address().port}/`);
  const close = async () => {
    await browser.close();
    server.close();
  };
  return { name: `Chromium ${browser.version().split(".")[0]}`, page, close };
}

/** @returns {Promise<Host>} */
export async function chromiumHost() {
  const { name, page, close } = await openInChromium("target/bench");
  const inPage = async (/** @type {string[]} */ [trial, file]) => {
    // Ours is built as the page's engine is, for size. The plain loops are built for speed alone.
    const engine = await import(
      `/${trial.startsWith("plain") ? "release" : "page"}/sandbox_bench.js`
    );
    await engine.default();
    return engine.trial(trial, file);
  };
  /** @type {Host["run"]} */
  const run = (trial, path) =>
    page.evaluate(inPage, [trial, path ? readFileSync(path, "utf8") : ""]);
  return { name, run, close };
}
