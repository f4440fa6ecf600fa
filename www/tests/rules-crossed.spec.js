// Rulebooks, together with the features that were there before them.
import { BLANK, start, world } from "./draw-helpers.js";
import { expect, test } from "./helpers.js";
import { rulesPanel, shipped, showRules } from "./rule-helpers.js";
import { drop, panelOf } from "./teaching-helpers.js";

const OIL = shipped("oil");
const SLICK = "....../....../....../%%%o##";

test("a piece is pasted by its materials' names, or refused by one", async ({ app, context }) => {
  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  const { press } = await start(app, world(SLICK) + OIL);
  await press("v", "ControlOrMeta+a", "ControlOrMeta+c");
  await start(app);
  await press("ControlOrMeta+v");
  await expect(app.alert).toContainText("There is no oil in this world");

  await start(app, world(BLANK) + OIL.replace("oil %", "tar t\nmaterial oil O"));
  await press("ControlOrMeta+v", "Enter");
  expect(await app.savedWorld()).toContain("\nOOOo##\n");
});

test("a word that is selected in the editor is not cut in place of cells", async ({ app }) => {
  await start(app, world(SLICK) + OIL);
  const { editor } = await showRules(app);
  await editor.getByText("habit").dblclick();
  await app.button("Select").click();
  await app.canvas.click();
  for (const key of ["ControlOrMeta+a", "ControlOrMeta+x"]) await app.page.keyboard.press(key);
  expect(await app.savedWorld()).toBe(`${world(BLANK)}seed 0\n${OIL}`);
  await expect(app.button("Apply")).toBeDisabled();
});

test("rules that drawing in the past replaces are kept as a draft", async ({ app, page }) => {
  const { drag } = await start(app);
  await app.scrubTo(9);
  await (await showRules(app)).write(OIL);
  await app.button("Apply").click();
  await app.button("Oil").click();
  await app.scrubTo(0);
  await app.scrubTo(9);
  await expect(app.button("Oil")).toHaveAttribute("aria-pressed", "true");
  await app.button("Rules").click();
  await app.scrubTo(0);
  await drag([1, 1]);
  await expect(page.getByText("a change of rules among them")).toBeVisible();
  await app.reload();
  await expect((await rulesPanel(app)).editor).toContainText("rulebook Oil");
  await expect(app.button("Apply")).toBeEnabled();
});

test("a rulebook's file leaves a draft, which is no part of the next world", async ({ app }) => {
  await start(app);
  const { write, editor } = await showRules(app);
  await write("rulebook Half-done");
  await app.open("oil.rules", OIL);
  await expect(app.button("Oil")).toBeVisible();
  await expect(editor).toHaveText("rulebook Half-done");
  await start(app);
  await showRules(app);
  await editor.press("ControlOrMeta+z");
  await expect(editor).toContainText("rulebook Course");
});

test("Enter leaves a name that is yet to be defined", async ({ app, page }) => {
  await start(app, world(BLANK) + shipped("playground"));
  const { editor } = await showRules(app);
  await editor.press("ControlOrMeta+End");
  await page.keyboard.type("1 in 9: become r");
  await expect(page.getByRole("option", { name: "rust" })).toBeVisible();
  await page.keyboard.type("ain");
  await expect(page.getByRole("listbox")).toBeHidden();
  await page.keyboard.press("Enter");
  await expect(editor).toContainText("become rain");
});

test("a rulebook that comes after the output is the one that it is judged by", async ({ app }) => {
  const rising = shipped("course").replace("below is empty", "above is empty");
  const replay = "<pre>\n2 1 3\n.\no\no\n.\no\n.\n</pre>";
  await drop(app, { "mine.txt": "2 1\n0\n.\no\n", "replay.html": replay });
  await expect(panelOf(app.page)).toContainText("differs");
  await drop(app, { "up.rules": rising });
  await app.compareWith(replay);
  await expect(panelOf(app.page)).toContainText("matches");
});

test("a world is read under the rulebook before it, beside it, or of its class", async ({
  app,
}) => {
  await app.open("oil.rules", OIL);
  await app.open("slick.txt", world(SLICK));
  await expect(app.alert).toContainText("needs a rulebook");
  await app.button("Try it under Oil").click();
  await expect(app.heading).toContainText("slick.txt");

  await drop(app, { "other.txt": world(SLICK), "oil.txt": OIL });
  await expect(app.heading).toContainText("other.txt");
  await drop(app, { "a.txt": world(SLICK), "b.txt": world(SLICK), "c.txt": "?", "oil.rules": OIL });
  await expect(app.page.getByRole("dialog")).toContainText("2 of 3 open. They are read under");
});

for (const [width, height] of [
  [390, 750],
  [750, 390],
  [390, 420],
]) {
  test(`the editor has six lines or more at ${width} by ${height}`, async ({ app, page }) => {
    await page.setViewportSize({ width, height });
    const { panel, report } = await showRules(app);
    expect((await panel.locator(".code").boundingBox()).height).toBeGreaterThan(6 * 19);
    for (const part of [report, app.button("Apply")])
      await expect(part).toBeInViewport({ ratio: 1 });
  });
}
