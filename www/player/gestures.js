// Pointers on the world. One pointer works the current tool, or pans when there is none; two
// fingers, or any button but the first, always move the camera.
import { isStray } from "../ui/presses.js";

/** @import { Point, View } from "./view.js" */

/**
 * One drag of a tool. It is cancelled when a second finger makes it a pinch.
 * @typedef {{ move(points: Point[]): void, finish(): void, cancel(): void }} Stroke
 * @typedef {(start: Point, event: PointerEvent) => Stroke} Tool
 */

/** Pixels of wheel travel that double the scale. A trackpad's pinch reports far smaller ones. */
const DOUBLING = { wheel: 300, pinch: 70 };
const PIXELS_PER_WHEEL_LINE = 30;
/** How long a finger waits for a second one before it draws. */
const PINCH_MILLISECONDS = 90;

export class Gestures {
  /** @type {Tool | undefined} */
  tool;
  #view;
  /** @type {Map<number, Point>} */
  #pointers = new Map();
  /** @type {Stroke | undefined} */
  #stroke;

  /** @param {Pick<View, "canvas" | "pointOf" | "pan" | "zoom" | "fit">} view */
  constructor(view) {
    this.#view = view;
    const { canvas } = view;
    canvas.addEventListener("pointerdown", (event) => this.#press(event));
    canvas.addEventListener("pointermove", (event) => this.#move(event));
    canvas.addEventListener("pointerup", (event) => this.#release(event, "finish"));
    canvas.addEventListener("pointercancel", (event) => this.#release(event, "cancel"));
    canvas.addEventListener("contextmenu", (event) => {
      // The browser's menu takes the release of the button that opened it.
      if (this.#stroke) event.preventDefault();
      else this.#pointers.clear();
    });
    canvas.addEventListener("wheel", (event) => this.#wheel(event), { passive: false });
    canvas.addEventListener("dblclick", () => this.tool ?? view.fit());
  }

  /** @param {PointerEvent} event */
  #press(event) {
    const point = this.#view.pointOf(event);
    if (this.#pointers.has(event.pointerId)) this.#release(event, "finish");
    this.#view.canvas.setPointerCapture(event.pointerId);
    this.#pointers.set(event.pointerId, point);
    this.#stroke?.cancel();
    // On a Mac, a click with Ctrl is one of the second button.
    const isPlain = event.button === 0 && !event.ctrlKey && !isStray(event);
    const alone = this.#pointers.size === 1 && isPlain;
    const begin = event.pointerType === "touch" ? hesitant(this.tool) : this.tool;
    this.#stroke = alone ? begin?.(point, event) : undefined;
  }

  /** @param {PointerEvent} event */
  #move(event) {
    if (!this.#pointers.has(event.pointerId)) return;
    // A release that went to another window is noticed only now.
    if (event.buttons === 0) return this.#release(event, "finish");
    const point = this.#view.pointOf(event);
    const before = grip([...this.#pointers.values()]);
    this.#pointers.set(event.pointerId, point);
    if (this.#stroke) {
      // A fast hand reports several points a frame, and a curve needs them all.
      const passed = (event.getCoalescedEvents?.() ?? []).slice(0, -1);
      return this.#stroke.move([...passed.map((each) => this.#view.pointOf(each)), point]);
    }
    const after = grip([...this.#pointers.values()]);
    this.#view.pan(after.x - before.x, after.y - before.y);
    if (before.span > 0 && after.span > 0) this.#view.zoom(after.span / before.span, after);
  }

  /**
   * @param {PointerEvent} event
   * @param {"finish" | "cancel"} outcome
   */
  #release(event, outcome) {
    if (!this.#pointers.delete(event.pointerId)) return;
    this.#stroke?.[outcome]();
    this.#stroke = undefined;
  }

  /** @param {WheelEvent} event */
  #wheel(event) {
    event.preventDefault();
    const unit = event.deltaMode === WheelEvent.DOM_DELTA_PIXEL ? 1 : PIXELS_PER_WHEEL_LINE;
    const doublings = (-event.deltaY * unit) / (event.ctrlKey ? DOUBLING.pinch : DOUBLING.wheel);
    this.#view.zoom(2 ** Math.max(-1, Math.min(doublings, 1)), this.#view.pointOf(event));
  }
}

/**
 * A tool that starts a moment late, so that the first finger of a pinch does nothing.
 * @param {Tool | undefined} tool
 * @returns {Tool | undefined}
 */
function hesitant(tool) {
  if (!tool) return undefined;
  return (start, event) => {
    /** @type {Point[]} */
    const passed = [];
    /** @type {Stroke | undefined} */
    let stroke;
    const begin = () => {
      clearTimeout(timer);
      stroke = tool(start, event);
      stroke.move(passed);
      return stroke;
    };
    const timer = setTimeout(begin, PINCH_MILLISECONDS);
    return {
      move: (points) => (stroke ? stroke.move(points) : passed.push(...points)),
      finish: () => (stroke ?? begin()).finish(),
      cancel: () => (stroke ? stroke.cancel() : clearTimeout(timer)),
    };
  };
}

/**
 * The middle of the first two pointers, and how far apart they are.
 * @param {Point[]} points
 */
function grip([a, b = a]) {
  return { x: (a.x + b.x) / 2, y: (a.y + b.y) / 2, span: Math.hypot(a.x - b.x, a.y - b.y) };
}
