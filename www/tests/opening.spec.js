// The seams between the page, its workers and the network, which no user should notice.
import { readFileSync } from "node:fs";
import { expect, soup, test } from "./helpers.js";
import { alive, paste } from "./life-helpers.js";

const WORLD = "2 1\n0\no\n.\n";
const JOBS = /sandbox-jobs.*\.wasm$/;
/** A few lines that take minutes to open. */
const SLOW = [
  "sandbox recording 1",
  'title "Slow"',
  "world sand 4096 4096",
  `cells A(${1366 * 4096})`,
  ...Array.from({ length: 60_000 }, (_, at) => `edit 0 fill ${at % 7} 0 4000 4096 ${at % 3}`),
  "end 600\neof\n",
].join("\n");

/** Runs in the page. Counts the live workers, and while `holding` keeps jobs from reaching them. */
function watchWorkers() {
  window.workers = new Set();
  window.held = [];
  window.Worker = class extends Worker {
    constructor(...values) {
      super(...values);
      window.workers.add(this);
    }
    postMessage(message) {
      if (window.holding && message.input)
        window.held.push([this, () => super.postMessage(message)]);
      else super.postMessage(message);
    }
    terminate() {
      window.workers.delete(this);
      super.terminate();
    }
  };
}

const hold = (app) => app.page.evaluate(() => Object.assign(window, { holding: true }).holding);
const held = (app, jobs) => app.page.waitForFunction((jobs) => window.held.length === jobs, jobs);
const release = (app) =>
  app.page.evaluate(() => {
    window.holding = false;
    for (const [, send] of window.held.splice(0)) send();
  });

function pick(app, name, text) {
  const file = { name, mimeType: "", buffer: Buffer.from(text) };
  return app.page.getByLabel("Open", { exact: true }).setInputFiles(file);
}

async function withWorld(newTab) {
  const app = await newTab({ prepare: watchWorkers });
  await app.open("mine.txt", WORLD);
  return app;
}

async function expectWorldIntact(app) {
  await app.idle();
  await expect(app.heading).toContainText("mine.txt");
  expect(await app.savedWorld()).toBe(WORLD);
}

/** Waits until a recording is on its way into the engine, which alone gives the bar a value. */
function entering(app, label) {
  return expect(app.page.getByRole("progressbar", { name: label })).toHaveAttribute("value", /./);
}

test("Cancel ends the worker that reads a file, and the world stays", async ({ newTab }) => {
  const app = await withWorld(newTab);
  await hold(app);
  await pick(app, "other.dat", soup(8));
  await held(app, 1);
  await app.button("Cancel").click();
  await app.idle();
  expect(await app.page.evaluate(() => window.workers.has(window.held[0][0]))).toBe(false);
  await release(app);
  await expectWorldIntact(app);
  await expect(app.alert).toHaveCount(0);
});

test("a recording that is slow to open shows progress, and gives way", async ({ newTab }) => {
  const app = await withWorld(newTab);
  await pick(app, "slow.sandbox", SLOW);
  await entering(app, "Opening slow.sandbox");
  await app.page.keyboard.press("Escape");
  await expectWorldIntact(app);

  await pick(app, "slow.sandbox", SLOW);
  await entering(app, "Opening slow.sandbox");
  await app.reload();
  await expectWorldIntact(app);
  await expect(await app.recentWork()).toHaveText([/mine.txt/]);
});

test("of two files, the later is opened though the earlier is still read", async ({ newTab }) => {
  const app = await newTab({ prepare: watchWorkers });
  await app.open("blinker.rle", "3o!");
  await hold(app);
  await pick(app, "first.dat", soup(8));
  await held(app, 1);
  await pick(app, "mine.txt", WORLD);
  await held(app, 2);
  await release(app);
  await expectWorldIntact(app);
  await expect(await app.recentWork()).toHaveText([/mine.txt/, /blinker/]);
});

test("what is drawn while a file is read stays with its world", async ({ newTab }) => {
  const app = await withWorld(newTab);
  await hold(app);
  await pick(app, "other.dat", soup(8));
  await held(app, 1);
  await app.canvas.focus();
  await app.page.keyboard.press("m");
  await release(app);
  await expect(app.heading).toContainText("other.dat");
  await (await app.recentWork()).filter({ hasText: "mine.txt" }).click();
  await expect(app.heading).toContainText("mine.txt");
  expect(await app.savedRecording()).toContain('marker 0 "Marker 1"');
});

test("typed text that no worker has read yet outlives a reload", async ({ newTab }) => {
  const app = await withWorld(newTab);
  await app.button("Source").click();
  await app.idle();
  await hold(app);
  await app.page.getByLabel("World as text").fill("1 2\n0\n#~\n");
  await app.reload();
  await expect(app.heading).toContainText("1 × 2");
  expect(await app.savedWorld()).toBe("1 2\n0\n#~\n");
});

test("a save has the frame that was asked for, though play goes on", async ({ newTab }) => {
  const app = await newTab({ prepare: watchWorkers });
  await app.open("soup.dat", soup(64));
  await app.goTo(7);
  const frame = await app.savedWorld();
  await hold(app);
  const saving = app.download("Save world");
  await held(app, 1);
  await app.button("Play").click();
  await expect(app.step).not.toHaveValue("7");
  await release(app);
  expect(await saving).toMatchObject({ name: "soup-7.dat", text: frame });
});

test("whoever loses the connection after loading can open, cancel and save", async ({ newTab }) => {
  const app = await newTab({ prepare: watchWorkers });
  await app.page.waitForFunction(() => window.workers.size > 0);
  await app.page.context().setOffline(true);
  await hold(app);
  await pick(app, "other.dat", soup(8));
  await held(app, 1);
  await app.button("Cancel").click();
  await release(app);
  await app.open("mine.txt", WORLD);
  await expectWorldIntact(app);
});

for (const [trouble, part, answer, said] of [
  ["cannot be fetched", JOBS, (route) => route.abort(), "there is no connection"],
  ["is not there", /jobs-worker/, (route) => route.fulfill({ status: 404 }), "answered 404"],
  ["is a login page", /jobs-worker/, (route) => route.fulfill({ body: "<p>" }), "did not load"],
  ["has a broken engine", JOBS, (route) => route.fulfill({ body: "<p>" }), "did not load"],
]) {
  test(`a worker that ${trouble} says so, and works at the next try`, async ({
    context,
    newTab,
  }) => {
    await context.route(part, answer);
    const app = await newTab();
    await app.open("mine.txt", WORLD);
    await expect(app.alert).toContainText(said);
    expect(await app.savedRecording()).toContain("world sand");
    await context.unroute(part);
    await app.open("mine.txt", WORLD);
    await expectWorldIntact(app);
    await expect(app.alert).toHaveCount(0);
  });
}

test("a worker out of memory is an error like any other", async ({ context, newTab }) => {
  const starve = `{
    const { instantiate } = WebAssembly;
    WebAssembly.instantiate = async (...values) => {
      const result = await instantiate(...values);
      const { memory } = result.instance.exports;
      memory.grow(2 ** 16 - 200 - memory.buffer.byteLength / 2 ** 16);
      return result;
    };
  }`;
  await context.route(/jobs-worker/, async (route) => {
    await route.fulfill({ body: starve + (await (await route.fetch()).text()) });
  });
  const app = await withWorld(newTab);
  await app.open("big.txt", "!".repeat(20 << 20));
  await expect(app.alert).toContainText("It ran out of memory");
  await expectWorldIntact(app);
});

test("a large world is stored as a Blob, and comes back", async ({ app, page }) => {
  await app.button("New").click();
  await page.getByRole("radio", { name: "Random" }).check();
  await page.getByLabel("Rows").fill("4096");
  await page.getByLabel("Columns").fill("4500");
  await app.button("Create").click();
  await expect(app.heading).toContainText("4096 × 4500", { timeout: 60_000 });
  const recording = await app.savedRecording();
  await app.open("mine.txt", WORLD);
  await app.recentWork();
  await app.button("Remove Sand from seed 1").click();
  await page.getByRole("dialog").getByRole("button", { name: "Undo" }).click();
  await page.getByRole("button", { name: /^Sand from seed 1/ }).click();
  await expect(app.heading).toContainText("4096 × 4500");
  await app.reload();
  expect((await app.savedRecording()) === recording).toBe(true);
  const stored = await page.evaluate(async () => {
    const result = (request) =>
      new Promise((resolve) => request.addEventListener("success", () => resolve(request.result)));
    const stores = (await result(indexedDB.open("sandbox"))).transaction(["entries", "recordings"]);
    const get = (store) => result(stores.objectStore(store).get(sessionStorage["sandbox.current"]));
    return [(await get("entries")).version, (await get("recordings")) instanceof Blob];
  });
  expect(stored).toEqual([2, true]);
});

test("reopening at the start can be cancelled, and the work is kept", async ({ newTab }) => {
  const { entry } = JSON.parse(readFileSync("www/tests/fixtures/autosave-1.json", "utf8"));
  const app = await newTab();
  const rescue = JSON.stringify({ entry: { ...entry, title: "Slow", step: "0" }, recording: SLOW });
  await app.page.evaluate(
    ([id, rescue]) => localStorage.setItem(`sandbox.rescue.${id}`, rescue),
    [entry.id, rescue],
  );
  await app.page.reload();
  await entering(app, "Reopening your work");
  await app.button("Cancel").click();
  await app.idle();
  await expect(app.alert).toHaveCount(0);
  await expect(await app.recentWork()).toHaveText([/Slow/]);
});

test("text outside ASCII survives being cut between two pieces", async ({ app }) => {
  const comments = Array(3).fill(`#C ${"€".repeat(1 << 20)}\n`);
  await app.open("a.rle", `${comments.join("")}x = 3, y = 1\n3o!`);
  await expect(alive(app)).toHaveText("3");
  expect((await app.savedRecording()).split("€").length - 1).toBe(3 << 20);
});

test("a paste that is cancelled opens nothing", async ({ newTab }) => {
  const app = await withWorld(newTab);
  await hold(app);
  const pasting = paste(app, "3o!");
  await held(app, 1);
  await app.button("Cancel").click();
  await pasting;
  await release(app);
  await expectWorldIntact(app);
});

test("a file that is opened during a paste has the last word", async ({ newTab }) => {
  const app = await newTab({ prepare: watchWorkers });
  await hold(app);
  const pasting = paste(app, "3o!");
  await held(app, 1);
  await pick(app, "mine.txt", WORLD);
  await held(app, 2);
  await release(app);
  await pasting;
  await expectWorldIntact(app);
});

test("a save waits for typed text that is still being read", async ({ newTab }) => {
  const app = await withWorld(newTab);
  await app.button("Source").click();
  await app.idle();
  await hold(app);
  await app.page.getByLabel("World as text").fill("1 2\n0\n#~\n");
  await held(app, 1);
  await app.page.evaluate(() => Object.assign(window, { holding: false }).holding);
  const download = app.page.waitForEvent("download");
  await app.button("Save world").click();
  await release(app);
  expect(readFileSync(await (await download).path(), "utf8")).toBe("1 2\n0\n#~\n");
});
