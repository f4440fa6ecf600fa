// Life beyond B/S rules, planes and tori: all that the page does with Life, it does with these.
import { readFileSync } from "node:fs";
import { expect, expectAccessible, test } from "./helpers.js";
import { alive, cellsOfRle, changeRule, GLIDER, note } from "./life-helpers.js";

const GALLERY = JSON.parse(readFileSync("worlds/gallery.json", "utf8"));
const reading = (page) => page.getByRole("dialog").locator(".reading").first();

async function clickCell(app, [rows, cols], row, col) {
  const { x, y, width, height } = await app.worldBox();
  const position = { x: x + ((col + 0.5) * width) / cols, y: y + ((row + 0.5) * height) / rows };
  await app.canvas.click({ position });
}

for (const { file, title } of GALLERY.filter(({ shelf }) => shelf === "families")) {
  test(`${file} scrubs, and is the same in a replay and after a reload`, async ({
    app,
    page,
    openOffline,
  }) => {
    await app.button("Worlds").click();
    await page.getByRole("dialog").getByText(title, { exact: true }).click();
    await expect(app.heading).toContainText(title);
    await app.goTo(37);
    const [frame, counts] = [await app.savedWorld(), await page.locator(".counts").innerText()];
    await app.goTo(200);
    await app.scrubTo(37);
    expect(await app.savedWorld()).toBe(frame);

    const replay = await openOffline((await app.download("Export replay")).path);
    await replay.goTo(37);
    await expect(replay.page.locator(".counts")).toHaveText(counts, { useInnerText: true });
    await app.open(`worlds/${file}`);
    await app.goTo(37);
    await app.reload();
    expect(await app.savedWorld()).toBe(frame);
    await expect(app.alert).toHaveCount(0);
  });
}

test("the dialog takes any spelling, and shows the usual one", async ({ app, page }) => {
  await app.open("glider.rle", GLIDER);
  await app.button("Rule and grid").click();
  for (const [typed, usual] of [
    ["b2-a_s12", "B2-a/S12"],
    ["B2/S345/C4", "345/2/4"],
    ["5,34,45,34,58", "R5,C0,M1,S34..58,B34..45,NM"],
    ["lifehistory", "LifeHistory"],
    ["wireworld", "WireWorld"],
  ]) {
    await page.getByLabel("Rule", { exact: true }).fill(typed);
    await expect(reading(page)).toContainText(`${usual} · `);
  }
  await expectAccessible(page);
});

test("every well-known rule can be picked and run", async ({ app, page }) => {
  await app.open("glider.rle", GLIDER);
  await app.button("Rule and grid").click();
  const list = page.getByLabel("Well-known");
  const options = list.locator("optgroup option:last-child");
  const rules = await options.evaluateAll((all) => all.map(({ value }) => value));
  expect(rules.length).toBeGreaterThan(8);
  await page.keyboard.press("Escape");
  for (const [index, rule] of rules.entries()) {
    await app.button("Rule and grid").click();
    await list.selectOption(rule);
    await app.button("Apply").click();
    await app.goTo(index + 1);
    await expect(app.heading).toContainText(rule.slice(0, 30));
  }
  await expect(app.alert).toHaveCount(0);
});

test("a rule that is too large is refused with its limit", async ({ app, page }) => {
  await app.open("glider.rle", GLIDER);
  await changeRule(app, { rule: "R501,C2,S2,B3" });
  await expect(reading(page)).toContainText("limit of 500");
});

test("a Klein bottle is picked from the list, and mirrors a glider", async ({ app, page }) => {
  await app.open("glider.rle", "x = 3, y = 3, rule = B3/S23:T10,10\nbo$2bo$3o!");
  await expect(note(app)).not.toContainText("Period 80");
  await app.button("Rule and grid").click();
  await page.getByRole("radio", { name: "Other" }).check();
  await page.getByLabel("Shape").selectOption("Klein bottle");
  await expect(page.getByLabel("Grid, as in Golly")).toHaveValue("K10*,10");
  await app.button("Apply").click();
  await expect(app.heading).toContainText("Klein bottle");
  await app.goTo("1e12");
  await expect(alive(app)).toHaveText("5");
  await expect(note(app)).toContainText("Period 80");
});

test("every state of a table is drawn by its name, and explained", async ({ app, page }) => {
  await app.open("wire.rle", "x = 3, y = 3, rule = WireWorld:P3,3\n!");
  for (const [col, name] of ["Electron tail", "Electron head", "Wire"].entries()) {
    await app.button(name).click();
    await clickCell(app, [3, 3], 1, col);
  }
  expect(cellsOfRle(await app.savedWorld())).toBe("BAC!");
  expect((await app.cellColours(3, 3))[4]).toEqual([40, 140, 255]);
  await app.button("Explain a cell").click();
  await clickCell(app, [3, 3], 1, 2);
  await expect(page.getByRole("region", { name: "Explain" })).toContainText("electron head");
});

test("the last of 256 states is drawn, and travels in a link", async ({ app, page, newTab }) => {
  await page.context().grantPermissions(["clipboard-read", "clipboard-write"]);
  await app.open("slow.rle", "x = 3, y = 3, rule = 23/3/256:P3,3\n!");
  await page.locator(".elements button:not(.eraser)").last().click();
  await clickCell(app, [3, 3], 1, 1);
  await app.button("Other exports").click();
  await page.getByRole("button", { name: /^Copy link/ }).click();
  await expect(page.getByText("Link copied")).toBeVisible();
  const friend = await newTab({ url: await page.evaluate(() => navigator.clipboard.readText()) });
  expect(cellsOfRle(await friend.savedWorld())).toBe("yO!");
});

test("a click in a hexagon's corner draws the cell that is shown there", async ({ app }) => {
  await app.open("comb.rle", "x = 3, y = 3, rule = B2/S34H:P3,3\n!");
  const { width, height } = await app.canvas.boundingBox();
  const [x, y] = [width / 2, height / 2];
  await app.canvas.click({ position: { x, y } });
  // This is in the middle cell's square, but in the hexagon to its right.
  await app.canvas.click({ position: { x: x + 0.13 * height, y: y - 0.1 * height } });
  expect(cellsOfRle(await app.savedWorld())).toBe("2o!");
});

test("a format of two states warns of History's marks, and offers RLE", async ({ app }) => {
  await app.open("marked.rle", "x = 3, y = 2, rule = LifeHistory\n3C$.D!");
  await expect(app.page.locator(".counts")).toContainText("marked alive 3");
  expect((await app.download("Other formats", /^Plaintext/)).text).toContain("OOO");
  await expect(app.alert).toContainText("marks");
  expect(cellsOfRle((await app.download("Save as RLE")).text)).toBe("3C$.D!");
});

async function selectAllAndPress(app, ...keys) {
  await app.canvas.focus();
  for (const key of ["v", "Control+a", ...keys]) await app.page.keyboard.press(key);
}

test("a glider in a tube travels as far as any step takes it", async ({ app }) => {
  await app.open("tube.rle", GLIDER.replace("B3/S23", "B3/S23:T0,8"));
  await app.goTo("1e12");
  await expect(note(app)).toContainText("Travels");
  expect(await app.savedWorld()).toContain("Pos=249999999999,-1");
});

test("a turn keeps a selection inside a tube", async ({ app }) => {
  await app.open("row.rle", "#CXRLE Pos=-3,-4\nx = 7, y = 1, rule = B3/S23:T0,8\n7o!");
  await selectAllAndPress(app, "q", "Enter");
  expect(cellsOfRle(await app.savedWorld())).toBe("o$o$o$o$o$o$o!");
});

test("hexagons turn by sixths, and flip as hexagons", async ({ app }) => {
  const rhombus = "x = 3, y = 2, rule = B2/S34H\n2o$b2o!";
  for (const [keys, cells] of [
    ["x", "2o$2o!"],
    ["y", "2o$2o!"],
    ["q", "o$2o$bo!"],
    ["qqq", "2o$b2o!"],
  ]) {
    await app.open("rhombus.rle", rhombus);
    await selectAllAndPress(app, ...keys, "Enter");
    expect(cellsOfRle(await app.savedWorld()), keys).toBe(cells);
  }
});

test("cells that are copied under another rule are pasted without their marks", async ({
  app,
  page,
}) => {
  await page.context().grantPermissions(["clipboard-read", "clipboard-write"]);
  await app.open("marked.rle", "x = 5, y = 1, rule = LifeHistory\nACBDE!");
  await selectAllAndPress(app, "Control+c");
  await app.open("blank.rle", "x = 0, y = 0, rule = B3/S23\n!");
  await app.canvas.focus();
  for (const key of ["v", "Control+v", "Enter"]) await page.keyboard.press(key);
  expect(cellsOfRle(await app.savedWorld())).toBe("2o2bo!");
});

test("a plain replay has each rule's colours while that rule holds", async ({
  app,
  openOffline,
}) => {
  await app.open("wire.rle", "x = 1, y = 1, rule = WireWorld:P1,1\nC!");
  const [wire] = await app.cellColours(1, 1);
  await app.goTo(2);
  await changeRule(app, { rule: "B/S012345678History" });
  await app.goTo(3);
  const [later] = await app.cellColours(1, 1);
  expect(later).not.toEqual(wire);
  const replay = await openOffline((await app.download("Other exports", /^Plain replay/)).path);
  for (const [step, colour] of [
    [3, later],
    [1, wire],
  ]) {
    await replay.timeline.fill(`${step}`);
    expect(await replay.cellColours(1, 1)).toEqual([colour]);
  }
});

test("hexagons turn where they are, and a turn that drops some says so", async ({ app, page }) => {
  await app.open("corner.rle", "#CXRLE Pos=-15,-15\nx = 3, y = 2, rule = B2/S34H:T30,30\n3o$o!");
  const before = await app.savedWorld();
  await selectAllAndPress(app, ..."xxqqqqqq", "Enter");
  expect(await app.savedWorld()).toBe(before);
  await expect(page.getByText("no longer fits")).toHaveCount(0);
  await app.open("full.rle", "x = 3, y = 3, rule = B2/S34H:T3,3\n3o$3o$3o!");
  await selectAllAndPress(app, "x");
  await expect(page.getByText("no longer fits")).toBeVisible();
});

test("a world that empties under a blinking background has died", async ({ app }) => {
  await app.open("row.rle", "x = 3, y = 1, rule = B017/S1\n3o!");
  await app.goTo(400);
  await expect(note(app)).toHaveText("Died at step 2");
});
