// Names the row and column under the mouse, counted from 0 as files do.
import { element, find, setText } from "../ui/dom.js";

/** @import { Point } from "../player/view.js" */
/** @import { App } from "./app.js" */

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

  view.addOverlay(() => {
    const cell = pointer && view.cellAt(pointer);
    if (!cell) return setText(label, "");
    const { x, y } = cell;
    const [left, top, right, bottom] = playback.player.bounds ?? [x, y, x, y];
    const inside = x >= left && y >= top && x <= right && y <= bottom;
    setText(label, inside ? `row ${y}, column ${x}` : "");
  });
}
