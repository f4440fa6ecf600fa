// The two places where a trial can run.

import { execFileSync } from "node:child_process";
import { once } from "node:events";
import { createServer } from "node:http";
import { chromium } from "@playwright/test";
import sirv from "sirv";

/**
 * @typedef {{ milliseconds: number, fingerprint: string }} Outcome
 * @typedef {{ name: string, run(trial: string): Promise<Outcome>, close(): Promise<void> }} Host
 */

/** @param {string} answer */
function outcome(answer) {
  const [milliseconds, fingerprint] = answer.trim().split(" ");
  return { milliseconds: Number(milliseconds), fingerprint };
}

/** @returns {Promise<Host>} */
export async function nativeHost() {
  return {
    name: "native",
    run: async (trial) => outcome(String(execFileSync("target/release/trial", [trial]))),
    close: async () => {},
  };
}

/** @returns {Promise<Host>} */
export async function chromiumHost() {
  const files = sirv("target/bench", { dev: true });
  const server = createServer((request, response) => {
    // An isolated page gets a clock of microseconds, not tenths of a millisecond.
    response.setHeader("Cross-Origin-Opener-Policy", "same-origin");
    response.setHeader("Cross-Origin-Embedder-Policy", "require-corp");
    files(request, response, () => response.end("<!doctype html>"));
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  const browser = await chromium.launch({ executablePath: process.env.CHROMIUM });
  const page = await browser.newPage();
  await page.goto(`http://127.0.0.1:${server.address().port}/`);
  const run = async (/** @type {string} */ trial) => {
    const engine = await import("/sandbox_bench.js");
    await engine.default();
    return engine.trial(trial);
  };
  return {
    name: `Chromium ${browser.version().split(".")[0]}`,
    run: async (trial) => outcome(await page.evaluate(run, trial)),
    close: async () => {
      await browser.close();
      server.close();
    },
  };
}
