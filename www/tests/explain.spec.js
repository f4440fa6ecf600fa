import { expect, test } from "./helpers.js";

const LEDGE = "3 4\n0\n.o..\n.#~.\n####\n";

/** Picks a cell of a world that is wholly in sight. */
async function pick(app, [rows, cols], row, col) {
  await app.button("Explain a cell").click();
  const { x, y, width, height } = await app.worldBox();
  const position = { x: x + ((col + 0.5) * width) / cols, y: y + ((row + 0.5) * height) / rows };
  await app.canvas.click({ position });
  return app.page.getByRole("region", { name: "Explain" });
}

test("a grain's rules are listed with why each fails or fires", async ({ app }) => {
  await app.open("ledge.txt", LEDGE);
  const panel = await pick(app, [3, 4], 0, 1);
  await expect(panel).toContainText(
    "The sand at row 0, column 1 moves to row 1, column 0, by rule 3.",
  );
  await expect(panel.locator("li small")).toHaveText([
    "Fails: it holds a wall",
    "Fails: it holds a wall",
    "Fires: it is empty",
    "Not reached",
    "Not reached",
  ]);
  await app.goTo(1);
  await expect(panel).toContainText("row 0, column 1 is empty");
  await app.goTo(0);
  expect(await app.savedWorld()).toBe(LEDGE);
});

test("a step is walked turn by turn, on the grid as the scan finds it", async ({ app }) => {
  await app.open("ledge.txt", LEDGE);
  const panel = await pick(app, [3, 4], 2, 0);
  await app.button("First").click();
  await expect(panel).toContainText("The water at row 1, column 2 moves to row 1, column 3");
  const before = await app.cellColours(3, 4);
  await app.button("Next turn").click();
  await expect(panel).toContainText("The sand at row 0, column 1");
  const during = await app.cellColours(3, 4);
  expect([during[6], during[1]]).toEqual([before[7], before[1]]);
  await app.button("Next turn").click();
  await expect(app.step).toHaveValue("1");
  await expect(panel).toContainText("The sand at row 1, column 0 stays");
});

test("a grain is followed through time", async ({ app }) => {
  await app.open("worlds/oneGrain.txt");
  await app.goTo(3);
  const panel = await pick(app, [16, 9], 4, 4);
  await panel.getByLabel("Follow this grain").check();
  await expect(panel).toContainText("from step 0 to step 600");
  await app.goTo(9);
  await expect(panel).toContainText("The sand at row 10, column 4");
});

test("a Life cell is explained by keyboard", async ({ app, page }) => {
  await app.open("row.dat", "3 3\n1 1 1\n0 0 0\n0 0 0\n");
  for (const key of ["p", "k", "Enter"]) await page.keyboard.press(key);
  const panel = page.getByRole("region", { name: "Explain" });
  await expect(panel).toContainText("has 3 live neighbours, so it is born");
  await expect(panel.locator('[data-fired="true"]')).toContainText("a dead cell with exactly 3");
});

test("a next frame that is not the rules' own is noted", async ({ app }) => {
  await app.open("theirs.html", "<html><pre>\n3 1 3\no\n.\n.\n.\n.\no\n.\n.\no\n</pre></html>");
  const panel = await pick(app, [3, 1], 0, 0);
  await expect(panel).toContainText("moves to row 1, column 0");
  await expect(panel).toContainText("another program's replay. In it, row 1, column 0 is empty.");
  await app.goTo(1);
  await expect(panel).not.toContainText("replay");
});
