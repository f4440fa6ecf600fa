// The main path in a stock browser, against dist/. Playwright cannot drive one, so this uses WebDriver.
import assert from "node:assert/strict";
import { mkdtemp, readFile, rm, writeFile } from "node:fs/promises";
import { createServer } from "node:http";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { pathToFileURL } from "node:url";
import { By, Key, until } from "selenium-webdriver";
import sirv from "sirv";
import { soup } from "./helpers.js";

const WORLD = resolve("worlds/hourglass.txt");
const PATIENCE_MILLISECONDS = 30_000;

/**
 * `start` is given a scratch folder, and gives the `driver` and `catchDownload`. That is called
 * before a download, and gives a function that has the file's path once the file is complete.
 */
export async function tryMainPath(start) {
  const folder = await mkdtemp(join(tmpdir(), "sandbox-main-path-"));
  const server = createServer(sirv("dist", { dev: true }));
  await new Promise((listening) => server.listen(0, "127.0.0.1", listening));
  let browser;
  try {
    browser = await start(folder);
    await browser.driver.manage().window().setRect({ width: 1280, height: 800 });
    await walk(browser, server, folder);
  } finally {
    server.close();
    await browser?.driver.quit();
    await rm(folder, { recursive: true });
  }
}

/** The page's controls, by the names that people see. */
function controls({ driver, catchDownload }) {
  const wait = (condition) => driver.wait(condition, PATIENCE_MILLISECONDS);
  const find = (selector) => wait(until.elementLocated(By.css(selector)));
  // WebKit's own `getText` leaves out whatever could be clipped.
  const textOf = async (selector) => (await find(selector)).getProperty("innerText");
  const shows = (selector, text) => wait(async () => (await textOf(selector)).includes(text));
  const idle = () => find('main[aria-busy="false"]');
  const step = async () => Number(await (await find("#step")).getProperty("value"));
  const counts = () => textOf(".counts");

  async function press(name) {
    const path = `//button[@aria-label="${name}" or normalize-space()="${name}"]`;
    await (await wait(until.elementLocated(By.xpath(path)))).click();
  }

  async function choose(menu, item) {
    await press(menu);
    await driver.findElement(By.xpath(`//*[@popover]/button[text()="${item}"]`)).click();
  }

  const withControl = (key) =>
    driver.actions().keyDown(Key.CONTROL).sendKeys(key).keyUp(Key.CONTROL).perform();

  async function open(path) {
    await (await find("#picker")).sendKeys(path);
    await idle();
  }

  async function goTo(target) {
    const field = await find("#step");
    await field.click();
    await withControl("a");
    await field.sendKeys(`${target}`, Key.ENTER);
    await idle();
    assert.equal(await step(), Number(target));
  }

  async function download(button) {
    const finished = await catchDownload();
    await press(button);
    const path = await wait(finished);
    return { path, text: await readFile(path, "utf8") };
  }

  return {
    wait,
    find,
    shows,
    idle,
    step,
    counts,
    press,
    choose,
    withControl,
    open,
    goTo,
    download,
  };
}

async function walk(browser, server, folder) {
  const { driver } = browser;
  const app = controls(browser);
  const site = `http://127.0.0.1:${server.address().port}/`;

  async function check(name, action) {
    await action().catch(async (cause) => {
      const shown = await driver.executeScript("return document.body.innerText");
      throw new Error(`Could not ${name}. The page says: ${shown.replace(/\s+/g, " ")}`, { cause });
    });
    assert.deepEqual(await driver.findElements(By.css("[role=alert]")), []);
    console.log(`ok  ${name}`);
  }

  await check("open and play", async () => {
    await driver.get(site);
    await app.idle();
    await app.open(WORLD);
    await app.shows("#heading", "hourglass.txt");
    await app.press("Play");
    await app.wait(async () => (await app.step()) > 10);
    await app.press("Pause");
  });

  await check("scrub", async () => {
    await (await app.find('[aria-label="Timeline"]')).click();
    await app.idle();
    assert(Math.abs((await app.step()) - 300) < 10);
    await app.goTo(0);
    assert.equal((await app.download("Save world")).text, await readFile(WORLD, "utf8"));
  });

  await check("draw and reload", async () => {
    await app.goTo(40);
    const before = await app.counts();
    await app.press("Water");
    const origin = await app.find("canvas");
    await driver
      .actions()
      .move({ origin, x: -60 })
      .press()
      .move({ origin, x: 60 })
      .release()
      .perform();
    assert.notEqual(await app.counts(), before);
    const drawn = await app.download("Save world");
    await driver.get(site);
    await app.idle();
    assert.equal(await app.step(), 40);
    assert.equal((await app.download("Save world")).text, drawn.text);
  });

  await check("copy a link, and follow it", async () => {
    const drawn = await app.download("Save world");
    await app.choose("Other exports", "Copy link");
    await app.shows(".notices", "Link copied");
    // One that is too long leaves the clipboard as it is.
    await writeFile(join(folder, "soup.dat"), soup(512));
    await app.open(join(folder, "soup.dat"));
    await app.shows("#heading", "soup.dat");
    await app.choose("Other exports", "Copy link");
    await app.shows(".notices", "too long for a link");
    await app.press("Markers, title and length");
    const field = await app.find("dialog[open] input");
    await field.click();
    await app.withControl("a");
    await app.withControl("v");
    const link = await field.getProperty("value");
    assert(link.startsWith(`${site}#run1=`), `The clipboard holds ${link}`);
    await field.sendKeys(Key.ESCAPE);
    await driver.get("about:blank");
    await driver.get(link);
    await app.wait(async () => (await app.step()) === 40);
    assert.equal((await app.download("Save world")).text, drawn.text);
  });

  await check("start with the server gone", async () => {
    await app.wait(() =>
      driver.executeScript("return navigator.serviceWorker.controller !== null"),
    );
    server.close();
    server.closeAllConnections();
    // WebDriver's own refresh is a forced one, which passes the service worker by.
    await driver.get(site);
    await app.shows("#heading", "hourglass.txt");
  });

  await check("export a replay, and play it from file://", async () => {
    await app.goTo(200);
    const expected = await app.counts();
    await driver.get(pathToFileURL((await app.download("Export replay")).path).href);
    await app.idle();
    await app.goTo(200);
    assert.equal(await app.counts(), expected);
  });

  await check("compare", async () => {
    await driver.get(site);
    await app.idle();
    await app.open(WORLD);
    await app.goTo(12);
    const output = await app.download("Save world");
    await app.press("Compare");
    await (await app.find(".compare [type=file]")).sendKeys(output.path);
    await app.shows(".panel", "The cells fit step 12");
  });

  await check("run a pattern from the gallery to 10^12", async () => {
    await app.press("Worlds");
    await (
      await app.wait(until.elementLocated(By.xpath('//dialog//b[contains(., "Gosper")]')))
    ).click();
    await app.shows("#heading", "unbounded");
    await app.press("Pause");
    await app.goTo("1e12");
    await app.shows(".counts", "166,666,666,");
  });
}
