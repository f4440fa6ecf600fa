import { readFile } from "node:fs/promises";
import { expect, expectAccessible, test } from "./helpers.js";
import { drop, PASSING, panelOf, REPLAY, WORLD } from "./teaching-helpers.js";

test("dropping a world and a replay names the mistake", async ({ app, page }) => {
  await drop(app, { "replay.html": REPLAY, "mine.txt": WORLD });
  const panel = panelOf(page);
  await expect(panel.getByRole("term")).toHaveText(["top-down-scan"]);
  await expect(panel).toContainText("Step 1, row 3, column 0: expected empty, found sand");
  await expect(panel).toContainText("At row 0, column 0, rule 1 should have fired");
  await expect(app.step).toHaveValue("1");
  await expect(page.locator(".differing path")).toHaveAttribute("d", "M1000.0 .5H2000.0");
  await expect(page).toHaveTitle("mine.txt · Sandbox");
  await expectAccessible(page);

  const theirs = () =>
    page.getByRole("img", { name: "Their frame" }).evaluate((canvas) => canvas.toDataURL());
  expect(await theirs()).not.toBe(await app.picture());
  await app.goTo(0);
  expect(await theirs()).toBe(await app.picture());
  await panel.getByLabel("Overlay").check();
  await expect(page.getByRole("img", { name: "Their frame" })).toHaveCount(0);
});

test("a hint withholds the right grid", async ({ app, page }) => {
  await drop(app, { "mine.txt": WORLD, "replay.html": REPLAY });
  const panel = panelOf(page);
  await panel.getByLabel("Hints only").check();
  await expect(panel).toContainText("Step 1, row 3, column 0 (");
  await expect(panel).toContainText("rule 1 should have fired");
  await expect(panel).not.toContainText(/expected/i);
  const colours = await app.cellColours(4, 3);
  expect(colours[3]).toEqual(colours[4]);
  expect(colours[9]).not.toEqual(colours[4]);
});

test("a pasted grid is a question until its length is given", async ({ app, page }) => {
  await app.open("mine.txt", WORLD);
  await app.button("Compare").click();
  await page.evaluate((text) => {
    const clipboardData = new DataTransfer();
    clipboardData.setData("text/plain", text);
    document.body.dispatchEvent(
      new ClipboardEvent("paste", { clipboardData, bubbles: true, cancelable: true }),
    );
  }, "4 3\n0\n...\n...\n...\no#~\n");
  const panel = panelOf(page);
  await expect(panel).toContainText("How many steps did the program take? The cells fit step 3");
  await expect(panel.locator(".verdict.right")).toHaveCount(0);
  await app.button("Give the length of the run").click();
  await page.keyboard.type("1\n");
  await expect(panel.getByRole("term")).toHaveText(["top-down-scan"]);
  await panel.getByLabel("Length of their run").fill("3");
  await page.keyboard.press("Enter");
  await expect(panel.locator(".verdict.right")).toContainText("The output matches step 3");
});

test("the output of another world is refused, and the world stays", async ({ app, page }) => {
  await drop(app, { "mine.txt": WORLD, "out.txt": PASSING });
  await expect(panelOf(page).getByRole("alert")).toContainText("expected the world's 4 × 3");
  expect(await app.savedWorld()).toBe(WORLD);
});

test("a badge applies the rubric while one draws", async ({ app, page }) => {
  await app.open("mine.txt", "3 8\n0\noooo....\n........\n######..\n");
  const badge = page.locator(".rubric");
  await expect(badge).toBeHidden();
  for (const key of ["3", "k", "Enter", "Enter"]) await page.keyboard.press(key);
  await expect(badge).toHaveText("Course rubric: too few walls");
  await expect(badge).toHaveAttribute("title", /expected at least 8, found 7/);
  for (const key of ["ArrowRight", "Enter", "Enter"]) await page.keyboard.press(key);
  await expect(badge).toHaveText("Meets the course rubric");
});

test("a comparison leaves the run and the tool as it found them", async ({ app, page }) => {
  await drop(app, { "out.txt": WORLD, "mine.txt": WORLD, "replay.html": REPLAY });
  await expect(app.timeline).toHaveAttribute("max", "2");
  await panelOf(page).getByRole("button", { name: "Close" }).click();
  await expect(app.timeline).toHaveAttribute("max", "600");
  await expect(app.button("Brush")).toHaveAttribute("aria-pressed", "true");
});

test("a lone grid leads to the step where the mistake began", async ({ app, page }) => {
  await drop(app, { "mine.txt": WORLD, "mine_out.txt": "4 3\n0\n...\n...\n...\no#~\n" });
  const panel = panelOf(page);
  await panel.getByLabel("Length of their run").fill("2");
  await page.keyboard.press("Enter");
  await expect(panel.getByRole("heading", { level: 3 })).toHaveText([
    /^Where it began, if the cause is top-down-scan/,
    "Consistent with",
    /^What it led to/,
  ]);
  await expect(app.step).toHaveValue("1");
  await expect(page.locator(".twin")).toHaveAttribute("data-caption", "With top-down-scan");
});

test("a terminal capture is replayed, and its closing line checked", async ({ app, page }) => {
  const read = (name) => readFile(`crates/core/tests/teaching/captures/${name}`, "utf8");
  const [board, capture] = await Promise.all(["board.dat", "xterm-24x80.out"].map(read));
  await drop(app, { "board.dat": board, "run.log": capture });
  await expect(panelOf(page)).toContainText("The output matches steps 0 to 20");
  await drop(app, { "run.log": capture.replace(/20 steps.*/, "No More Changes, Game Ended") });
  await expect(panelOf(page).getByRole("term")).toHaveText(["ends-early"]);
});

test("explaining a cell keeps the comparison", async ({ app, page }) => {
  await drop(app, { "mine.txt": WORLD, "replay.html": REPLAY });
  await app.goTo(0);
  const explain = page.getByRole("region", { name: "Explain" });
  for (const key of ["p", "k", "Enter"]) await page.keyboard.press(key);
  await expect(explain).toContainText("Theirs differs from it at step 1.");
  await expect(page.getByRole("img", { name: "Their frame" })).toBeVisible();
  await explain.getByRole("button", { name: "Close" }).click();
  await expect(panelOf(page).getByRole("term")).toHaveText(["top-down-scan"]);

  await panelOf(page).getByLabel("Hints only").check();
  await app.goTo(1);
  const theirs = await app.cellColours(4, 3);
  await app.canvas.click();
  await expect(explain).toBeVisible();
  await app.button("Compare").click();
  await expect(panelOf(page)).toBeVisible();
  expect(await app.cellColours(4, 3)).toEqual(theirs);

  await app.canvas.click();
  await expect(explain).toBeVisible();
  await app.open("other.txt", PASSING);
  await expect(page.locator(".panel")).toBeHidden();
});
