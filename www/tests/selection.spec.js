import { BLANK, start, world } from "./draw-helpers.js";
import { expect, test } from "./helpers.js";
import { paste } from "./life-helpers.js";

const HOOK = "....../.###../.#..../......";

test("a turn is an edit at once, which Enter does not repeat and Undo takes back", async ({
  app,
}) => {
  const { drag, press, shows } = await start(app, world(HOOK));
  await drag([5, 3]);
  await press("v");
  await drag([1, 0], [3, 2]);
  await app.button("Rotate").click();
  await shows(".##.../..#.../..#.../.....o");
  await press("Enter");
  await shows(".##.../..#.../..#.../.....o");
  await press("q", "Control+z");
  await shows(".##.../..#.../..#.../.....o");
  await press("Control+z");
  await shows("....../.###../.#..../.....o");
});

test("turning again uncovers what the piece lay on, and the edge takes no cell", async ({
  app,
}) => {
  const picture = "....../..~.../....../.oo#..";
  const { drag, press, shows } = await start(app, world(picture));
  await press("v");
  await drag([1, 3], [3, 3]);
  await press("q");
  await shows("....../..o.../..o.../..#...");
  await press("q", "q", "q");
  await shows(picture);
});

test("grains that are turned and then played are not doubled", async ({ app }) => {
  const { drag, press } = await start(app, world("oooo../oooo../....../......"));
  await press("v");
  await drag([0, 0], [3, 1]);
  await press("q", "Space");
  await expect(app.step).not.toHaveValue(/^\d$/);
  await press("Enter");
  expect((await app.savedWorld()).match(/o/g)).toHaveLength(8);
});

test("a drag moves what the selection holds when it is let go", async ({ app, page }) => {
  const { drag, move, press, shows } = await start(app, world("o#..../....../....../......"));
  await press("v");
  await drag([0, 0], [1, 0]);
  await page.mouse.down();
  await move([4, 0]);
  await press(".", ".");
  await page.mouse.up();
  await shows("....#./....../o...../......");
});

for (const way of ["Enter", "Place"]) {
  test(`${way} puts a pasted piece where it floats`, async ({ app, page }) => {
    const { move, press, shows } = await start(app);
    await move([0, 0]);
    await paste(app, "#~");
    await expect(page.getByText("Not placed yet")).toBeVisible();
    await move([4, 3]);
    await (way === "Enter" ? press(way) : app.button(way).click());
    await shows("#~..../....../....../......");
  });
}

test("Undo discards a floating piece before anything else", async ({ app }) => {
  const { drag, press, shows } = await start(app);
  await drag([0, 0]);
  await paste(app, "#~");
  await press("Control+z", "Enter");
  await shows("o...../....../....../......");
  await press("Control+z");
  await shows(BLANK);
});
