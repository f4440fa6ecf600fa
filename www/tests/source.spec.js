import { start, world } from "./draw-helpers.js";
import { expect, expectAccessible, test } from "./helpers.js";

const source = (page) => page.getByLabel("World as text");

/** Waits too for a worker to read the text, which no hand is quick enough to overtake. */
async function type(app, text) {
  await source(app.page).fill(text);
  await app.idle();
}

test("applies good text, and marks bad text without applying it", async ({ app, page }) => {
  await app.open("small.txt", "2 3\n0\n.o.\n###\n");
  await app.button("Source").click();
  await expect(source(page)).toHaveValue("2 3\n0\n.o.\n###\n");
  await type(app, "2 3\n0\n~o~\n###\n");
  await type(app, "2 3\n0\n~o~\n#?#\n");
  await expect(app.alert).toContainText("Line 4, column 2");
  await expect(page.locator(".editor .faulty mark")).toHaveText("?");
  await expectAccessible(page);
  expect(await app.savedWorld()).toBe("2 3\n0\n~o~\n###\n");

  await app.button("Source").click();
  await app.button("Source").click();
  await app.alert.click();
  await page.keyboard.press("Delete");
  await page.keyboard.type(".");
  await expect(app.alert).toHaveCount(0);
  expect(await app.savedWorld()).toBe("2 3\n0\n~o~\n#.#\n");

  await type(app, "2 3\n0\n~o~\n#.#\nrain 0 0\n");
  await expect(page.getByRole("region", { name: "Source" })).toContainText("Line 5");
  await app.open("other.txt", "1 1\n0\n#\n");
  await expect(source(page)).toHaveValue("1 1\n0\n#\n");
});

test("keeps later edits and markers, and can revert", async ({ app, page }) => {
  await app.open("crates/core/tests/formats/version-1.sandbox");
  await app.goTo(500);
  const [late, pins] = [await app.savedWorld(), await page.locator(".pin").count()];
  await app.button("Source").click();
  const text = await source(page).inputValue();
  await type(app, "1 1\n1\n");
  await expect(page.getByText("Later edits that do not fit")).toBeVisible();
  await type(app, text);
  await expect(app.step).toHaveValue("0");
  await expect(page.locator(".pin")).toHaveCount(pins);
  await app.goTo(500);
  expect(await app.savedWorld()).toBe(late);

  await type(app, "1 1\n0\n#\n");
  await app.button("Revert").click();
  await expect(source(page)).toHaveValue(text);
  await expect(app.step).toHaveValue("500");
  expect(await app.savedWorld()).toBe(late);
});

/** Opens the panel first, since it takes room from the world. */
async function startWithSource(app) {
  await app.button("Source").click();
  await app.idle();
  return start(app);
}

test("keeps what was drawn while the text had an error", async ({ app, page }) => {
  const { drag, shows } = await startWithSource(app);
  await type(app, world("#?..../....../....../......"));
  await app.button("Water").click();
  await drag([5, 3]);
  await expect(source(page)).toHaveValue(/\?/);
  await type(app, world("##..../....../....../......"));
  await shows("##..../....../....../.....~");
  await expect(source(page)).toHaveValue(world("##..../....../....../.....~"));
});

test("leaves the text alone while it is typed, whatever sizes it passes through", async ({
  app,
  page,
}) => {
  const { drag, shows } = await startWithSource(app);
  await type(app, "");
  await drag([5, 3]);
  await type(app, "1 1\n0\n#");
  await expect(page.getByText("Not all that was drawn")).toBeVisible();
  await source(page).clear();
  await source(page).pressSequentially(world("#...../....../....../......"));
  await expect(source(page)).toHaveValue(world("#...../....../....../......"));
  await shows("#...../....../....../.....o");
});

test("Redo brings back what Revert took, and the way out draws nothing", async ({ app, page }) => {
  const { drag, shows } = await startWithSource(app);
  await app.goTo(9);
  await drag([0, 0]);
  await type(app, world("###.../....../....../......"));
  await type(app, "?");
  await app.button("Revert").click();
  await app.button("Redo").click();
  await app.goTo(0);
  await source(page).focus();
  await drag([3, 3]);
  await shows("###.../....../....../......");
  expect(await app.savedRecording()).toContain("edit 9");
  await source(page).focus();
  await page.keyboard.press("Escape");
  await expect(app.canvas).toBeFocused();
});

test("typing is one step of Undo among the strokes, on one card", async ({ app, page }) => {
  const { drag, shows } = await startWithSource(app);
  await app.button("Wall").click();
  await drag([0, 0]);
  await type(app, world("#o..../....../....../......"));
  await type(app, world("#oo.../....../....../......"));
  await drag([5, 3]);
  await type(app, world("#oo~../....../....../.....#"));
  await app.button("Revert").click();
  for (const picture of ["#oo.../....../....../.....#", "#oo.../....../....../......"]) {
    await shows(picture);
    await app.button("Undo").click();
  }
  await expect(source(page)).toHaveValue(world("#...../....../....../......"));
  await app.button("Undo").click();
  await expect(app.button("Undo")).toBeDisabled();
  await expect(await app.recentWork()).toHaveCount(1);
});

test("another kind of world can be typed, drawn in and undone", async ({ app }) => {
  await startWithSource(app);
  await type(app, "3o!");
  await expect(app.button("Alive")).toBeVisible();
  await expect(app.button("Rule and grid")).toBeVisible();
  await app.button("Undo").click();
  await expect(app.button("Water")).toBeVisible();
  await expect(app.button("Rule and grid")).toBeHidden();
});

test("unfinished text comes back after a reload, and with its work", async ({ app, page }) => {
  await app.button("Source").click();
  await type(app, "2 2\n0\no");
  await app.reload();
  await expect(source(page)).toHaveValue("2 2\n0\no");
  await expect(app.alert).toContainText("grid ended early");
  await app.open("other.txt", "1 1\n0\n#\n");
  await expect(source(page)).toHaveValue("1 1\n0\n#\n");
  await app.recentWork();
  await page.locator(".recent", { hasText: "Edited" }).locator(".card").click();
  await expect(source(page)).toHaveValue("2 2\n0\no");
  await type(app, "2 2\n0\no.\n##\n");
  await app.reload();
  await expect(source(page)).toHaveCount(0);
  expect(await app.savedWorld()).toBe("2 2\n0\no.\n##\n");
});

test("a typed name and comment count, and a typed run is refused", async ({ app, page }) => {
  await app.open("a.rle", "3o!");
  await app.button("Source").click();
  await type(app, "#N Blinker\n#C It blinks.\nx = 3, y = 1\n3o!");
  await expect(app.heading).toContainText("Blinker");
  await expect(app.button("About this pattern")).toBeVisible();
  expect(await app.savedWorld()).toContain("#N Blinker\n#C It blinks.\n");
  await type(app, await app.savedRecording());
  await expect(app.alert).toContainText("a whole run");
  await type(app, "1 1\n0\no\nsurplus\n");
  await expect(page.getByRole("region", { name: "Source" })).not.toContainText("matches");
});
