// Gestures that are not meant as drawing. Each is made in the past of a stroke, which any edit
// there would replace.
import { BLANK, start, world } from "./draw-helpers.js";
import { expect, test } from "./helpers.js";

const FLOOR = "....../....../....../######";

/** Draws a wall at step 10, goes back, and gives a check that the run is still just that. */
async function startInThePast(app) {
  const hand = await start(app, world(FLOOR));
  await app.goTo(10);
  await hand.press("3");
  await hand.drag([0, 0]);
  await app.goTo(2);
  const edits = async () => (await app.savedRecording()).match(/^edit .*/gm);
  const isIntact = async () => expect(await edits()).toEqual(["edit 10 cells 0 0 1 1"]);
  return { ...hand, isIntact };
}

function drop(page, selector, text) {
  return page.locator(selector).evaluate((node, text) => {
    const dataTransfer = new DataTransfer();
    dataTransfer.items.add(new File([text], "dropped.txt"));
    const event = new DragEvent("drop", { dataTransfer, bubbles: true, cancelable: true });
    return node.dispatchEvent(event) ? "left to the browser" : "handled";
  }, text);
}

test("a click that closes a menu, or leaves a field, draws nothing", async ({ app, page }) => {
  const { at, drag, shows, isIntact } = await startInThePast(app);
  await app.button("Other exports").click();
  await page.mouse.dblclick(at([1, 2]).x, at([1, 2]).y);
  await expect(page.locator(":popover-open")).toHaveCount(0);
  await app.step.fill("4");
  await drag([2, 2]);
  await expect(app.timeline).toHaveValue("4");
  await page.getByLabel("Speed").focus();
  await drag([3, 2]);
  await isIntact();
  await drag([4, 2]);
  await shows("....../....../....#./######");
});

test("the second click of a double click works nothing else", async ({ app, page }) => {
  await app.button("New").dblclick();
  await app.button("Create").dblclick();
  await expect(app.heading).toContainText("Blank");
  await expect(app.button("Undo")).toBeDisabled();
  await app.button("Worlds").dblclick({ delay: 60 });
  await page.getByRole("button", { name: /^Hourglass/ }).dblclick({ delay: 60 });
  await expect(app.heading).toContainText("Hourglass");
  await expect(app.button("Undo")).toBeDisabled();
  await app.goTo(5);
  await app.button("Next frame").dblclick();
  await expect(app.step).toHaveValue("7");
});

test("edits that change no cell replace nothing", async ({ app, page }) => {
  const { drag, move, press, isIntact } = await startInThePast(app);
  await drag([0, 3], [5, 3]);
  await press("r");
  await drag([0, 3], [5, 3]);
  await press("v");
  await drag([1, 2], [4, 3]);
  await drag([2, 3]);
  await page.mouse.down();
  for (const cell of [
    [3, 1],
    [2, 3],
  ])
    await move(cell);
  await page.mouse.up();
  await press("x", "Enter");
  await isIntact();
});

test("the world lets go of a button whose release it never saw", async ({ app, page, context }) => {
  const { at, move, isIntact } = await startInThePast(app);
  const session = await context.newCDPSession(page);
  const mouse = (type, cell, more) =>
    session.send("Input.dispatchMouseEvent", { type, ...at(cell), ...more });
  const box = await app.worldBox();
  await mouse("mousePressed", [1, 1], { button: "right", buttons: 2, clickCount: 1 });
  await page.keyboard.press("Escape");
  await move([4, 2]);
  await page.keyboard.down("Control");
  await page.mouse.click(at([4, 2]).x, at([4, 2]).y);
  await page.keyboard.up("Control");
  await isIntact();
  expect(await app.worldBox()).toEqual(box);
});

test("nothing acts behind a dialog", async ({ app, page }) => {
  const { press, isIntact } = await startInThePast(app);
  await press("Control+a", "?");
  expect(await drop(page, "dialog", world(BLANK))).toBe("handled");
  await page.locator("dialog").evaluate((dialog) => {
    const clipboardData = new DataTransfer();
    clipboardData.setData("text/plain", "3o!");
    for (const type of ["cut", "paste"]) {
      dialog.dispatchEvent(new ClipboardEvent(type, { clipboardData, bubbles: true }));
    }
  });
  await press("Escape");
  await expect(app.button("Rotate")).toBeEnabled();
  await isIntact();
  await drop(page, "main", world(BLANK));
  await expect(app.heading).toContainText("dropped.txt");
});

test("Enter pressed too often draws nothing", async ({ app }) => {
  const { press, isIntact } = await startInThePast(app);
  await app.step.fill("3");
  await press("Enter", "Enter", "Enter", "Enter");
  await isIntact();
});

test("a stroke does not follow a jump into the past", async ({ app, page }) => {
  const { move, press, shows } = await start(app);
  await app.goTo(10);
  await press("3");
  await move([0, 0]);
  await page.mouse.down();
  await press("Home");
  await move([3, 0]);
  await page.mouse.up();
  await app.goTo(10);
  await shows("#...../....../....../......");
});

test("nor does a brush that has yet to change a cell", async ({ app, page }) => {
  const { move, press, isIntact } = await startInThePast(app);
  await app.goTo(20);
  await move([0, 0]);
  await page.mouse.down();
  await press("Home");
  await page.mouse.up();
  await isIntact();
});

test("a cancelled stroke leaves what could be redone", async ({ app, page }) => {
  const { drag, move, press, shows } = await start(app);
  await drag([0, 0]);
  await press("Control+z");
  await move([3, 0]);
  await page.mouse.down();
  await press("Escape");
  await page.mouse.up();
  await press("Control+y");
  await shows("o...../....../....../......");
});

test("by keyboard, a fill and an emitter are each a whole change", async ({ app }) => {
  const { press, shows } = await start(app);
  const water = "~~~~~~/~~~~~~/~~~~~~/~~~~~~";
  await press("2", "g", "k", "Enter", "t", "Enter", "3", "l", "Enter", "ArrowLeft", "Escape");
  await press("b", "Enter", "Escape");
  await shows(water, "2 3 water");
  await press("Control+z");
  await shows(water);
});
