// The main path in Firefox, against dist/. Playwright cannot drive a stock Firefox, so this uses
// WebDriver. It needs `firefox-esr` or `firefox`, and `geckodriver`, on the PATH.
import assert from "node:assert/strict";
import { existsSync } from "node:fs";
import { mkdtemp, readdir, readFile, rm } from "node:fs/promises";
import { createServer } from "node:http";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { pathToFileURL } from "node:url";
import { By, Key, until } from "selenium-webdriver";
import firefox from "selenium-webdriver/firefox.js";
import sirv from "sirv";
import { findProgram } from "./programs.js";

const WORLD = resolve("worlds/hourglass.txt");
const PATIENCE_MILLISECONDS = 30_000;

const [binary, geckodriver] = [findProgram("firefox-esr", "firefox"), findProgram("geckodriver")];
assert(binary && geckodriver, "This needs Firefox and geckodriver on the PATH.");

const downloads = await mkdtemp(join(tmpdir(), "sandbox-firefox-"));
const server = createServer(sirv("dist", { dev: true }));
await new Promise((listening) => server.listen(0, "127.0.0.1", listening));
const site = `http://127.0.0.1:${server.address().port}/`;
const options = new firefox.Options()
  .setBinary(binary)
  .addArguments("-headless")
  .setPreference("browser.download.folderList", 2)
  .setPreference("browser.download.dir", downloads);
const driver = firefox.Driver.createSession(
  options,
  new firefox.ServiceBuilder(geckodriver).build(),
);

const wait = (condition) => driver.wait(condition, PATIENCE_MILLISECONDS);
const find = (selector) => wait(until.elementLocated(By.css(selector)));
const shows = async (selector, text) => wait(until.elementTextContains(await find(selector), text));
const idle = () => find('main[aria-busy="false"]');
const step = async () => Number(await (await find("#step")).getProperty("value"));
const counts = async () => (await find(".counts")).getText();

async function press(name) {
  const path = `//button[@aria-label="${name}" or normalize-space()="${name}"]`;
  await (await wait(until.elementLocated(By.xpath(path)))).click();
}

async function open(path) {
  await (await find("#picker")).sendKeys(path);
  await idle();
}

async function goTo(target) {
  const field = await find("#step");
  await field.sendKeys(Key.CONTROL, "a");
  await field.sendKeys(`${target}`, Key.ENTER);
  await idle();
  assert.equal(await step(), Number(target));
}

async function download(button) {
  const before = await readdir(downloads);
  await press(button);
  const path = await wait(async () => {
    const added = (await readdir(downloads)).filter((name) => !before.includes(name));
    const done = added.length === 1 && !added[0].endsWith(".part") && join(downloads, added[0]);
    return done && existsSync(done) && (await readFile(done)).length > 0 && done;
  });
  return { path, text: await readFile(path, "utf8") };
}

async function check(name, action) {
  await action();
  assert.deepEqual(await driver.findElements(By.css("[role=alert]")), []);
  console.log(`ok  ${name}`);
}

try {
  await check("open and play", async () => {
    await driver.get(site);
    await idle();
    await open(WORLD);
    await shows("#heading", "hourglass.txt");
    await press("Play");
    await wait(async () => (await step()) > 10);
    await press("Pause");
  });

  await check("scrub", async () => {
    await (await find('[aria-label="Timeline"]')).click();
    await idle();
    assert(Math.abs((await step()) - 300) < 10);
    await goTo(0);
    assert.equal((await download("Save world")).text, await readFile(WORLD, "utf8"));
  });

  await check("draw and reload", async () => {
    await goTo(40);
    const before = await counts();
    await press("Water");
    const origin = await find("canvas");
    await driver
      .actions()
      .move({ origin, x: -60 })
      .press()
      .move({ origin, x: 60 })
      .release()
      .perform();
    assert.notEqual(await counts(), before);
    const drawn = await download("Save world");
    await driver.get(site);
    await idle();
    assert.equal(await step(), 40);
    assert.equal((await download("Save world")).text, drawn.text);
  });

  await check("start with the server gone", async () => {
    await wait(() => driver.executeScript("return navigator.serviceWorker.controller !== null"));
    server.close();
    server.closeAllConnections();
    // WebDriver's own refresh is a forced one, which passes the service worker by.
    await driver.get(site);
    await shows("#heading", "hourglass.txt");
  });

  await check("export a replay, and play it from file://", async () => {
    await goTo(200);
    const expected = await counts();
    await driver.get(pathToFileURL((await download("Export replay")).path).href);
    await idle();
    await goTo(200);
    assert.equal(await counts(), expected);
  });

  await check("compare", async () => {
    await driver.get(site);
    await idle();
    await open(WORLD);
    await goTo(12);
    const output = await download("Save world");
    await press("Compare");
    await (await find(".compare [type=file]")).sendKeys(output.path);
    await shows(".panel", "The cells fit step 12");
  });

  await check("run a pattern from the gallery to 10^12", async () => {
    await press("Worlds");
    await (
      await wait(until.elementLocated(By.xpath('//dialog//b[contains(., "Gosper")]')))
    ).click();
    await shows("#heading", "unbounded");
    await press("Pause");
    await goTo("1e12");
    await shows(".counts", "166,666,666,");
  });
} finally {
  server.close();
  await driver.quit();
  await rm(downloads, { recursive: true });
}
