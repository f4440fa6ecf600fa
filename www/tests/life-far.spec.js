// Unbounded Life, far out in time and in space.
import { readFile } from "node:fs/promises";
import { expect, test } from "./helpers.js";
import { alive, cellsOfRle, GLIDER, liveBox, paste } from "./life-helpers.js";

const GUN = "worlds/gosperGun.rle";
const TRILLION = 10n ** 12n;
const grouped = (number) => number.toLocaleString("en");
const stepOf = async (app) => BigInt(await app.step.inputValue());

/** The gun's population, cell by cell through its first laps. Each later lap adds one glider. */
async function gunPopulation(step) {
  let cells = new Set();
  let [x, y] = [0, 0];
  for (const [, digits, tag] of cellsOfRle(await readFile(GUN, "utf8")).matchAll(/(\d*)(\D)/g)) {
    for (let left = Number(digits || 1); left > 0; left--) {
      if (tag === "o") cells.add((y + 100) * 1000 + x + 100);
      [x, y] = tag === "$" ? [0, y + 1] : [x + 1, y];
    }
  }
  const alike = 60n + (step % 30n);
  for (let done = 0n; done < alike; done++) {
    const around = new Map();
    for (const cell of cells) {
      for (const by of [-1001, -1000, -999, -1, 1, 999, 1000, 1001]) {
        around.set(cell + by, (around.get(cell + by) ?? 0) + 1);
      }
    }
    const lives = (cell) => around.get(cell) === 3 || (around.get(cell) === 2 && cells.has(cell));
    cells = new Set([...around.keys()].filter(lives));
  }
  return grouped(BigInt(cells.size) + (5n * (step - alike)) / 30n);
}

test("the gun goes to 10^12, back by one, and out as a replay", async ({ app, openOffline }) => {
  await app.open(GUN);
  await app.goTo("10^12");
  await expect(alive(app)).toHaveText(await gunPopulation(TRILLION));
  await app.button("Previous frame").click();
  await expect(app.step).toHaveValue(`${TRILLION - 1n}`);
  await expect(alive(app)).toHaveText(await gunPopulation(TRILLION - 1n));

  const replay = await openOffline((await app.download("Export replay")).path);
  for (const step of [TRILLION, TRILLION - 1n]) {
    await replay.goTo(step);
    await expect(alive(replay)).toHaveText(await gunPopulation(step));
  }
  await expect(replay.heading).toContainText("B3/S23 · unbounded");
});

test("play stops at 10^18 with an exact count, and runs back from there", async ({ app, page }) => {
  const last = 10n ** 18n;
  await app.open(GUN);
  await app.goTo(last - 5n);
  await page.getByLabel("Speed").selectOption("2^10/frame");
  await app.button("Play").click();
  await expect(app.step).toHaveValue(`${last}`);
  await expect(app.button("Play")).toBeVisible();
  await expect(alive(app)).toHaveText(await gunPopulation(last));

  await app.button("Run backwards").click();
  await expect.poll(() => stepOf(app)).toBeLessThan(last - 5000n);
  await app.button("Pause").click();
  await app.idle();
  const step = await stepOf(app);
  expect((last - step) % 1024n).toBe(0n);
  await expect(alive(app)).toHaveText(await gunPopulation(step));
});

test("a long run's scrubber reaches every power of ten, and single steps", async ({ app }) => {
  await app.open(GUN);
  await app.goTo(TRILLION);
  const digits = new Set();
  for (let notch = 0; notch <= 2000; notch += 100) {
    await app.scrubTo(notch);
    digits.add((await app.step.inputValue()).length);
    await expect(app.timeline).toHaveValue(`${notch}`);
  }
  expect([...digits]).toEqual([1, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13]);
  await app.scrubTo(0);
  await app.timeline.press("ArrowRight");
  await expect(app.step).toHaveValue("1");
});

test("a long leap shows progress, and Cancel leaves a true frame", async ({ app, page }) => {
  await app.open("seeds.rle", "x = 4, y = 3, rule = B2/S\n2obo$o2bo$b2o!");
  await app.step.fill("1e12");
  await app.step.press("Enter");
  await expect
    .poll(() => page.getByRole("progressbar").evaluate((bar) => bar.value))
    .toBeGreaterThan(0.1);
  await app.button("Cancel").click();
  await app.step.blur();
  await app.idle();
  const [step, count] = [await stepOf(app), await alive(app).innerText()];
  expect(step).toBeLessThan(TRILLION);
  await app.goTo(0);
  await expect(alive(app)).toHaveText("7");
  await app.goTo(step);
  await expect(alive(app)).toHaveText(count);
});

test("the view follows a pattern until it is moved by hand", async ({ app, page }) => {
  const isInSight = (box) =>
    box?.left > 0.03 && box.top > 0.03 && box.right < 0.97 && box.bottom < 0.97;
  for (const [name, text] of [[GUN], ["glider.rle", GLIDER]]) {
    await app.open(name, text);
    for (const step of [0, 300, "1e18", 7]) {
      await app.goTo(step);
      expect(isInSight(await liveBox(app)), `${name} at ${step}`).toBe(true);
    }
  }
  await page.keyboard.press("Shift+ArrowLeft");
  await expect(app.button("Follow")).toHaveAttribute("aria-pressed", "false");
  await app.goTo(4000);
  expect(await liveBox(app)).toBeUndefined();
  await app.button("Follow").click();
  await expect.poll(async () => isInSight(await liveBox(app))).toBe(true);
});

test("Follow frames a step the same however it is reached", async ({ app, page }) => {
  for (const world of [GUN, "worlds/copperhead.rle"]) {
    await app.open(world);
    await app.goTo(300);
    const picture = await app.picture();
    const size = page.viewportSize();
    const ways = {
      "back from afar": () => app.goTo(TRILLION),
      "back from near": () => app.goTo(420),
      "in another window": () => page.setViewportSize({ width: 500, height: 500 }),
      "by a reload": () => app.reload(),
      "by Fit": () => app.button("Fit").click(),
      "by Follow": () => app.button("Follow").dblclick(),
    };
    for (const [way, take] of Object.entries(ways)) {
      await take();
      await app.goTo(300);
      await page.setViewportSize(size);
      await expect.poll(async () => (await app.picture()) === picture, way).toBe(true);
    }
  }
});

test("two lone cells 10^18 apart both show, and strokes wait for a closer look", async ({
  app,
}) => {
  await app.open("far.lif", "#Life 1.06\n-500000000000000000 0\n500000000000000000 0\n");
  const { left, right } = await liveBox(app);
  expect([left, right].map((share) => share.toFixed(1))).toEqual(["0.1", "0.9"]);
  await app.canvas.click();
  await expect(app.alert).toContainText("Zoom in");
});

test("pointing, drawing, selecting and pasting are exact near x = 2^59", async ({ app, page }) => {
  // What is drawn beyond that would be past the limit on pattern files.
  const far = 2n ** 59n - 9n;
  await app.open("far.lif", `#Life 1.06\n${far} ${-far}\n`);
  const cells = async () => {
    const { text } = await app.download("Other formats", /^Life 1.06/);
    const pairs = [...text.matchAll(/^(-?\d+) (-?\d+)$/gm)];
    return pairs.map(([, x, y]) => `${BigInt(x) - far},${BigInt(y) + far}`).sort();
  };
  const box = await app.canvas.boundingBox();
  const side = Math.floor(box.height / 24);
  const at = (x, y) => [box.x + box.width / 2 + x * side, box.y + box.height / 2 + y * side];
  await page.mouse.click(...at(3, 1));
  await expect(page.locator(".cell-label")).toHaveText(
    `x ${grouped(far + 3n)} · y ${grouped(1n - far)}`,
  );
  expect(await cells()).toEqual(["0,0", "3,1"]);

  await app.button("Fill").click();
  await page.mouse.click(...at(1, 0));
  await expect(app.alert).toContainText("not enclosed");
  await page.keyboard.press("Escape");

  await app.button("Select").click();
  await page.mouse.move(...at(2, 0));
  await page.mouse.down();
  await page.mouse.move(...at(4, 2));
  await page.mouse.up();
  await page.keyboard.press("Delete");
  await paste(app, "3o!");
  await page.mouse.click(...at(-5, 2));
  expect(await cells()).toEqual(["-4,2", "-5,2", "-6,2", "0,0"]);
  await page.keyboard.press("Control+z");
  await page.keyboard.press("Control+z");
  expect(await cells()).toEqual(["0,0", "3,1"]);
});

test("a far generation comes back after a reload, and through a link", async ({
  app,
  context,
  newTab,
}) => {
  await app.open(GUN);
  await app.goTo(TRILLION);
  await app.reload();
  await expect(alive(app)).toHaveText(await gunPopulation(TRILLION));

  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  await app.button("Other exports").click();
  await app.page.getByRole("button", { name: /^Copy link/ }).click();
  const copied = () => app.page.evaluate(() => navigator.clipboard.readText());
  await expect.poll(copied).toContain("#");
  const linked = await newTab({ url: await copied() });
  await expect(alive(linked)).toHaveText(await gunPopulation(TRILLION));
});

test("a plain replay and a GIF frame the whole of a glider's flight", async ({ app, page }) => {
  await app.open("glider.rle", GLIDER);
  await app.button("Markers, title and length").click();
  await page.getByLabel("Length", { exact: true }).fill("40");
  await page.getByLabel("Length", { exact: true }).blur();
  await page.keyboard.press("Escape");

  const gif = await readFile((await app.download("Other exports", /^Animated GIF/)).path);
  const png = await readFile((await app.download("Other formats", /^Picture/)).path);
  // Thirteen cells each way against three, at the same size of cell.
  expect(gif.readUInt16LE(6) - png.readUInt32BE(16)).toBeGreaterThanOrEqual(10 * 16);

  await app.open((await app.download("Other exports", /^Plain replay/)).path);
  for (const step of [0, 21, 40]) {
    await app.goTo(step);
    await expect(alive(app)).toHaveText("5");
  }
});
