// Drawing by keyboard. While the cell cursor shows, the arrows move it and do not seek.

/** @import { Cell } from "../../player/view.js" */
/** @import { Easel } from "./easel.js" */

/** @type {Record<string, bigint[] | undefined>} */
const ARROWS = {
  ArrowLeft: [-1n, 0n],
  ArrowRight: [1n, 0n],
  ArrowUp: [0n, -1n],
  ArrowDown: [0n, 1n],
};
const LEAP = 10n;

/**
 * @param {Easel} easel
 * @param {{ hover(cell?: Cell): void, press(cell: Cell, shift: boolean): void }} hand
 */
export function addCursor(easel, { hover, press }) {
  const { view, keys, playback } = easel.app;
  /** @type {Cell | undefined} */
  let cursor;

  /** @param {Cell} cell */
  const moveTo = (cell) => {
    cursor = easel.inside(cell);
    view.reveal(cursor);
    easel.drag?.move([cursor]);
    hover(cursor);
    easel.say(`Row ${cursor.y}, column ${cursor.x}`);
  };
  const show = () => {
    view.canvas.focus();
    moveTo(view.middleCell);
  };
  const hide = () => {
    if (!cursor) return;
    cursor = undefined;
    easel.endDrag("finish");
    hover(undefined);
    easel.say("Cursor hidden");
  };
  /** @param {boolean} shift */
  const enter = (shift) => {
    if (!cursor) return show();
    if (easel.drag) easel.endDrag("finish");
    else press(cursor, shift);
    easel.say(easel.drag ? "Started. Move, then press Enter to finish" : "Done");
  };

  keys.add("Draw", "Show or hide the cell cursor", { k: () => (cursor ? hide() : show()) });
  keys.describe("Draw", "Move the cursor", Object.keys(ARROWS));
  keys.describe("Draw", "Start or finish at the cursor", ["Enter"]);
  view.canvas.addEventListener("keydown", (event) => {
    if (event.ctrlKey || event.metaKey || event.altKey) return;
    const arrow = ARROWS[event.key]?.map((step) => step * (event.shiftKey ? LEAP : 1n));
    if (event.key === "Escape" && !easel.drag) return hide();
    if (event.key === "Enter") enter(event.shiftKey);
    else if (cursor && arrow) moveTo({ x: cursor.x + arrow[0], y: cursor.y + arrow[1] });
    else return;
    event.preventDefault();
  });
  view.canvas.addEventListener("blur", hide);
  view.canvas.addEventListener("pointerdown", hide, { capture: true });
  playback.on("load", () => queueMicrotask(hide));
}
