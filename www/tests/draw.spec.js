import { BLANK, start, world } from "./draw-helpers.js";
import { expect, test } from "./helpers.js";

test("each tool draws by mouse", async ({ app }) => {
  const { drag, press, shows } = await start(app);
  await app.button("Wall").click();
  await drag([0, 0], [3, 3]);
  await shows("##..../.##.../..##../...#..");
  await press("2", "g");
  await drag([0, 3]);
  await press("1", "r");
  await drag([5, 1], [4, 0]);
  await press("t");
  await drag([3, 0]);
  await press("4", "l");
  await drag([0, 3], [1, 3]);
  await shows("##..oo/~##.oo/~~##../..~#..", "0 3 sand");
});

test("edits are scrubbed over, replaced from the past, undone and redone", async ({ app }) => {
  const { drag, press, shows } = await start(app);
  await press("3");
  await app.goTo(10);
  await drag([0, 0], [2, 0]);
  await app.scrubTo(9);
  await shows(BLANK);
  await drag([5, 3]);
  await app.scrubTo(20);
  await shows("....../....../....../.....#");
  await press("Control+z");
  await shows("###.../....../....../......");
  await app.button("Redo").click();
  await shows("....../....../....../.....#");
});

for (const [name, keys] of [
  ["backwards", ["j"]],
  ["round a loop", [",", "i", ".", ".", "u", "Space"]],
]) {
  test(`a slow stroke made while playing ${name} is whole`, async ({ app, page }) => {
    const { move, press, shows } = await start(app);
    await app.goTo(500);
    await press("3", ...keys);
    await move([0, 1]);
    await page.mouse.down();
    for (const col of [1, 2, 3, 4, 5]) {
      await page.waitForTimeout(120);
      await move([col, 1]);
    }
    await page.mouse.up();
    await app.scrubTo(600);
    await shows("....../######/....../......");
  });
}

test("a rectangle that is held still during play keeps its corner", async ({ app, page }) => {
  const { move, press, shows } = await start(app);
  await press("3", "r", "Space");
  await move([0, 0]);
  await page.mouse.down();
  await move([1, 1]);
  await expect(app.step).not.toHaveValue(await app.step.inputValue());
  await page.mouse.up();
  await shows("##..../##..../....../......");
});

test("a click toggles a Life cell", async ({ app }) => {
  const { drag } = await start(app, `4 6\n${"1 1 0 0 0 0\n".repeat(4)}`);
  await drag([0, 0]);
  await drag([5, 0]);
  expect(await app.savedWorld()).toContain("4 6\n0 1 0 0 0 1\n");
});

test("a brush held still keeps pouring, as one change", async ({ app, page }) => {
  const { move, press, shows } = await start(app);
  await app.button("Play").click();
  await move([2, 0]);
  await page.mouse.down();
  await expect
    .poll(async () =>
      Number(/sand\s*(\d+)/.exec(await page.locator(".transport").textContent())[1]),
    )
    .toBeGreaterThan(5);
  await page.mouse.up();
  await press("Space", "Control+z");
  await shows(BLANK);
});

test("the keyboard draws, and says where it is", async ({ app, page }) => {
  const { press, shows } = await start(app);
  await press("3", "k", "Shift+ArrowLeft", "Shift+ArrowUp", "Enter", "ArrowRight", "ArrowDown");
  await expect(page.locator(".voice")).toHaveText("Row 1, column 1");
  await press("Enter");
  await shows("##..../.#..../....../......");
});

test("selections go through the system clipboard", async ({ app, page, context }) => {
  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  const clipboard = () => page.evaluate(() => navigator.clipboard.readText());
  const { drag, press, shows } = await start(app, world("#o..../~...../....../......"));
  await press("v");
  await drag([0, 0], [1, 1]);
  await press("ControlOrMeta+x");
  expect(await clipboard()).toBe("2 2\n0\n#o\n~.\n");
  await press("b", "ControlOrMeta+v", "q");
  await drag([4, 2]);
  await shows("....../...~#./....o./......");

  await start(app, `4 6\n${"0 0 0 0 0 0\n".repeat(4)}`);
  await page.evaluate(() => navigator.clipboard.writeText(".o\n..o\nooo"));
  await press("ControlOrMeta+v");
  await app.idle();
  await drag([1, 1]);
  await press("ControlOrMeta+a", "ControlOrMeta+c");
  expect(await clipboard()).toBe("x = 6, y = 4, rule = B3/S23\nbo$2bo$3o!\n");
});

test.describe("by touch", () => {
  test.use({ viewport: { width: 360, height: 680 }, hasTouch: true, isMobile: true });

  test("one finger draws, and a pinch leaves no mark", async ({ app, page, context }) => {
    const { at, shows } = await start(app);
    const session = await context.newCDPSession(page);
    const touch = (type, ...cells) =>
      session.send("Input.dispatchTouchEvent", {
        type,
        touchPoints: cells.map((cell, id) => ({ ...at(cell), id })),
      });
    await touch("touchStart", [0, 3]);
    await touch("touchMove", [5, 3]);
    await touch("touchEnd");
    for (const [tool, pause] of [
      ["b", 0],
      ["b", 300],
      ["g", 300],
      ["t", 300],
    ]) {
      await page.keyboard.press(tool);
      await touch("touchStart", [1, 1]);
      await page.waitForTimeout(pause);
      await touch("touchStart", [1, 1], [4, 1]);
      await touch("touchMove", [2, 1], [4, 1]);
      await touch("touchEnd");
    }
    await shows("....../....../....../oooooo");
  });
});
