import { execFileSync } from "node:child_process";
import { cp, mkdir, readFile, rm, symlink, writeFile } from "node:fs/promises";
import { createServer } from "node:http";
import { join, resolve } from "node:path";
import { chromium } from "@playwright/test";
import sirv from "sirv";
import { test as base, expect } from "./helpers.js";
import { findChromium } from "./programs.js";

const test = base.extend({
  /** A server that the test can fill, watch and cut off. It has dist/ in two folders. */
  host: async ({ playwright: _ }, use) => {
    const folders = { one: "dist", two: "dist" };
    const host = { folders, requests: [], down: false };
    const server = createServer((request, response) => {
      if (host.down) return request.socket.destroy();
      host.requests.push(request.url);
      const [, folder, path] = /^\/([^/]*)(.*)$/.exec(request.url);
      if (!folders[folder]) return response.writeHead(404).end();
      request.url = path;
      sirv(folders[folder], { dev: true, etag: true })(request, response);
    });
    await new Promise((listening) => server.listen(0, "127.0.0.1", listening));
    host.url = (folder) => `http://127.0.0.1:${server.address().port}/${folder}/`;
    await use(host);
    server.closeAllConnections();
    server.close();
  },
});

test.use({ serviceWorkers: "allow", reducedMotion: "reduce" });

const NEW_GLIDER = "x = 3, y = 1, rule = B36/S23\n3o!";

/** Bundles the site again, with another glider and another replay template. */
async function nextRelease() {
  const [project, site] = ["project", "site"].map((name) => test.info().outputPath(name));
  for (const path of [
    "README.md",
    "crates/core/patterns",
    "docs",
    "www",
    "worlds",
    "scripts",
    "package.json",
    "tsconfig.json",
    "target/bindings",
  ]) {
    await cp(path, join(project, path), { recursive: true });
  }
  await symlink(resolve("node_modules"), join(project, "node_modules"));
  await writeFile(join(project, "worlds/glider.rle"), NEW_GLIDER);
  await writeFile(join(project, "www/replay/template.html"), "<!-- next -->", { flag: "a" });
  await mkdir(site);
  await cp("index.html", join(site, "index.html"));
  const env = { ...process.env, TRUNK_STAGING_DIR: site, TRUNK_PROFILE: "release" };
  execFileSync("node", ["scripts/bundle.mjs"], { cwd: project, env });
  await rm(project, { recursive: true });
  return site;
}

const cacheNames = (tab) => tab.page.evaluate(() => caches.keys());

async function installed(tab) {
  await tab.page.waitForFunction(
    () => navigator.serviceWorker.controller?.scriptURL === `${location.href}service-worker.js`,
  );
  return tab;
}

/** Waits for the state of the next service worker that the browser tries to install. */
async function updated(tab) {
  return tab.page.evaluate(async () => {
    const registration = await navigator.serviceWorker.ready;
    await registration.update();
    const worker = registration.installing ?? registration.waiting ?? registration.active;
    while (!["activated", "redundant"].includes(worker.state)) {
      await new Promise((changed) => worker.addEventListener("statechange", changed));
    }
    return worker.state;
  });
}

async function openGlider(tab) {
  await tab.button("Worlds").click();
  await tab.page.locator(".card", { has: tab.page.getByText("Glider", { exact: true }) }).click();
  await expect(tab.heading).toContainText("unbounded");
}

test("after one visit everything works with the server gone", async ({ host, newTab }) => {
  const first = await installed(await newTab({ url: host.url("one") }));
  await (await first.page.context().newCDPSession(first.page)).send("Network.clearBrowserCache");
  await first.page.close();
  host.down = true;

  const app = await newTab({ url: `${host.url("one")}index.html?from=mail` });
  await openGlider(app);
  expect((await app.download("Export replay")).text).toContain('id="sandbox-engine">H4sI');
  await app.open("mine.txt", "2 1\n0\no\n.\n");
  await app.compareWith("2 1\n0\n.\no\n");
  await expect(app.page.getByRole("region", { name: "Compare" })).toContainText("fit step 1");
  await app.page.goto(`${host.url("one")}manual/`);
  await app.page.getByRole("navigation").getByRole("link", { name: "Life in the page" }).click();
  await app.page.getByRole("figure").scrollIntoViewIfNeeded();
  await expect(app.timeline).toBeVisible();
});

test("the worker starts after the page, and fetches nothing twice", async ({ host, newTab }) => {
  await installed(await newTab({ url: host.url("one") }));
  // The page's own icons are the browser's to fetch, whenever it likes.
  const requests = host.requests.filter((url) => !/icon|manifest/.test(url));
  const worker = requests.indexOf("/one/service-worker.js");
  const [page, rest] = [requests.slice(0, worker), requests.slice(worker)];
  expect(page.join()).toContain("engine-first");
  expect(page.join()).not.toMatch(/worlds|replay|jobs|engine-rest/);
  expect(rest.join()).toContain("sandbox-jobs_bg");
  expect(rest.filter((url) => page.includes(url))).toEqual([]);
});

test("a new release takes over, and an open tab keeps its own", async ({ host, newTab }) => {
  const other = await installed(await newTab({ url: host.url("two") }));
  await other.page.close();
  const old = await installed(await newTab({ url: host.url("one") }));
  await old.open("work.txt", "3 1\n0\no\n.\n.\n");
  await old.goTo(2);
  const [othersCache, oldCache] = await cacheNames(old);

  host.folders.one = await nextRelease();
  const next = await newTab({ url: host.url("one") });
  await openGlider(next);
  await expect(next.heading).toContainText("B36/S23");
  await expect.poll(() => cacheNames(next)).toHaveLength(3);
  // Chromium may put off the handover until the old worker stops, as an idle one does in time.
  const session = await next.page.context().newCDPSession(next.page);
  await session.send("ServiceWorker.enable");
  await expect
    .poll(async () => {
      const pending = await next.page.evaluate(async () => {
        const { installing, waiting } = await navigator.serviceWorker.ready;
        return installing ? "installing" : waiting && "waiting";
      });
      if (pending === "waiting") await session.send("ServiceWorker.stopAllWorkers");
      return pending;
    })
    .toBeNull();
  expect(await updated(next)).toBe("activated");

  host.down = true;
  expect((await old.download("Export replay")).text).not.toContain("<!-- next -->");
  await old.reload();
  await expect(old.heading).toContainText("work.txt");
  await expect(old.step).toHaveValue("2");
  expect((await old.download("Export replay")).text).toContain("<!-- next -->");
  await expect.poll(() => cacheNames(old)).not.toContain(oldCache);
  expect(await cacheNames(old)).toEqual([othersCache, expect.stringContaining("/one/")]);

  const untouched = await newTab({ url: host.url("two") });
  await openGlider(untouched);
  await expect(untouched.heading).toContainText("B3/S23");
});

test("a release that is only half uploaded is not taken", async ({ host, newTab }) => {
  const app = await installed(await newTab({ url: host.url("one") }));
  const before = await cacheNames(app);
  const site = await nextRelease();
  await writeFile(join(site, "worlds/glider.rle"), await readFile("worlds/glider.rle"));
  host.folders.one = site;
  expect(await updated(app)).toBe("redundant");
  expect(await cacheNames(app)).toEqual(before);
  host.down = true;
  await app.reload();
  expect((await app.download("Export replay")).text).not.toContain("<!-- next -->");
});

test("Chromium finds the app installable", async ({ baseURL }) => {
  // It installs nothing from the headless shell, or the private windows that other tests run in.
  const profile = test.info().outputPath("profile");
  const context = await chromium.launchPersistentContext(profile, {
    executablePath: findChromium(),
  });
  const page = await context.newPage();
  const session = await context.newCDPSession(page);
  const errors = async () =>
    (await session.send("Page.getInstallabilityErrors")).installabilityErrors;
  await page.goto(`${baseURL}icon.svg`);
  expect(await errors()).not.toEqual([]);
  await page.goto(baseURL);
  expect(await errors()).toEqual([]);
  await context.close();
});
