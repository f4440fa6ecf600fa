import { readFileSync } from "node:fs";
import { gunzipSync } from "node:zlib";
import { expect, plainFrame, test } from "./helpers.js";

const LEDGES = "www/tests/fixtures/ledges.txt";
const [ROWS, COLS] = [14, 20];

const cellsOf = (world) => [...world.trimEnd().split("\n").slice(-ROWS).join("")];

/**
 * Reads a canvas back as a picture of symbols. The first frame, whose cells are known, teaches what
 * each element looks like; a cell is then whatever element had the nearest colour. The top row is
 * left out, as the emitters' marks are there.
 */
async function learnToRead(replay) {
  const symbols = cellsOf(plainFrame(LEDGES, 0)).slice(COLS);
  const colours = async () => (await replay.cellColours(ROWS, COLS)).slice(COLS);
  const known = await colours();
  const nearest = ([r, g, b]) => {
    const distances = known.map((other) => Math.hypot(r - other[0], g - other[1], b - other[2]));
    return symbols[distances.indexOf(Math.min(...distances))];
  };
  return async () => (await colours()).map(nearest).join("");
}

test("a world is opened, scrubbed, saved and replayed as the plain rules have it", async ({
  app,
  openOffline,
}) => {
  await app.open(LEDGES);
  await app.scrubTo(450);
  expect(await app.savedWorld()).toBe(plainFrame(LEDGES, 450));
  await app.scrubTo(37);
  expect(await app.savedWorld()).toBe(plainFrame(LEDGES, 37));

  const live = await app.download("Export replay");
  const plain = await app.download("Other exports", "Plain replay");
  for (const { path } of [live, plain]) {
    const replay = await openOffline(path);
    await expect(replay.step).toHaveValue("0");
    const read = await learnToRead(replay);
    for (const step of [80, 23]) {
      await replay.timeline.fill(String(step));
      await expect.poll(read).toBe(cellsOf(plainFrame(LEDGES, step)).slice(COLS).join(""));
    }
  }
});

test("a live replay of a billion steps is under 400 KB", async ({ app, openOffline }) => {
  await app.open("worlds/showcase.txt");
  await app.goTo("1e9");
  const counts = await app.page.locator(".counts").innerText();
  const { path, text } = await app.download("Export replay");
  expect(Buffer.byteLength(text)).toBeLessThan(400_000);

  const replay = await openOffline(path);
  await replay.goTo("1e9");
  expect(await replay.page.locator(".counts").innerText()).toBe(counts);
});

test("a live replay stops at its end and plays again from its start", async ({
  app,
  openOffline,
}) => {
  await app.open(LEDGES);
  const replay = await openOffline((await app.download("Export replay")).path);
  await replay.goTo(9999);
  await expect(replay.step).toHaveValue("600");
  await replay.goTo(595);
  await replay.button("Play").click();
  await expect(replay.step).toHaveValue("600");
  await replay.button("Play").click();
  await expect(replay.step).toHaveValue(/^\d\d?$/);
});

test("a live replay is exported with the network gone", async ({ app, page, context }) => {
  const fetched = page.waitForResponse(/replay-\w+\.html$/);
  await app.open("worlds/oneGrain.txt");
  await (await fetched).finished();
  await context.setOffline(true);
  const { text } = await app.download("Export replay");
  expect(text).toMatch(/<script type="application\/gzip" id="sandbox-recording">H4sI[\w+/=]+</);
});

test("a plain replay past its limit is refused with the reason", async ({ app }) => {
  await app.open("worlds/skyCity.txt");
  await app.button("Other exports").click();
  await app.page.getByRole("button", { name: "Plain replay" }).click();
  await expect(app.alert).toContainText("64 MiB");
});

const EDITED = "www/tests/fixtures/edited.sandbox";

/** What is on the canvas at each step from `from` to `to`. */
async function framesOf(app, from, to) {
  const frames = [];
  for (let step = from; step <= to; step++) {
    await app.scrubTo(step);
    frames.push(await app.picture());
  }
  return frames;
}

/** The recording inside a live replay. */
function carriedBy(page) {
  const packed = page.match(/id="sandbox-recording">([^<]*)/)[1];
  return gunzipSync(Buffer.from(packed, "base64")).toString();
}

test("a replay with edits and markers goes out and comes back with every frame equal", async ({
  app,
}) => {
  await app.open(EDITED);
  const frames = await framesOf(app, 0, 20);
  expect(new Set(frames).size).toBeGreaterThan(8);
  const { path } = await app.download("Export replay");

  for (const replay of [path, "www/tests/fixtures/live-replay.html"]) {
    await app.open(LEDGES);
    await app.open(replay);
    expect(await framesOf(app, 0, 20)).toEqual(frames);
    const again = await app.download("Export replay");
    expect(carriedBy(again.text)).toBe(readFileSync(EDITED, "utf8"));
  }
});

test("a replay of a range plays that range alone, and comes back", async ({ app, openOffline }) => {
  await app.open(EDITED);
  const frames = await framesOf(app, 7, 12);
  await app.goTo(12);
  await app.page.keyboard.press("u");
  await app.goTo(7);
  await app.page.keyboard.press("i");
  const { path, name, text } = await app.download("Export replay");
  expect(name).toBe("Taps-ledges-7-12-replay.html");
  expect(carriedBy(text)).toMatch(/marker 9 "Second tap"\nplayhead 7\nkeyframe\n.*end 12\n/s);

  const replay = await openOffline(path);
  await expect(replay.step).toHaveValue("7");
  await replay.goTo(99);
  await expect(replay.step).toHaveValue("12");
  await replay.goTo(0);
  await expect(replay.step).toHaveValue("7");

  await app.open(path);
  await expect(app.step).toHaveValue("7");
  expect(await framesOf(app, 7, 12)).toEqual(frames);
});

test("a plain replay goes out and comes back with every frame equal", async ({ app }) => {
  await app.open(EDITED);
  const first = await app.download("Other exports", "Plain replay");
  await app.open(LEDGES);
  await app.open(first.path);
  expect((await app.download("Other exports", "Plain replay")).text).toBe(first.text);
});

test("a student's replay shows their frames, right or wrong, and is never run", async ({ app }) => {
  const page = "<html><script>throw new Error('ran')</script><pre>2 1 2\r\n.\r\no\r\no\r\n.</pre>";
  await app.open("replay.html", page);
  await app.goTo(1);
  expect(await app.savedWorld()).toBe("2 1\n0\no\n.\n");
  await app.open("short.html", page.replace("2 1 2", "2 1 3"));
  await expect(app.alert).toContainText("Line 5, column 2: grid ended early");
});
