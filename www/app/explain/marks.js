// Rings, arrows and lines over the world. Each has a halo, so that it shows on any element.
import { darkTheme } from "../../player/view.js";

/** @import { Explanation, Path } from "#jobs" */
/** @import { Cell, Point, View } from "../../player/view.js" */

/** However small the cells are, a mark is this large. */
const LEAST_CSS_PIXELS = 9;

/**
 * Strokes the current path.
 * @param {CanvasRenderingContext2D} context
 * @param {number} width in CSS pixels
 */
export function ink(context, width = 2) {
  const [halo, color] = darkTheme.matches ? ["#0b0c0e", "#ff7ab8"] : ["#ffffff", "#c2185b"];
  context.lineJoin = context.lineCap = "round";
  for (const [strokeStyle, extra] of /** @type {const} */ ([
    [halo, 2],
    [color, 0],
  ])) {
    Object.assign(context, { strokeStyle, lineWidth: (width + extra) * devicePixelRatio });
    context.stroke();
  }
  context.beginPath();
}

/**
 * @param {View} view
 * @param {Cell} cell
 * @returns {Point}
 */
function middleOf(view, cell) {
  const { x, y } = view.cornerOf(cell);
  return { x: x + view.scale / 2, y: y + view.scale / 2 };
}

/**
 * Outlines the square of `across` cells around a cell.
 * @param {CanvasRenderingContext2D} context
 * @param {View} view
 * @param {Cell} cell
 */
export function ring(context, view, cell, across = 1) {
  const { x, y } = middleOf(view, cell);
  const side = Math.max(view.scale * across, LEAST_CSS_PIXELS * devicePixelRatio);
  context.beginPath();
  context.rect(x - side / 2, y - side / 2, side, side);
  ink(context, across === 1 ? 2 : 1);
}

/**
 * The cell, a cross where each failed rule looked, and an arrow for the rule that fired.
 * @param {CanvasRenderingContext2D} context
 * @param {View} view
 * @param {Explanation} explanation
 */
export function paintTurn(context, view, { place, clauses }) {
  ring(context, view, place);
  const fired = clauses.find((clause) => clause.fired)?.target;
  const arm = view.scale / 7;
  for (const { fired: outcome, target } of clauses) {
    if (outcome !== false || !target || arm < 2) continue;
    if (target.x === fired?.x && target.y === fired.y) continue;
    const { x, y } = middleOf(view, target);
    for (const slope of [arm, -arm]) {
      context.moveTo(x - arm, y - slope);
      context.lineTo(x + arm, y + slope);
    }
  }
  ink(context, 1.5);
  if (!fired) return;

  const length = Math.max(view.scale, 2 * LEAST_CSS_PIXELS * devicePixelRatio);
  const [right, down] = [Number(fired.x - place.x), Number(fired.y - place.y)];
  const from = middleOf(view, place);
  const tip = { x: from.x + right * length, y: from.y + down * length };
  context.moveTo(from.x, from.y);
  for (const turn of [-0.6, 0.6]) {
    const angle = Math.atan2(down, right) + turn;
    context.lineTo(tip.x, tip.y);
    context.lineTo(tip.x - Math.cos(angle) * length * 0.3, tip.y - Math.sin(angle) * length * 0.3);
  }
  ink(context, 2.5);
}

/**
 * @param {CanvasRenderingContext2D} context
 * @param {View} view
 * @param {Path} path
 */
export function paintPath(context, view, { cells }) {
  context.beginPath();
  for (let at = 0; at < cells.length; at += 2) {
    const { x, y } = middleOf(view, { x: cells[at], y: cells[at + 1] });
    context.lineTo(x, y);
  }
  ink(context, 1.5);
}

/**
 * Veils what the scan has yet to come to: the rows above a cell, and the rest of its own.
 * @param {CanvasRenderingContext2D} context
 * @param {View} view
 * @param {Cell} cell
 * @param {bigint} cols
 * @param {boolean} [backwards] whether that row goes from right to left
 */
export function veilUnscanned(context, view, { x, y }, cols, backwards) {
  const origin = view.cornerOf({ x: 0n, y: 0n });
  const [next, end] = [view.cornerOf({ x: x + 1n, y }), view.cornerOf({ x: cols, y: y + 1n })];
  context.fillStyle = darkTheme.matches ? "#0b0c0e80" : "#c9c4b866";
  context.fillRect(origin.x, origin.y, end.x - origin.x, next.y - origin.y);
  const [from, to] = backwards ? [origin.x, next.x - view.scale] : [next.x, end.x];
  context.fillRect(from, next.y, to - from, end.y - next.y);
}
