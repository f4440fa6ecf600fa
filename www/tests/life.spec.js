// Life patterns: how they arrive, their rule and grid, and what the page says of them.
import { gzipSync } from "node:zlib";
import { expect, test } from "./helpers.js";
import { alive, cellsOfRle, changeRule, GLIDER, note, paste } from "./life-helpers.js";

for (const [kind, text] of [
  ["RLE with a header", "x = 3, y = 3, rule = B3/S23\nbo$2bo$3o!"],
  ["RLE without one", "bo$2bo$3o!"],
  ["indented RLE from a forum", "  #C a glider\r\n  x = 3, y = 3, rule = Life\r\n  bo$2bo$3o!\r\n"],
  ["plaintext", "!Name: Glider\n.O.\n..O\nOOO\n"],
  ["a bare picture", ".O.\n..O\nOOO"],
  ["an apgcode", "xq4_153"],
]) {
  test(`pasted ${kind} opens, over sand or over another pattern`, async ({ app }) => {
    for (const before of ["worlds/oneGrain.txt", "worlds/gosperGun.rle"]) {
      await app.open(before);
      await paste(app, text);
      await expect(app.heading).toContainText("B3/S23 · unbounded");
      await expect(alive(app)).toHaveText("5");
      await expect(note(app)).toContainText("c/4 diagonal");
    }
  });
}

test("a pattern pasted into a world under construction joins it", async ({ app, page }) => {
  await app.open("block.rle", "2o$2o!");
  await app.canvas.click({ position: { x: 30, y: 30 } });
  await paste(app, GLIDER);
  await app.canvas.click({ position: { x: 200, y: 200 } });
  await expect(alive(app)).toHaveText("10");
  await expect(page.locator("#heading b")).toHaveText("block.rle");
});

test("a gzipped pattern opens by picker and by drop", async ({ app, page }) => {
  await app.open("glider.rle.gz", gzipSync(GLIDER));
  await expect(alive(app)).toHaveText("5");
  await page.evaluate(
    (bytes) => {
      const dataTransfer = new DataTransfer();
      dataTransfer.items.add(new File([Uint8Array.from(bytes)], "blinker.rle.gz"));
      document.dispatchEvent(new DragEvent("drop", { dataTransfer }));
    },
    [...gzipSync("3o!")],
  );
  await expect(alive(app)).toHaveText("3");
});

test("name, author, comments and generation are shown as text", async ({ app, page }) => {
  const notes = "#CXRLE Gen=1000\n#N <i>Tri\n#O A & B\n#C <script>one</script>\n#C two\n";
  await app.open("a.rle", `${notes}x = 3, y = 1\n3o!`);
  await app.goTo(7);
  await expect(page.locator("#heading b")).toHaveText("<i>Tri");
  await expect(page.locator(".readout")).toContainText("generation 1,007");
  await app.button("About this pattern").click();
  for (const text of ["<i>Tri", "A & B", "<script>one</script>\ntwo", "1,007"]) {
    expect(await page.getByRole("dialog").innerText()).toContain(text);
  }
});

for (const [rle, step, words] of [
  ["6bo$2o$bo3b3o!", 130, "Died at step 130"],
  ["2o$o!", 5, "Still from step 1"],
  ["2bo4bo$2ob4ob2o$2bo4bo!", 0, "Period 15 from step 0"],
  [GLIDER, "1e18", "Travels at c/4 diagonal: (1, 1) in period 4, from step 0"],
  ["bo2bo$o$o3bo$4o!", 0, "Travels at c/2 orthogonal: (-2, 0) in period 4, from step 0"],
]) {
  test(`the note says "${words}"`, async ({ app }) => {
    await app.open("a.rle", rle);
    await app.goTo(step);
    await expect(note(app)).toHaveText(words);
  });
}

test("a rule and a grid are one edit, at their step, that can be undone", async ({ app, page }) => {
  await app.open("glider.rle", GLIDER);
  await app.goTo(8);
  await changeRule(app, { rule: "23/36", grid: "Torus", rows: 10, cols: 12 });
  await expect(app.heading).toContainText("B36/S23 · 10 × 12 torus");
  const before = cellsOfRle(await app.savedWorld());
  await app.goTo(8 + 4 * 60 * 1e9);
  expect(cellsOfRle(await app.savedWorld())).toBe(before);
  await app.goTo(7);
  await expect(app.heading).toContainText("B3/S23 · unbounded");
  await app.goTo(9);
  await page.keyboard.press("Control+z");
  await expect(app.heading).toContainText("B3/S23 · unbounded");
  await page.keyboard.press("Control+Shift+z");
  await expect(app.heading).toContainText("B36/S23 · 10 × 12 torus");
});

test("a grid that is too small says what it dropped", async ({ app, page }) => {
  await app.open("row.rle", "10o!");
  await changeRule(app, { grid: "Plane", rows: 3, cols: 4 });
  await expect(alive(app)).toHaveText("4");
  await expect(page.locator(".notices")).toContainText("dropped: 6");
});

test("a rule that cannot be run is refused by name, and the list mends it", async ({
  app,
  page,
}) => {
  await app.open("glider.rle", GLIDER);
  await changeRule(app, { rule: "B2/S3L" });
  await expect(page.getByRole("dialog")).toContainText(/unsupported rule "B2\/S3L".*triangular/i);
  await page.getByLabel("Well-known").selectOption({ label: "Day & Night" });
  await app.button("Apply").click();
  await expect(app.heading).toContainText("B3678/S34678 · unbounded");
});

test("a rule typed with Golly's suffix sets the grid too", async ({ app }) => {
  await app.open("glider.rle", GLIDER);
  await changeRule(app, { rule: "b36s23:T40,30" });
  await expect(app.heading).toContainText("B36/S23 · 30 × 40 torus");
});

test("New makes an unbounded soup under any rule, with nothing to undo", async ({ app, page }) => {
  await app.button("New").click();
  for (const name of ["Life", "Unbounded", "Random", "Tiny"]) {
    await page.getByRole("radio", { name, exact: true }).check();
  }
  await page.getByLabel("Rule", { exact: true }).fill("highlife");
  await page.getByLabel("Alive %").fill("100");
  await app.button("Create").click();
  await expect(app.heading).toContainText("B36/S23 · unbounded");
  await expect(alive(app)).toHaveText("384");
  await expect(app.button("Undo")).toBeDisabled();
});

test("the source panel shows step 0, however large the pattern has grown", async ({
  app,
  page,
}) => {
  await app.open("worlds/gosperGun.rle");
  await app.goTo("1e9");
  await app.button("Source").click();
  const source = page.getByLabel("World as text");
  await expect(source).toHaveValue(/x = 36, y = 9/);
  await source.fill("x = 3, y = 1, rule = B36/S23\n3o!");
  await expect(alive(app)).toHaveText("3");
  await expect(app.heading).toContainText("B36/S23");
});

test("every format that is offered reads back as the same frame", async ({ app, page }) => {
  await app.open("worlds/gosperGun.rle");
  await app.goTo(100);
  const expected = cellsOfRle(await app.savedWorld());
  const files = [];
  for (const format of [/^RLE/, /^Plaintext/, /^Life 1.06/, /^Macrocell/]) {
    files.push(await app.download("Other formats", format));
  }
  for (const { path } of files) {
    await app.open(path);
    await expect(page.getByLabel("Step")).toHaveValue("0");
    expect(cellsOfRle(await app.savedWorld())).toBe(expected);
  }
});
