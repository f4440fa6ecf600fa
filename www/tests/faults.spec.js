import { expect, expectAccessible, soup, test } from "./helpers.js";

const WORLD = "4 1\n0\no\n.\n.\n.\n";
const BIG = soup(1500);

/** Runs in the page. `starve()` takes all the memory that the engine could still ask for. */
function allowStarving() {
  const { instantiate } = WebAssembly;
  WebAssembly.instantiate = async (...values) => {
    const result = await instantiate(...values);
    const { memory } = result.instance.exports;
    window.starve ??= () => memory.grow(2 ** 16 - memory.buffer.byteLength / 2 ** 16);
    if (sessionStorage.starved) window.starve();
    return result;
  };
}

async function expectStopped(app) {
  await expect(app.alert).toContainText("The engine has stopped");
  await expect(app.page.locator("[role=alert]")).toHaveCount(1);
}

async function reloadBy(app, name) {
  await Promise.all([app.page.waitForEvent("load"), app.button(name).click()]);
  await app.idle();
}

test("out of memory, the page says so once and gives the work back", async ({ newTab }) => {
  const app = await newTab({ prepare: allowStarving });
  await app.open("mine.txt", WORLD);
  await app.goTo(2);
  const work = await app.savedWorld();
  await app.page.evaluate(() => window.starve());
  await app.open("big.dat", BIG);
  await expectStopped(app);
  await expect(app.alert).toContainText("last saved at step 2");

  for (const key of ["Escape", "Escape", ".", "End"]) await app.page.keyboard.press(key);
  await app.page.setViewportSize({ width: 360, height: 640 });
  await expectStopped(app);
  await expectAccessible(app.page);
  const { path } = await app.download("Download it");

  await reloadBy(app, "Reopen my work");
  await expect(app.step).toHaveValue("2");
  expect(await app.savedWorld()).toBe(work);
  await app.open(path);
  await app.goTo(2);
  expect(await app.savedWorld()).toBe(work);
});

test("a crash in the middle of a step leaves the autosave good", async ({ newTab }) => {
  const app = await newTab({ prepare: allowStarving });
  await app.open("r.rle", "x = 3, y = 3, rule = B23/S23\nb2o$2o$bo!");
  await app.goTo(20);
  const work = await app.savedWorld();
  await app.page.evaluate(() => window.starve());
  await app.goTo(1e6);
  await expectStopped(app);
  await app.page.reload();
  await expect(app.heading).toContainText("r.rle");
  await app.goTo(20);
  expect(await app.savedWorld()).toBe(work);
});

test("work that crashes at every opening can be left closed", async ({ newTab }) => {
  const app = await newTab({ prepare: allowStarving });
  await app.open("big.dat", BIG);
  await expect(await app.recentWork()).toHaveCount(1);
  await app.page.evaluate(() => sessionStorage.setItem("starved", "yes"));
  await app.reload();
  await expectStopped(app);
  await reloadBy(app, "Reopen my work");
  await expectStopped(app);

  await app.page.evaluate(() => sessionStorage.removeItem("starved"));
  await reloadBy(app, "Start without it");
  await expect(app.alert).toHaveCount(0);
  await expect(app.heading).not.toContainText("big.dat");
  await expect(await app.recentWork()).toContainText(["big.dat"]);
});

test("work that killed the tab as it opened is not opened again", async ({ app, newTab }) => {
  await app.open("big.dat", BIG);
  await app.step.fill("1e9");
  await app.step.press("Enter");
  await app.page.reload();
  await expect(app.button("Cancel")).toBeVisible();
  const session = await app.page.context().newCDPSession(app.page);
  session.send("Page.crash").catch(() => undefined);
  await app.page.waitForEvent("crash");

  const next = await newTab();
  await expect(next.alert).toContainText("The page stopped the last time");
  await expect(await next.recentWork()).toContainText(["big.dat"]);
});
