// The engine's first piece plays the course's sand alone. A call into the rest would be a crash.
import { expect, Sandbox, test } from "./helpers.js";

const REST = /engine-rest.*\.wasm$/;

test("all of the first screen works without the rest", async ({ page, context, openOffline }) => {
  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  await page.route(REST, (route) => route.abort());
  const app = await new Sandbox(page).visit();
  await app.goTo(1e6);
  await app.scrubTo(40);
  const { x, y, width, height } = await app.canvas.boundingBox();
  await app.canvas.focus();
  const clipboard = ["x", "v"].map((key) => `ControlOrMeta+${key}`);
  for (const key of ["b", "l", "r", "g", "t", "v", ...clipboard, "q", "m", "-", "+"]) {
    await page.keyboard.press(key);
    await page.mouse.move(x + width / 3, y + height / 3);
    await page.mouse.down();
    await page.mouse.move(x + width / 2, y + height / 2, { steps: 3 });
    await page.mouse.up();
  }
  for (const name of ["Undo", "Redo"]) await app.button(name).click();
  await app.savedWorld();
  await app.savedRecording();
  const { path, text } = await app.download("Export replay");
  await expect(app.alert).toHaveCount(0);
  expect(app.faults).toEqual([]);

  expect(text).not.toContain('id="sandbox-rest"');
  const replay = await openOffline(path);
  await replay.scrubTo(600);
  await expect(replay.step).toHaveValue("600");
});

test("if the rest does not load, that is said, and the next try fetches it", async ({ page }) => {
  await page.route(REST, (route) => route.fulfill({ body: "<p>Please log in" }));
  const app = await new Sandbox(page).visit();
  await app.open("blinker.rle", "3o!");
  await expect(app.alert).toContainText("did not load");
  await page.unroute(REST);
  await app.open("blinker.rle", "3o!");
  await expect(app.heading).toContainText("blinker");
  expect(app.faults).toEqual([]);
});

test("the form for a new world, which reads Life's rules, waits for the rest", async ({ page }) => {
  await page.route(REST, (route) => route.abort());
  const app = await new Sandbox(page).visit();
  await app.button("New").click();
  await expect(app.alert).toContainText("did not load");
  await page.unroute(REST);
  await app.button("New").click();
  await page.getByRole("radio", { name: "Life", exact: true }).check();
  await page.getByLabel("Rule", { exact: true }).fill("B36/S23");
  await expect(page.getByRole("dialog")).toContainText("HighLife");
  expect(app.faults).toEqual([]);
});
