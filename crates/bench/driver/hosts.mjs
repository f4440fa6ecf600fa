// The two places where a trial can run.

import { execFileSync } from "node:child_process";
import { once } from "node:events";
import { mkdirSync, readFileSync } from "node:fs";
import { createServer } from "node:http";
import { join } from "node:path";
import { chromium } from "@playwright/test";
import sirv from "sirv";
import { findChromium } from "../../../www/tests/programs.js";
import { browserTrials, nativeTrials } from "./builds.mjs";

/** Where a checkout keeps the benchmark's modules and inputs. */
export const SCRATCH = "target/bench";
/** A slow page is a figure to report, not a failure. */
const PATIENCE_MILLISECONDS = 600_000;

/**
 * @typedef {object} Host
 * @property {string} name
 * @property {(trial: string, path?: string) => Promise<string>} run
 * @property {() => Promise<void>} close
 */

/** @type {(trial: string, path?: string, checkout?: string) => string} */
export function runNatively(trial, path, checkout = ".") {
  const words = path ? [trial, path] : [trial];
  return String(execFileSync(nativeTrials(checkout), words, { maxBuffer: Infinity })).trim();
}

/**
 * Serves a folder, and gives its address with a blank page of Chromium.
 * @param {string} folder
 */
export async function serveToChromium(folder) {
  const files = sirv(folder, { dev: true });
  const server = createServer((request, response) => {
    // An isolated page gets a clock of microseconds, not tenths of a millisecond.
    response.setHeader("Cross-Origin-Opener-Policy", "same-origin");
    response.setHeader("Cross-Origin-Embedder-Policy", "require-corp");
    files(request, response, () => response.end("<!doctype html>"));
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  const browser = await chromium.launch({ executablePath: findChromium() });
  const page = await browser.newPage({ viewport: { width: 1920, height: 1080 } });
  page.setDefaultTimeout(PATIENCE_MILLISECONDS);
  const close = async () => {
    await browser.close();
    server.close();
  };
  const url = `http://127.0.0.1:${server.address().port}/`;
  return { name: `Chromium ${browser.version().split(".")[0]}`, page, url, close };
}

/**
 * A checkout's trials, natively and in Chromium.
 * @param {string} checkout
 * @returns {Promise<Host[]>}
 */
export async function hostsOf(checkout) {
  mkdirSync(join(checkout, SCRATCH), { recursive: true });
  const { name, page, url, close } = await serveToChromium(join(checkout, SCRATCH));
  await page.goto(url);
  const inPage = async (/** @type {string[]} */ [script, trial, file]) => {
    const engine = await import(script);
    await engine.default();
    return engine.trial(trial, file);
  };
  /** @type {Host["run"]} */
  const run = (trial, path) => {
    // Ours is built as the page's engine is, for size. The plain loops are built for speed alone.
    const script = browserTrials(checkout, trial.startsWith("plain"));
    return page.evaluate(inPage, [script, trial, path ? readFileSync(path, "utf8") : ""]);
  };
  /** @type {Host["run"]} */
  const natively = async (trial, path) => runNatively(trial, path, checkout);
  return [
    { name: "native", run: natively, close: async () => {} },
    { name, run, close },
  ];
}
