// Keys do what the list says wherever the focus was left, and messages last as long as their cause.
import { start } from "./draw-helpers.js";
import { expect, soup, test } from "./helpers.js";

const GRAIN = "worlds/oneGrain.txt";

const uses = {
  "Enter in Step": async (app) => {
    await app.step.fill("5");
    await app.step.press("Enter");
  },
  "a click on Save world": (app) => app.savedWorld(),
  "a click on Next frame": (app) => app.button("Next frame").click(),
  "a choice in a menu": (app) => app.savedRecording(),
  "a dialog": async (app) => {
    await app.button("Keys").click();
    await app.page.keyboard.press("Escape");
  },
};
for (const [name, use] of Object.entries(uses)) {
  test(`after ${name}, Space plays and Ctrl+V opens`, async ({ app, page, context }) => {
    await context.grantPermissions(["clipboard-read", "clipboard-write"]);
    await page.evaluate(() => navigator.clipboard.writeText("bo$2bo$3o!"));
    await app.open(GRAIN);
    await use(app);
    await page.keyboard.press("Space");
    await expect(app.button("Pause")).toBeVisible();
    await use(app);
    await page.keyboard.press("ControlOrMeta+v");
    await expect(app.heading).toContainText("pasted text");
  });
}

test("a Russian or a Greek keyboard works the same keys", async ({ app }) => {
  const { drag } = await start(app);
  const press = (key, code, more) => app.canvas.dispatchEvent("keydown", { key, code, ...more });
  await drag([0, 0]);
  await press("я", "KeyZ", { ctrlKey: true });
  await expect(app.button("Undo")).toBeDisabled();
  await press("Ζ", "KeyZ", { ctrlKey: true, shiftKey: true });
  await expect(app.button("Undo")).toBeEnabled();
  await press("ю", "Period");
  await expect(app.step).toHaveValue("1");
  await press("Ю", "Period", { shiftKey: true });
  await expect(app.page.getByLabel("Speed")).toHaveValue("60");
  await press("a", "KeyA", { ctrlKey: true });
  await press(";", "KeyQ");
  await expect(app.button("Place")).toBeEnabled();
  // On a German keyboard this key is Y, and so Redo.
  await press("y", "KeyZ", { ctrlKey: true });
  await expect(app.button("Undo")).toBeEnabled();
});

test("a plain replay takes the same keys after a click, and in Russian", async ({
  app,
  openOffline,
}) => {
  await app.open(GRAIN);
  const plain = await openOffline((await app.download("Other exports", /^Plain replay/)).path);
  await plain.step.fill("5");
  await plain.page.keyboard.press("Enter");
  await plain.page.locator("body").dispatchEvent("keydown", { key: "ю", code: "Period" });
  await plain.button("Next frame").click();
  await expect(plain.step).toHaveValue("7");
  await plain.page.keyboard.press("Space");
  await expect(plain.button("Pause")).toBeVisible();
});

test("Esc cancels an export and a typed length", async ({ app, page }) => {
  await app.open("big.dat", soup(1000));
  await app.button("Markers, title and length").click();
  await page.getByLabel("Length", { exact: true }).fill("50");
  await page.keyboard.press("Escape");
  await expect(app.timeline).toHaveAttribute("max", "600");

  const downloads = [];
  page.on("download", (download) => downloads.push(download.suggestedFilename()));
  await page.keyboard.press("Control+a");
  await app.button("Other exports").click();
  await page.getByRole("button", { name: /^Animated GIF/ }).click();
  await expect(page.getByText("Making the GIF")).toBeVisible();
  await page.keyboard.press("Escape");
  await expect(page.getByText("Making the GIF")).toHaveCount(0);
  await expect(app.button("Rotate")).toBeEnabled();
  await app.savedWorld();
  expect(downloads).toEqual(["big-0.dat"]);
});

test("a drag out of a dialog leaves it open, and a click outside closes it", async ({
  app,
  page,
}) => {
  await app.button("Markers, title and length").click();
  await page.getByLabel("Title", { exact: true }).hover();
  await page.mouse.down();
  await page.mouse.move(5, 300);
  await page.mouse.up();
  await expect(page.getByRole("dialog")).toBeVisible();
  await page.mouse.click(5, 300);
  await expect(page.getByRole("dialog")).toHaveCount(0);
});

test("a message goes with its cause", async ({ app, page }) => {
  const { drag, press } = await start(app);
  await app.open("worlds/badChar.txt");
  await expect(app.alert).toBeVisible();
  await app.goTo(9);
  await drag([0, 0]);
  await app.goTo(1);
  await drag([1, 0]);
  await press("Control+z");
  expect(await page.locator(".notice").count()).toBe(0);

  // It never repeats, so the seek cannot end by itself.
  await app.open("seeds.rle", "x = 4, y = 3, rule = B2/S\n2obo$o2bo$b2o!");
  await app.step.fill("1e9");
  await press("Enter", "g", "k", "Enter");
  await expect(app.alert).toContainText("Wait for the seek");
  await app.button("Cancel").click();
  await expect(app.alert).toHaveCount(0);
});

test("a world from a slow host shows its progress, and can be called off", async ({
  app,
  page,
}) => {
  await app.open(GRAIN);
  const held = [];
  await page.route("**/worlds/hourglass.txt*", (route) => held.push(route));
  await app.button("Worlds").click();
  await page.getByRole("button", { name: /^Hourglass/ }).click();
  await expect(page.getByText("Opening Hourglass")).toBeVisible();
  await app.button("Cancel").click();
  await app.idle();
  const arrived = page.waitForEvent("requestfinished");
  await held.at(-1).continue();
  await arrived;
  expect((await app.download("Save world")).name).toBe("oneGrain-0.txt");
});

test("recent work is in reach when the connection has dropped", async ({ app, page }) => {
  await page.route("**/teaching-*.js", (route) => route.abort());
  await app.open(GRAIN);
  await expect(await app.recentWork()).toHaveCount(1);
});
