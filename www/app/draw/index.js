// Drawing: joins pointers and the keyboard to the tool in hand.
import { once } from "../fetching.js";
import { addCursor } from "./cursor.js";
import { Easel } from "./easel.js";
import { paintTip } from "./marks.js";
import { addRail } from "./rail.js";
import { Selection } from "./selection.js";
import { addSelectionBar } from "./selection-bar.js";
import { brush, emitter, fill, line, rectangle } from "./tools.js";

/** @import { Tool } from "../../player/gestures.js" */
/** @import { Cell, Point } from "../../player/view.js" */
/** @import { App } from "../app.js" */

const DRAWING_TOOLS = { brush, line, rectangle, fill, emitter };

/** @param {App} app */
export function addDrawing(app) {
  const { view, gestures, playback, notices } = app;
  const easel = new Easel(app);
  const selection = new Selection(easel);
  const inspector = once(async () => new (await import("../teaching.js")).Inspector(app));
  /** @param {Cell} cell */
  const explain = (cell) =>
    notices.attempt("Could not explain", async () => (await inspector()).pick(cell));

  /** @param {Cell} [cell] */
  const hover = (cell) => {
    easel.hover = cell;
    if (cell && !easel.drag) selection.follow(cell);
    view.drawOverlay();
  };
  /** @type {(cell: Cell, shift: boolean) => void} */
  const press = (cell, shift) => {
    const { tool } = easel;
    // Time must not go back under a stroke, or each dab would replace the one before it.
    if (playback.backwards && tool !== "explain") playback.pause();
    notices.attempt("Could not draw", () => {
      if (tool === "explain" && !selection.floating) explain(easel.inside(cell));
      else if (tool === "select" || selection.floating) easel.drag = selection.press(cell);
      else if (tool !== "hand" && tool !== "explain")
        easel.drag = DRAWING_TOOLS[tool](easel, cell, shift);
    });
    view.drawOverlay();
  };

  /** @type {Tool} */
  const pointerTool = (start, event) => {
    press(view.cellAt(start), event.shiftKey);
    return {
      move(points) {
        easel.drag?.move(points.map((point) => view.cellAt(point)));
        view.drawOverlay();
      },
      finish: () => easel.endDrag("finish"),
      cancel: () => easel.endDrag("cancel"),
    };
  };
  easel.addEventListener("change", () => {
    gestures.tool = easel.tool === "hand" && !selection.floating ? undefined : pointerTool;
    view.element.style.setProperty("--tool-cursor", gestures.tool ? "crosshair" : "grab");
  });

  /** @type {Point | undefined} */
  let mouse;
  /** @param {PointerEvent} event */
  const follow = (event) => {
    mouse =
      event.type === "pointermove" && event.pointerType !== "touch"
        ? view.pointOf(event)
        : undefined;
    hover(mouse && view.cellAt(mouse));
  };
  view.canvas.addEventListener("pointermove", follow);
  view.canvas.addEventListener("pointerleave", follow);
  view.canvas.addEventListener("wheel", () => mouse && hover(view.cellAt(mouse)), {
    passive: true,
  });

  playback.mayLoop = () => !easel.drag;

  // A brush that is held still keeps pouring, once for each step shown.
  let poured = -1n;
  playback.on("frame", () => {
    if (easel.drag && easel.player.step !== poured) queueMicrotask(() => easel.drag?.move([]));
    poured = easel.player.step;
  });

  document.addEventListener("keydown", (event) => {
    if (event.key === "Enter" && event.target === document.body) selection.place();
    if (event.key !== "Escape") return;
    if (easel.drag) easel.endDrag("cancel");
    else selection.select();
  });

  view.addOverlay((context) => {
    selection.paint(context);
    easel.drag?.paint?.(context);
    if (!easel.hover || selection.floating || easel.tool === "hand") return;
    paintTip(context, view, easel.hover, ["brush", "line"].includes(easel.tool) ? easel.size : 1);
  });

  // A comparison is for looking at, and a stray click must not change the world under it.
  let putDown = easel.tool;
  app.comparer.addEventListener("begin", () => {
    if (easel.tool !== "hand") putDown = easel.tool;
    easel.choose({ tool: "hand" });
  });
  app.comparer.addEventListener("end", () => {
    queueMicrotask(
      () => !app.comparer.shown && easel.tool === "hand" && easel.choose({ tool: putDown }),
    );
  });

  addRail(easel);
  addSelectionBar(easel, selection);
  addCursor(easel, {
    hover,
    press: (cell, shift) => (selection.floating ? selection.place() : press(cell, shift)),
  });
}
