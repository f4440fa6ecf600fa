// What a careless user does. Each action may leave anything behind it: play, a selection, a
// floating piece, half a line, text with an error.
import { expect } from "../helpers.js";
import { paste } from "../life-helpers.js";

const TOOLS = ["b", "b", "l", "r", "g", "t", "v", "v", "h"];
const ARROWS = ["ArrowLeft", "ArrowRight", "ArrowUp", "ArrowDown"];
const TIME = ["Space", "Space", "j", ",", ".", "Home", "End", "[", "]", "i", "u", "Shift+L"];
const DIALOGS = ["New", "Keys", "Markers, title and length", "Worlds"];
const MENUS = ["Other formats", "Other exports"];

async function click(user, how = user.pick(["click", "dblclick", "tap"])) {
  const point = await user.spot();
  await (how === "tap" ? user.page.touchscreen.tap(...point) : user.mouse[how](...point));
}

async function drag(user, meanwhile = []) {
  await user.mouse.move(...(await user.spot()));
  await user.mouse.down();
  await user.mouse.move(...(await user.spot()), { steps: 3 });
  await user.press(...meanwhile);
  await user.mouse.up();
}

async function openDialog({ app, page }, name) {
  await app.button(name).click();
  await expect(page.getByRole("dialog")).toBeVisible();
}

const floats = ({ page }) => page.getByText("Not placed yet").isVisible();

/** None of these may change the recording. */
export const HARMLESS = {
  "move in time": (user) => user.shortcut(user.pick(TIME)),
  scrub: async (user) => user.app.scrubTo(user.below(30)),
  "choose a tool": (user) =>
    user.shortcut(user.pick(TOOLS), user.pick(["1", "2", "3", "4", "d", "a"])),
  "back out": (user) => user.shortcut("Escape"),
  "select all and copy": (user) => user.shortcut("Control+a", "Control+c"),
  async "select, and click inside"(user) {
    await user.shortcut("Control+a");
    await click(user);
  },
  async "select an area"(user) {
    await user.shortcut("Escape", "Escape", "v");
    await drag(user);
  },
  async "paste a piece"(user) {
    await user.shortcut("v");
    await paste(user.app, "o.\noo");
  },
  async "begin a line by keyboard"(user) {
    await user.shortcut("Escape", "Escape", "Escape", "l", "k", "Enter", user.pick(ARROWS));
  },
  async "type a step and press Enter too often"(user) {
    await user.app.step.fill(`${user.below(40)}`);
    await user.press(...Array((await floats(user)) ? 1 : 3).fill("Enter"));
  },
  async "type a step and click the world"(user) {
    await user.app.step.fill(`${user.below(40)}`);
    await click(user);
  },
  "double-click a button": (user) =>
    user.app.button(user.pick(["Next frame", "Go to start", "Loop", "Fit", "Source"])).dblclick(),
  async "close a menu by a click on the world"(user) {
    await user.app.button(user.pick(MENUS)).click();
    await click(user);
    if (await user.page.locator(":popover-open").count()) await user.press("Escape");
  },
  async "double-click in a menu"(user) {
    await user.app.button("Other formats").click();
    await user.page.getByRole("button", { name: /^Picture/ }).dblclick();
  },
  async "press keys behind a menu"(user) {
    await user.app.button(user.pick(MENUS)).click();
    await user.press("Delete", "q", "Control+x", "Control+z", "m", "Escape");
  },
  async "close a dialog by a double click"(user) {
    await openDialog(user, user.pick(DIALOGS));
    const dialog = user.page.getByRole("dialog");
    const { x, y, height } = await dialog.boundingBox();
    if (user.below(2)) await user.mouse.dblclick(x - 12, y + height / 2);
    else await dialog.getByRole("button", { name: "Close" }).dblclick();
    await expect(dialog).toHaveCount(0);
  },
  async "double-click the card of this work"(user) {
    await openDialog(user, "Worlds");
    await user.page.locator(".card", { hasText: "Open now" }).dblclick();
  },
  async "give up a typed length"(user) {
    await openDialog(user, "Markers, title and length");
    await user.page.getByLabel("Length", { exact: true }).fill("7");
    await user.press("Escape");
  },
  async "right-click"(user) {
    await user.mouse.click(...(await user.spot()), { button: "right" });
    await user.mouse.move(...(await user.spot()));
  },
  async "give up a stroke"(user) {
    await user.shortcut("Escape", "Escape", user.pick(["b", "l", "r", "g"]));
    await drag(user, ["Escape"]);
  },
  async pinch(user) {
    await user.shortcut(user.pick(["b", "l", "g", "t", "v"]));
    const [a, b] = [await user.spot(), await user.spot()];
    await user.touch("touchStart", a);
    await user.page.waitForTimeout(user.pick([0, 150]));
    await user.touch("touchStart", a, b);
    await user.touch("touchMove", a, await user.spot());
    await user.touch("touchEnd");
    await user.shortcut("0");
  },
  async "type text with an error"(user) {
    await (await user.openSource())?.fill("3 3\n0\n.?");
  },
  async "watch in a second tab"(user) {
    const tab = await user.newTab();
    await tab.page.keyboard.press("Space");
    await tab.page.waitForTimeout(user.pick([0, 400]));
    await tab.page.close({ runBeforeUnload: true });
  },
};

/** Each of these edits the frame on show, or nothing at all. */
export const DRAWING = {
  drag,
  "drag again": drag,
  click: (user) => click(user, "click"),
  async "draw with a finger"(user) {
    await user.touch("touchStart", await user.spot());
    await user.touch("touchMove", await user.spot());
    await user.touch("touchEnd");
  },
  "draw by keyboard": (user) =>
    user.shortcut(
      "Escape",
      "Escape",
      "Escape",
      user.pick(["b", "l", "r"]),
      "k",
      "Enter",
      user.pick(ARROWS),
      "Enter",
    ),
  "alter the selection": (user) =>
    user.shortcut(user.pick(["q", "q", "x", "y", "Delete", "Control+x"])),
  async "place a piece"(user) {
    if (await floats(user)) await user.shortcut("Enter");
  },
};

/** These may change the run in any way that can be undone, or its markers. */
export const DELIBERATE = {
  "double-click the world": (user) => click(user, "dblclick"),
  "seek in mid-stroke": (user) => drag(user, [user.pick(TIME)]),
  "undo or redo": (user) => user.shortcut(user.pick(["Control+z", "Control+z", "Control+y"])),
  async "add a marker"(user) {
    await user.shortcut("m");
    if (await user.page.getByRole("dialog").count()) await user.press("a", "Enter");
  },
  async "type a world"(user) {
    const row = () => Array.from({ length: 14 }, () => user.pick([..."....#o~"])).join("");
    const sand = `10 14\n0\n${Array.from({ length: 10 }, row).join("\n")}\n`;
    const life = `x = 3, y = 3, rule = B3/S23${user.pick([":T14,10", ":P14,10"])}\nb2o$2o$bo!`;
    await (await user.openSource())?.fill(user.pick([sand, life]));
  },
  async revert({ app }) {
    if (await app.button("Revert").isVisible()) await app.button("Revert").click();
  },
};
