// Outlines the cell under the mouse and names its row and column, counted from 0 as files do.
import { element, find, setText } from "../ui/dom.js";

/** @import { Point } from "../player/view.js" */
/** @import { App } from "./app.js" */

/** Smaller cells would be hidden by their outline. */
const SMALLEST_OUTLINED_CSS_PIXELS = 5;

/** @param {App} app */
export function addCellPointer({ view, playback }) {
  const label = element("div", { class: "cell-label", "aria-hidden": "true" });
  find("#stage").append(label);
  /** @type {Point | undefined} */
  let pointer;

  /** @param {PointerEvent} event */
  const follow = (event) => {
    const hovering = event.type === "pointermove" && event.pointerType !== "touch";
    pointer = hovering ? view.pointOf(event) : undefined;
    view.drawOverlay();
  };
  view.canvas.addEventListener("pointermove", follow);
  view.canvas.addEventListener("pointerleave", follow);

  view.addOverlay((context) => {
    const cell = pointer && view.cellAt(pointer);
    const { rows, cols } = playback.player;
    const inside = cell && cell.x >= 0n && cell.y >= 0n && cell.x < cols && cell.y < rows;
    setText(label, inside ? `row ${cell.y}, column ${cell.x}` : "");
    if (!inside || view.scale < SMALLEST_OUTLINED_CSS_PIXELS * devicePixelRatio) return;
    const { x, y } = view.cornerOf(cell);
    context.strokeStyle = getComputedStyle(label).color;
    context.lineWidth = Math.round(devicePixelRatio);
    context.strokeRect(Math.round(x) - 0.5, Math.round(y) - 0.5, view.scale + 1, view.scale + 1);
  });
}
