import { readFileSync } from "node:fs";
import { expect, test } from "./helpers.js";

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

test("an autosave of version 1 opens", async ({ app }) => {
  await plant(app, VERSION_1);
  await app.reload();
  await expect(app.step).toHaveValue(/^1,?000,?000,?000,?000$/);
  expect(await app.savedWorld()).toBe("2 3\n0\n..#\no..\n");
});

for (const [message, save] of [
  ["newer Sandbox", { ...VERSION_1, entry: { version: 2, id: "first" } }],
  ["cut short", { ...VERSION_1, recording: VERSION_1.recording.replace("eof\n", "") }],
]) {
  test(`an autosave that cannot be read is kept: ${message}`, async ({ app }) => {
    await plant(app, save);
    await app.reload();
    await expect(app.alert).toContainText(message);
    await app.open(GRAIN);
    await expect(await app.recentWork()).toHaveCount(2);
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
