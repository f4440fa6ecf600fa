// What each drawing tool does from the moment that it is pressed on a cell.
import { hasGrains } from "../../player/states.js";
import { EMPTY, packed } from "./easel.js";
import { paintArea, paintRuns } from "./marks.js";

/** @import { Cell } from "../../player/view.js" */
/** @import { Draw } from "../editor.js" */
/** @import { Drag, Easel } from "./easel.js" */
/** @typedef {(easel: Easel, start: Cell, shift: boolean) => Drag} Tool */

/** An emitter's ring is at least this large, and a press anywhere on it counts. */
const RING_CSS_PIXELS = 7;
/** Further out than this, a stroke in an unbounded world could cross millions of rows. */
const LEAST_STROKE_SCALE = 1 / 16;

/** @type {Tool} */
export function brush(easel, start) {
  checkNearEnough(easel);
  const { size, player } = easel;
  // As in Golly, a stroke of single cells that starts on one of its own erases.
  const toggles =
    !hasGrains(easel.states) && size === 1 && player.cell(start.x, start.y) === easel.state;
  const state = toggles ? EMPTY : easel.state;
  /** Where the brush is, and the way that it has come since it last could draw. */
  let path = [start];
  /** @param {Cell[]} cells */
  const move = (cells) => {
    const way = packed(path.concat(cells));
    const { settled } = easel.app.playback;
    easel.app.editor.edit((player) => player.pour(way, size, state));
    path = path.concat(cells).slice(settled ? -1 : 0);
  };
  move([]);
  return { move, finish: () => path.length > 1 && move([]) };
}

/** @type {Tool} */
export function line(easel, start) {
  return stroked(easel, start, (end) => [start, end]);
}

/** @type {Tool} */
export function rectangle(easel, start, hollow) {
  if (hollow) {
    return stroked(easel, start, (end) => [
      start,
      { ...start, x: end.x },
      end,
      { ...start, y: end.y },
      start,
    ]);
  }
  const { state } = easel;
  const corners = [start, start];
  return {
    move(cells) {
      corners[1] = cells.at(-1) ?? corners[1];
    },
    paint: (context) =>
      paintArea(
        context,
        easel,
        corners.map((cell) => easel.inside(cell)),
        state,
      ),
    finish: () => fillArea(easel, corners, state),
  };
}

/** @type {Tool} */
export function fill(easel, { x, y }) {
  return tap(easel, (player) => player.flood(x, y, easel.state));
}

/** @type {Tool} */
export function emitter(easel, { x, y }) {
  const reach = Math.floor((RING_CSS_PIXELS * devicePixelRatio) / easel.app.view.scale);
  const state = easel.states[easel.state].emitted ? easel.state : undefined;
  return tap(easel, (player) => player.toggleEmitter(x, y, reach, state));
}

/**
 * Erasing takes the emitters too.
 * @param {Easel} easel
 * @param {Cell[]} corners
 * @param {number} state
 */
export function fillArea(easel, corners, state) {
  return easel.app.editor.change((player) => {
    const filled = player.fill(packed(corners), state);
    return (state === EMPTY && player.removeEmitters(packed(corners))) || filled;
  });
}

/**
 * An edit that is whole at the press. Until the release, a pinch or Esc can still take it back.
 * @param {Easel} easel
 * @param {Draw} draw
 * @returns {Drag}
 */
function tap({ app: { editor } }, draw) {
  if (editor.isReady()) editor.edit(draw);
  return { move() {}, finish() {}, isWhole: true };
}

/**
 * A figure of straight lines that is previewed until the drag ends.
 * @param {Easel} easel
 * @param {Cell} end
 * @param {(end: Cell) => Cell[]} figure
 * @returns {Drag}
 */
function stroked(easel, end, figure) {
  checkNearEnough(easel);
  const { size, state } = easel;
  let path = packed(figure(end));
  return {
    move(cells) {
      for (const cell of cells.slice(-1)) path = packed(figure(cell));
    },
    paint(context) {
      try {
        paintRuns(context, easel, easel.player.trace(path, size, state));
      } catch {
        // Too long to draw, as finishing will say.
      }
    },
    finish: () => easel.app.editor.change((player) => player.paint(path, size, state)),
  };
}

/** @param {Easel} easel */
function checkNearEnough({ player, app }) {
  if (player.bounds || app.view.scale >= LEAST_STROKE_SCALE) return;
  throw new Error("Cells are too small to draw from here. Zoom in, or pan with the Hand.");
}
