// The Rules panel, and what follows from a change of rules.
import { writeFileSync } from "node:fs";
import { start, world } from "./draw-helpers.js";
import { expect, expectAccessible, plainFrame, test } from "./helpers.js";
import { rulesPanel, shipped, showRules } from "./rule-helpers.js";
import { drop } from "./teaching-helpers.js";

const FLOOR = "....../....../....../.o..#.";
const RISING = shipped("course").replace("below is empty", "above is empty");
const FLAMMABLE = "around is hot or blaze, 1 in 6: become ember";

/** The world file that the plain implementation makes of `text`. */
function plainly(text, steps) {
  const path = test.info().outputPath("plain.txt");
  writeFileSync(path, text);
  return plainFrame(path, steps);
}

test("a fire is rewound and given another rule, and both futures are exported", async ({
  app,
  openOffline,
}) => {
  const rows = [...Array(8).fill(".".repeat(24)), ...Array(7).fill("w".repeat(24)), "H".repeat(24)];
  const grid = (text) => text.split("\n").slice(2, 18).join("\n");
  const pyre = `16 24\n0\n${rows.join("\n")}\n${shipped("playground")}`;
  const fireproof = (text) => text.replace(FLAMMABLE, "around is ember: make ash");
  const exported = async () => [
    await app.download("Export replay"),
    await app.download("Other exports", "Plain replay"),
  ];
  const burnt = plainly(pyre, 200);
  const spared = plainly(fireproof(plainly(pyre, 12)), 188);
  expect([grid(burnt).includes("w"), grid(spared).includes("w".repeat(24))]).toEqual([false, true]);

  await app.open("burning.txt", pyre);
  await app.scrubTo(200);
  expect(await app.savedWorld()).toBe(burnt);
  const first = await exported();
  await app.scrubTo(12);
  const { write, editor } = await showRules(app);
  await write(fireproof(shipped("playground")));
  await editor.press("ControlOrMeta+Enter");
  await app.page.locator("#heading").getByText("burning.txt").click();
  await app.page.keyboard.type("spared\n");
  await app.scrubTo(200);
  expect(await app.savedWorld()).toBe(spared);
  const second = await exported();

  for (const [[live, plain], expected] of [
    [first, burnt],
    [second, spared],
  ]) {
    expect(plain.text).toContain(grid(expected));
    await app.open("expected.txt", expected);
    const model = await openOffline((await app.download("Export replay")).path);
    const replay = await openOffline(live.path);
    await Promise.all([model.idle(), replay.scrubTo(200)]);
    expect(await replay.cellColours(16, 24)).toEqual(await model.cellColours(16, 24));
    await app.open(plain.path);
    await app.scrubTo(200);
    expect(await app.savedWorld()).toBe(expected);
  }
});

test("a fault has its line and column, and leaves the world as it was", async ({ app, page }) => {
  const { shows } = await start(app, world(FLOOR));
  const { write, editor, report } = await showRules(app);
  await expect(editor).toContainText("below is water: swap");
  await write(RISING.replace("above", "abov"));
  await expect(report).toContainText(/line 7, column 3/i);
  await expect(report).toContainText('did you mean "above"');
  await expectAccessible(page);
  await app.button("Apply").click();
  await expect(app.alert).toContainText("Could not change the rules");
  await shows(FLOOR);
  await expect(app.button("Undo")).toBeDisabled();

  await app.open("bad.rules", "rulebook Bad\nmaterial empty .\nmaterial sand\n");
  await expect(app.alert).toContainText(/line 3, column 14/i);
  await shows(FLOOR);
});

test("a change is undone, and the panel and the palette follow the step", async ({ app }) => {
  const { shows } = await start(app, world(FLOOR));
  await app.scrubTo(5);
  const { write, editor } = await showRules(app);
  await write(shipped("oil"));
  await app.button("Apply").dblclick();
  await expect(app.button("Oil")).toBeVisible();
  await app.scrubTo(4);
  await expect(editor).toContainText("rulebook Course");
  await expect(app.button("Oil")).toBeHidden();
  await app.scrubTo(9);
  await expect(editor).toContainText("rulebook Oil");
  await app.button("Undo").click();
  await expect(editor).toContainText("rulebook Course");
  await expect(app.button("Undo")).toBeDisabled();
  await shows(FLOOR);
});

test("words and materials are completed", async ({ app, page }) => {
  await start(app);
  const { editor } = await showRules(app);
  await editor.press("ControlOrMeta+End");
  await page.keyboard.type("above-o");
  await page.getByRole("option", { name: "above-other-side" }).click();
  await page.keyboard.type(" is wal");
  await page.getByRole("option", { name: "wall" }).click();
  await expect(editor).toContainText("above-other-side is wall");
});

test("a draft and applied rules outlive a reload, and a link has the rules", async ({
  app,
  context,
  newTab,
}) => {
  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  await start(app, world(FLOOR));
  const { write } = await showRules(app);
  await write(RISING);
  await app.button("Apply").click();
  await write(`${RISING}// half a thought`);
  await app.reload();
  await expect((await rulesPanel(app)).editor).toContainText("half a thought");

  await app.button("Other exports").click();
  await app.page.getByRole("button", { name: /^Copy link/ }).click();
  await expect(app.page.getByText(/copied/i)).toBeVisible();
  const other = await newTab({
    url: await app.page.evaluate(() => navigator.clipboard.readText()),
  });
  await other.scrubTo(1);
  expect(await other.savedWorld()).toBe(`${world("....../....../.o..../....#.")}seed 1\n${RISING}`);
});

test("rulebooks open and save as files, alone or with a world", async ({ app }) => {
  await start(app, world(FLOOR));
  await app.open("up.rules", RISING.replaceAll("\n", "\r\n"));
  await rulesPanel(app);
  expect(await app.download("Save rules")).toMatchObject({ name: "Course.rules", text: RISING });

  const slick = world("%...../....../....../......");
  await drop(app, { "slick.txt": slick, "oil.rules": shipped("oil") });
  expect(await app.savedWorld()).toBe(`${slick}seed 0\n${shipped("oil")}`);
});

test("a material shows its rules, and Explain leads to the line", async ({ app, page }) => {
  const { drag } = await start(app, world("o...../~...../######/######") + shipped("oil"));
  await app.button("Explain a cell").click();
  await drag([0, 1]);
  const line = shipped("oil").split("\n").indexOf("  right is empty: swap") + 1;
  await app.button(`Show line ${line}`).click();
  await expect(page.locator(".chosen")).toHaveText(["right is empty: swap"]);
  await app.button("Oil").click();
  await expect(page.locator(".chosen").first()).toContainText("material oil");
});

test("the hand-out is all that is printed, and its names stay text", async ({ app, page }) => {
  await start(app);
  await (await showRules(app)).write(shipped("coin-toss").replace("Coin toss", "<i>Toss</i>"));
  await app.button("Other rulebooks").click();
  await page.getByRole("button", { name: /^Hand-out/ }).click();
  const handout = page.getByRole("dialog");
  await expect(handout.getByRole("heading", { name: "<i>Toss</i>" })).toBeVisible();
  await expect(handout).toContainText("The chosen side is the right if dice is odd");
  await expectAccessible(page);
  await page.emulateMedia({ media: "print" });
  await expect(app.canvas).toBeHidden();
  await expect(handout.getByText("If the cell below is water, then swap")).toBeVisible();
});
