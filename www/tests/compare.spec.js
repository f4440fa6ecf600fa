import { mkdir, writeFile } from "node:fs/promises";
import { dirname, join } from "node:path";
import { expect, expectAccessible, test } from "./helpers.js";

const WORLD = "4 3\n0\no..\n...\n...\n.#~\n";
/** What a program that scans from the top makes of it in two steps. */
const REPLAY = `<html><script>document.title = "ran"</script><pre>
4 3 3
o..\n...\n...\n.#~
...\n...\n...\no#~
...\n...\n...\no#~
</pre></html>`;
const PASSING = "2 8\n0\noo~~....\n########\n";

async function drop(app, files) {
  const dataTransfer = await app.page.evaluateHandle((files) => {
    const transfer = new DataTransfer();
    for (const [name, text] of files) transfer.items.add(new File([text], name));
    return transfer;
  }, Object.entries(files));
  await app.page.dispatchEvent("body", "drop", { dataTransfer });
  await app.idle();
}

const panelOf = (page) => page.getByRole("region", { name: "Compare" });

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

test("a pasted grid is found at its step, or held to the length given", async ({ app, page }) => {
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
  await expect(panel).toContainText("The output matches step 3");
  await panel.getByLabel("Length of their run").fill("1");
  await page.keyboard.press("Enter");
  await expect(panel.getByRole("term")).toHaveText(["top-down-scan"]);
});

test("the output of another world is refused, and the world stays", async ({ app, page }) => {
  await drop(app, { "mine.txt": WORLD, "out.txt": PASSING });
  await expect(panelOf(page).getByRole("alert")).toContainText("expected the world's 4 × 3");
  expect(await app.savedWorld()).toBe(WORLD);
});

test("a class's folder is labelled, marked and gone through", async ({ app, page }) => {
  const folder = test.info().outputPath("class");
  const files = {
    "s10/mine.txt": PASSING,
    "s2/mine.txt": WORLD,
    "s2/main.c": "int main;",
    "s2/out.txt": WORLD,
    "s2/replay.html": REPLAY,
    "s3/mine.txt": "2 2\n0\n.O\n..\n",
    "s4 <b>/mine.txt": `\ufeff${PASSING}`,
  };
  for (const [path, text] of Object.entries(files)) {
    await mkdir(dirname(join(folder, path)), { recursive: true });
    await writeFile(join(folder, path), text);
  }
  await app.button("Worlds").click();
  await page.getByLabel("Choose a class's folder").setInputFiles(folder);
  const dialog = page.getByRole("dialog", { name: "Submissions" });
  await expect(dialog.getByRole("status")).toHaveText("1 of 4 meet the rubric.");
  await expect(dialog.locator(".card")).toHaveText([
    /^s2 too few walls.*too few grains/,
    /^s3 line 3: unknown character/,
    /^s4 <b> .*byte-order mark/,
    "s10 Meets the rubric",
  ]);
  await expectAccessible(page);

  await app.button("Present").click();
  await expect(app.button("1 of 4 · s2")).toBeVisible();
  await expect(page.getByRole("toolbar", { name: "Tools" })).toBeHidden();
  await app.button("Next submission").click();
  await expect(app.alert).toContainText("Could not open s3");
  await page.keyboard.press("PageDown");
  await expect(app.button("3 of 4 · s4 <b>")).toBeVisible();
  await expect(app.alert).toHaveCount(0);
});

test("two worlds are a class, not a comparison", async ({ app, page }) => {
  await drop(app, { "a.txt": WORLD, "b.txt": WORLD });
  await expect(page.getByRole("dialog").locator(".card b")).toHaveText(["a.txt", "b.txt"]);
  await app.button("Check b.txt as the output of a.txt").click();
  await expect(panelOf(page)).toContainText("matches step 0");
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
