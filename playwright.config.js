// Browser tests run against the built site, served from a sub-folder as a static host might.
import { defineConfig } from "@playwright/test";
import { findChromium, findProgram } from "./www/tests/programs.js";

const port = process.env.SANDBOX_TEST_PORT ?? "8417";
const baseURL = `http://127.0.0.1:${port}/some/folder/`;

// The shell is the same engine without the browser's windows, and takes a third less time.
const chromium = findProgram("chromium-headless-shell") ?? findChromium();

export default defineConfig({
  testDir: "www/tests",
  globalSetup: "./www/tests/build-oracle.js",
  timeout: 120_000,
  expect: { timeout: 15_000 },
  forbidOnly: true,
  workers: 2,
  reporter: "list",
  // `page.route` does not see what a service worker answers. offline.spec.js allows them.
  use: { baseURL, serviceWorkers: "block", launchOptions: { executablePath: chromium } },
  webServer: { command: `node www/tests/serve.js ${baseURL}`, url: baseURL },
});
