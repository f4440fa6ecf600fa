import { mkdir, writeFile } from "node:fs/promises";
import { dirname, join } from "node:path";
import { expect, expectAccessible, test } from "./helpers.js";
import { drop, PASSING, panelOf, REPLAY, WORLD } from "./teaching-helpers.js";

const DOCUMENT = "PK\x03\x04\x14\0\0\0";

/** Writes the files, chooses their folder, and gives the dialog. */
async function chooseClass(app, files) {
  const folder = test.info().outputPath("class");
  for (const [path, text] of Object.entries(files)) {
    await mkdir(dirname(join(folder, path)), { recursive: true });
    await writeFile(join(folder, path), text);
  }
  await app.button("Worlds").click();
  await app.page.getByLabel("Choose a class's folder").setInputFiles(folder);
  return app.page.getByRole("dialog", { name: "Submissions" });
}

test("a class's folder is labelled, marked and gone through", async ({ app, page }) => {
  const dialog = await chooseClass(app, {
    "s10/mine.txt": PASSING,
    "s2/mine.txt": WORLD,
    "s2/main.c": "int main;",
    "s2/out.txt": WORLD,
    "s2/replay.html": REPLAY,
    "s3/mine.txt": "2 2\n0\n.O\n..\n",
    "s4 <b>/mine.txt": `\ufeff${PASSING}`,
  });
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
  await expect(panelOf(page)).toContainText("fit step 0, but that is a guess");
});

test("every student has a card and a mark, and every other file is listed", async ({ app }) => {
  const dialog = await chooseClass(app, {
    "1001_mine.txt": PASSING,
    "1001_out.txt": WORLD,
    "1002_mine-final.txt": PASSING,
    "1003_mine.txt": WORLD,
    "1004_mine.txt": PASSING,
    "1005_mine.txt": "2 2\n1 1\n1 1\n",
    "1021_way_out.txt": PASSING,
    "1030_mine.docx": DOCUMENT,
    "late.zip": DOCUMENT,
    "grades.csv": "name,mark",
    ".DS_Store": "",
  });
  await expect(dialog.getByRole("status")).toHaveText(
    "2 of 8 meet the rubric. 2 more would, but may be the wrong file. 1 file belongs to no student.",
  );
  await expect(dialog.locator(".card[data-passes]")).toHaveText([
    "1001 Meets the rubric",
    "1002 Would pass, if this is the submission mine-final.txt, not mine.txt",
    /^1003 too few walls/,
    "1004 Meets the rubric",
    /^1005 not a sand world/,
    "1021 Would pass, if this is the submission way_out.txt, not mine.txt",
    "1030 No mine.txt: found mine.docx",
    "late.zip late.zip is not a text file, so it is no world",
  ]);
  await dialog.getByText("4 other files are not marked").click();
  for (const name of ["1001_out.txt", "1030_mine.docx", "grades.csv", ".DS_Store"])
    await expect(dialog.locator("details")).toContainText(`class/${name}`);
  await expectAccessible(app.page);
});

test("sections and resubmissions hide no broken file", async ({ app }) => {
  const dialog = await chooseClass(app, {
    "am/a/mine.txt": PASSING,
    "am/b/mine.txt": WORLD,
    "late/c/mine.txt": PASSING,
    "late/c/Version 2/mine.txt": WORLD,
    "late/d/mine.docx": DOCUMENT,
    "late/d/hourglass.txt": PASSING,
  });
  await expect(dialog.getByRole("status")).toHaveText(
    "2 of 5 meet the rubric. 1 student has several cards.",
  );
  await expect(dialog.locator(".card")).toHaveText([
    "am/a Meets the rubric",
    /^am\/b too few walls/,
    "late/c (1) Meets the rubric One of 2: mine.txt",
    /^late\/c \(2\) too few walls.* One of 2: Version 2\/mine.txt$/,
    "late/d No mine.txt: found hourglass.txt, mine.docx",
  ]);
});

test("the teacher chooses which file is the submission", async ({ app }) => {
  const starters = (student) => ({ [`${student}/worlds/hourglass.txt`]: PASSING });
  const dialog = await chooseClass(app, {
    ...Object.assign(...["a", "b", "c"].map(starters)),
    "a/worlds/own.txt": PASSING,
    "b/worlds/own.txt": WORLD,
    "c/own.docx": DOCUMENT,
  });
  const chooser = dialog.getByLabel("Submission file");
  await expect(chooser).toHaveValue("own.txt");
  await expect(dialog.getByRole("status")).toHaveText("1 of 3 meet the rubric.");
  await expect(dialog.locator(".card").last()).toContainText("No own.txt: found own.docx");
  await chooser.selectOption("hourglass.txt");
  await expect(dialog.getByRole("status")).toHaveText("3 of 3 meet the rubric.");
  await chooser.selectOption("Every world file");
  await expect(dialog.getByRole("status")).toHaveText("4 of 5 meet the rubric.");
});

test("a broken submission takes the last one off the stage", async ({ app, page }) => {
  const files = {
    "a/mine.txt": PASSING,
    "b/mine.txt": "2 2\n0\n.O\n..\n",
    "c/mine.docx": DOCUMENT,
  };
  await chooseClass(app, files);
  await app.button("Present").click();
  for (const [key, label, problem] of [
    ["PageDown", "b", "unknown character"],
    ["PageUp", "c", "No mine.txt: found mine.docx"],
  ]) {
    await expect(app.button("Pause")).toBeVisible();
    await page.keyboard.press(key);
    await expect(app.alert).toContainText(problem);
    await expect(app.heading).toHaveText(`${label} 1 × 1`);
    await expect(app.button("Play")).toBeVisible();
    await page.keyboard.press(key === "PageUp" ? "PageDown" : "PageUp");
    await expect(app.heading).toHaveText("a 2 × 8");
    await expect(app.alert).toHaveCount(0);
  }
});

test("students' files that are named like outputs are not taken for them", async ({
  app,
  page,
}) => {
  await drop(app, {
    "1001_mine.txt": WORLD,
    "1002_mine-final.txt": WORLD,
    "1021_way_out.txt": WORLD,
  });
  await expect(page.getByRole("dialog").locator(".card[data-passes]")).toHaveCount(3);
});
