import { readFileSync } from "node:fs";
import { expect, soup, test } from "./helpers.js";
import { paste } from "./life-helpers.js";

const DRAWN = "www/tests/fixtures/drawn.sandbox";
const GRAIN = "worlds/oneGrain.txt";
const VERSION_1 = JSON.parse(readFileSync("www/tests/fixtures/autosave-1.json", "utf8"));

/** Calls a method of one of the database's stores, behind the app's back. */
function database({ page }, store, method, ...values) {
  const call = ([store, method, values]) =>
    new Promise((resolve) => {
      indexedDB.open("sandbox").onsuccess = ({ target: { result } }) => {
        const transaction = result.transaction(store, "readwrite");
        const request = transaction.objectStore(store)[method](...values);
        transaction.oncomplete = () => resolve(request.result);
        result.close();
      };
    });
  return page.evaluate(call, [store, method, values]);
}

async function plant(app, { entry, recording }) {
  await database(app, "entries", "put", entry);
  await database(app, "recordings", "put", recording, entry.id);
  await database(app, "state", "put", entry.id, "latest");
}

/** Waits until the database holds a recording with this text in it. */
function stored(app, text) {
  return expect.poll(async () => `${await database(app, "recordings", "getAll")}`).toContain(text);
}

test("a reload comes back to the same step, paused", async ({ app }) => {
  await app.open(DRAWN);
  await app.goTo(57);
  const [recording, picture] = [await app.savedRecording(), await app.picture()];
  await app.goTo(3);
  await app.goTo(57);
  await app.reload();
  await expect(app.button("Play")).toBeVisible();
  expect(await app.picture()).toBe(picture);
  expect(await app.savedRecording()).toBe(recording);
  await expect(await app.recentWork()).toHaveCount(1);
});

test("work comes back after a crash, with a keyframe", async ({ app, context, newTab }) => {
  await app.open(DRAWN);
  await app.goTo(5000);
  const recording = await app.savedRecording();
  await stored(app, "playhead 5000\nkeyframe\n");
  const crashed = app.page.waitForEvent("crash");
  (await context.newCDPSession(app.page)).send("Page.crash").catch(() => undefined);
  await crashed;
  expect(await (await newTab()).savedRecording()).toBe(recording);
});

test("an untouched showcase or gallery world is no work", async ({ app, page, newTab }) => {
  const showcase = await app.heading.textContent();
  await app.goTo(40);
  await app.reload();
  await expect(app.button("Pause")).toBeVisible();
  await app.open(DRAWN);
  await app.button("Worlds").click();
  await page.getByRole("button", { name: /^Hourglass/ }).click();
  await expect(app.heading).toContainText("Hourglass");

  const next = await newTab();
  await expect(next.heading).toHaveText(showcase);
  await expect(next.button("Pause")).toBeVisible();
  await expect(await next.recentWork()).toHaveText([/Two taps/]);
});

test("recent work can be reopened, removed and brought back", async ({ app, page }) => {
  await app.open(DRAWN);
  await app.goTo(12);
  const recording = await app.savedRecording();
  await app.open(GRAIN);
  const cards = await app.recentWork();
  await expect(cards).toHaveText([/oneGrain.txt Step 0 · Open now/, /Two taps Step 12 · \d+:\d+/]);
  await expect(cards.last().locator("img")).toHaveJSProperty("naturalWidth", 320);
  await app.button("Remove Two taps").click();
  await app.page.getByRole("dialog").getByRole("button", { name: "Undo" }).click();
  await expect(cards).toHaveCount(2);
  await cards.last().click();
  await expect(app.heading).toContainText("Two taps");
  expect(await app.savedRecording()).toBe(recording);

  await app.recentWork();
  await app.button("Remove oneGrain.txt").click();
  await expect(page.getByText("Removed oneGrain.txt")).toBeVisible();
  await app.reload();
  await expect(await app.recentWork()).toHaveText([/Two taps/]);
});

test("only worlds that were not changed make way for newer ones", async ({ app }) => {
  const { entry, recording } = VERSION_1;
  await plant(app, { entry: { ...entry, savedAt: 0 }, recording });
  for (let age = 1; age <= 32; age++) {
    await plant(app, {
      entry: { ...entry, id: `${age}`, savedAt: age, changed: false },
      recording,
    });
  }
  await app.open(GRAIN);
  await expect.poll(() => database(app, "entries", "getKey", "2")).toBeUndefined();
  const kept = await database(app, "recordings", "getAllKeys");
  expect(kept).toEqual(expect.arrayContaining(["first", "4", "32"]));
  expect(kept).not.toContain("1");
});

test("a run that arrives with edits counts as changed", async ({ app }) => {
  await app.open(GRAIN);
  await app.open(DRAWN);
  await app.recentWork();
  const entries = await database(app, "entries", "getAll");
  const changed = Object.fromEntries(entries.map(({ title, changed }) => [title, changed]));
  expect(changed).toEqual({ "oneGrain.txt": false, "Two taps": true });
});

test("pasted work counts as changed, and asks for lasting storage", async ({ app, page }) => {
  await page.evaluate(() => {
    window.asked = 0;
    navigator.storage.persist = async () => ++window.asked;
  });
  await app.open(GRAIN);
  await stored(app, "oneGrain");
  expect(await page.evaluate(() => window.asked)).toBe(0);
  await paste(app, "bo$2bo$3o!");
  await stored(app, "pasted text");
  await app.recentWork();
  await expect(page.locator(".recent", { hasText: "Edited" })).toHaveText([/pasted text/]);
  expect(await page.evaluate(() => window.asked)).toBe(1);
});

test("the loop and the length come back after a reload", async ({ app, page }) => {
  await app.open(GRAIN);
  await stored(app, "oneGrain");
  await app.goTo(900);
  await page.keyboard.press("u");
  await app.goTo(30);
  await page.keyboard.press("i");
  await app.reload();
  await expect(page.getByRole("slider", { name: "Loop start" })).toHaveValue("30");
  await expect(page.getByRole("slider", { name: "Loop end" })).toHaveValue("900");
  await expect(app.timeline).toHaveAttribute("max", "900");
});

test("a second tab's copy is kept, but is not what the next visit opens", async ({
  app,
  newTab,
}) => {
  await app.open(DRAWN);
  await stored(app, "Two taps");
  const second = await newTab();
  await second.button("Play").click();
  await expect.poll(() => database(app, "entries", "count")).toBe(2);
  await app.page.keyboard.press("m");
  await stored(app, "Marker");
  const recording = await app.savedRecording();
  await second.reload();
  await second.goTo(77);
  await stored(app, "playhead 77");
  for (const { page } of [app, second]) await page.close({ runBeforeUnload: true });

  const next = await newTab();
  expect(await next.savedRecording()).toBe(recording);
  const entries = await database(next, "entries", "getAll");
  expect(entries.map(({ changed }) => changed)).toEqual([true, true]);
});

test("a large world that is flipped seventy times is stored small, and opens", async ({
  app,
  page,
}) => {
  await app.open("soup.dat", soup(400));
  const start = await app.savedWorld();
  await page.keyboard.press("Control+a");
  for (const key of Array(70).fill(["x", "Enter"]).flat()) await page.keyboard.press(key);
  await app.reload();
  expect(await app.savedWorld()).toBe(start);
  expect((await app.savedRecording()).match(/^edit /gm)).toHaveLength(2);
});

test("an autosave of version 1 opens", async ({ app }) => {
  await plant(app, VERSION_1);
  await app.reload();
  await expect(app.step).toHaveValue(/^1,?000,?000,?000,?000$/);
  expect(await app.savedWorld()).toBe("2 3\n0\n..#\no..\n");
});

for (const [message, save] of [
  ["newer Sandbox", { ...VERSION_1, entry: { version: 3, id: "first" } }],
  ["cut short", { ...VERSION_1, recording: VERSION_1.recording.replace("eof\n", "") }],
]) {
  test(`an autosave that cannot be read is kept: ${message}`, async ({ app }) => {
    await plant(app, save);
    await app.reload();
    await expect(app.alert).toContainText(message);
    expect((await app.download("Download it")).text).toBe(save.recording);
    await app.open(GRAIN);
    await expect(await app.recentWork()).toHaveCount(2);
    const title = save.entry.title ?? "Unreadable work";
    expect((await app.download(`Download ${title}`)).text).toBe(save.recording);
    expect(await database(app, "entries", "get", "first")).toEqual(save.entry);
    expect(await database(app, "recordings", "get", "first")).toBe(save.recording);
  });
}

const ways = {
  "a second tab": (_, newTab) => newTab(),
  "a duplicated tab": async ({ page }, newTab) =>
    newTab({
      prepare: (copy) => sessionStorage.length || Object.assign(sessionStorage, copy),
      argument: await page.evaluate(() => ({ ...sessionStorage })),
    }),
  "a tab that reopens the entry": async (_, newTab) => {
    const tab = await newTab();
    await tab.open(GRAIN);
    await (await tab.recentWork()).filter({ hasText: "Open in another tab" }).click();
    return tab;
  },
};
for (const [name, openSecond] of Object.entries(ways)) {
  test(`${name} does not overwrite the first one's work`, async ({ app, newTab }) => {
    await app.open(DRAWN);
    await stored(app, "Two taps");
    const second = await openSecond(app, newTab);
    await expect(second.heading).toContainText("Two taps");
    const tabs = [app, second];
    const works = [];
    for (const [index, tab] of tabs.entries()) {
      await tab.goTo(20 - 18 * index);
      works.push(await tab.savedRecording());
    }
    for (const tab of tabs) await tab.reload();
    for (const [index, tab] of tabs.entries()) {
      expect(await tab.savedRecording()).toBe(works[index]);
    }
  });
}

test("with storage denied the page says so once, and goes on", async ({ newTab }) => {
  const prepare = () => {
    for (const name of ["indexedDB", "localStorage", "sessionStorage"]) {
      const get = () => {
        throw new DOMException("Denied", "SecurityError");
      };
      Object.defineProperty(window, name, { get });
    }
  };
  const app = await newTab({ prepare });
  await app.open(DRAWN);
  await expect(app.alert).toContainText("does not let this page use its storage");
  await app.button("Dismiss").click();
  await app.goTo(12);
  const recording = await app.savedRecording();
  await app.open(GRAIN);
  await (await app.recentWork()).filter({ hasText: "Two taps" }).click();
  await expect(app.heading).toContainText("Two taps");
  expect(await app.savedRecording()).toBe(recording);
  await expect(app.alert).toHaveCount(0);
});

test("with storage full the page says so, and small work survives", async ({ app, context }) => {
  const session = await context.newCDPSession(app.page);
  const origin = new URL(app.page.url()).origin;
  await session.send("Storage.overrideQuotaForOrigin", { origin, quotaSize: 1 });
  await app.open(DRAWN);
  await expect(app.alert).toContainText("storage is full");
  await app.goTo(12);
  const recording = await app.savedRecording();
  await app.reload();
  expect(await app.savedRecording()).toBe(recording);
});

test("the warning leaves a reminder, and both go once there is room", async ({ app, context }) => {
  const session = await context.newCDPSession(app.page);
  const origin = new URL(app.page.url()).origin;
  await session.send("Storage.overrideQuotaForOrigin", { origin, quotaSize: 1 });
  await app.open(DRAWN);
  await app.button("Dismiss").click();
  await app.button("Not saved").click();
  await expect(app.alert).toContainText("storage is full");
  await session.send("Storage.overrideQuotaForOrigin", { origin });
  await app.goTo(12);
  await expect(app.alert).toHaveCount(0);
  await expect(app.button("Not saved")).toHaveCount(0);
});
