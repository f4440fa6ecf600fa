// Names the row and column under the mouse, counted from 0 as files do. An unbounded world has
// Golly's x and y instead, and the size of its pattern while the mouse is elsewhere.
import { element, find, grouped, setText } from "../ui/dom.js";

/** @import { Player } from "#engine" */
/** @import { Cell, Point } from "../player/view.js" */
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
    setText(label, describe(playback.player, pointer && view.cellAt(pointer)));
  });
}

/**
 * @param {Player} player
 * @param {Cell | undefined} cell
 */
function describe({ bounds, rows, cols }, cell) {
  if (!bounds && cell) return `x ${grouped(cell.x)} · y ${grouped(cell.y)}`;
  if (!bounds) return cols ? `${roughly(cols)} wide · ${roughly(rows)} high` : "";
  if (!cell) return "";
  const { x, y } = cell;
  const [left, top, right, bottom] = bounds;
  return x >= left && y >= top && x <= right && y <= bottom ? `row ${y}, column ${x}` : "";
}

/** @param {bigint} cells */
function roughly(cells) {
  return cells < 1e9 ? grouped(cells) : Number(cells).toExponential(1).replace("+", "");
}
