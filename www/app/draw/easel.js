// What the tools share: the choices made in the rail, and the drag under way.

import { clamp } from "../../player/clamp.js";
import { hasGrains, isPlayground } from "../../player/states.js";
import { element, setText } from "../../ui/dom.js";

/** @import { State } from "#engine" */
/** @import { Cell } from "../../player/view.js" */
/** @import { App } from "../app.js" */

/**
 * One drag of a tool, by pointer or by keyboard. `paint` previews it.
 * @typedef {object} Drag
 * @property {(cells: Cell[]) => void} move
 * @property {() => void} finish
 * @property {() => void} [cancel]
 * @property {boolean} [isWhole] whether the press has done all that there is to do
 * @property {(context: CanvasRenderingContext2D) => void} [paint]
 */
/** @typedef {"brush" | "line" | "rectangle" | "fill" | "emitter" | "select" | "hand" | "explain"} ToolName */

export const EMPTY = 0;
export const SIZES = [1, 2, 3, 5, 8, 12, 20, 32, 64];
/** A brush of grains starts out at about this part of the world's longer side. */
const BRUSH_SHARE = 1 / 40;

/** Dispatches `change` when a choice has changed, and `reset` for another world. */
export class Easel extends EventTarget {
  /** @type {ToolName} */
  tool = "brush";
  /** @type {State[]} */
  states = [];
  /**
   * The numbers of the states that can be chosen: the background last and, among few, grains first.
   * @type {number[]}
   */
  offered = [];
  state = EMPTY;
  size = 1;
  /**
   * The cell under the mouse, or under the keyboard's cursor.
   * @type {Cell | undefined}
   */
  hover;
  /** @type {Drag | undefined} */
  drag;
  /** @type {string | undefined} */
  #rulebook;
  /** @type {string | undefined} the state last chosen, which may be missing at this step */
  #chosenName;
  #voice = element("div", { class: "voice", "aria-live": "polite" });

  /** @param {App} app */
  constructor(app) {
    super();
    this.app = app;
    app.view.element.append(this.#voice);
    app.playback.on("load", () => this.#reset());
    app.playback.on("states", () => {
      const { rulebook } = this.player;
      const isSame = JSON.stringify(app.playback.states) === JSON.stringify(this.states);
      if (!isSame || rulebook !== this.#rulebook) this.#reset(this.#chosenName, this.size);
    });
  }

  get player() {
    return this.app.playback.player;
  }

  /** @param {{ tool?: ToolName, state?: number, size?: number }} choices */
  choose(choices) {
    Object.assign(this, choices);
    if (choices.state !== undefined) this.#chosenName = this.states[choices.state].name;
    this.dispatchEvent(new Event("change"));
    this.app.view.drawOverlay();
  }

  /**
   * `leave` keeps what the drag has drawn, but drops what it only previews.
   * @param {"finish" | "leave" | "cancel"} outcome
   */
  endDrag(outcome) {
    const { drag } = this;
    const { editor, view } = this.app;
    if (!drag) return;
    this.drag = undefined;
    if (outcome === "finish") drag.finish();
    else drag.cancel?.();
    if (outcome === "cancel") editor.cancelChange();
    editor.finishChange();
    view.drawOverlay();
  }

  /**
   * The nearest cell of the world.
   * @param {Cell} cell
   * @returns {Cell}
   */
  inside({ x, y }) {
    const [left, top, right, bottom] = this.player.room;
    return { x: clamp(x, left, right), y: clamp(y, top, bottom) };
  }

  /** @param {string} text for screen readers */
  say(text) {
    setText(this.#voice, text);
  }

  /**
   * @param {string} [chosen] the name of the state to keep in hand, if it is still there
   * @param {number} [keptSize]
   */
  #reset(chosen, keptSize) {
    const [{ states }, { rows, cols, rulebook }] = [this.app.playback, this.player];
    const wanted = hasGrains(states) ? Math.max(Number(rows), Number(cols)) * BRUSH_SHARE : 1;
    const size = keptSize ?? SIZES.findLast((size) => size <= wanted) ?? 1;
    const filled = [...states.keys()].filter((state) => state !== EMPTY && states[state].drawable);
    const looseFirst = filled.toSorted((a, b) => Number(states[b].loose) - Number(states[a].loose));
    const offered = [...(isPlayground(states) ? filled : looseFirst), EMPTY];
    const state = offered.find((state) => states[state].name === chosen) ?? looseFirst[0] ?? EMPTY;
    [this.#rulebook, this.#chosenName] = [rulebook, chosen ?? states[state].name];
    const tool = this.tool === "emitter" && !states[state].emitted ? "brush" : this.tool;
    this.drag = undefined;
    // The camera has yet to learn of this world, so the overlay waits for its first frame.
    Object.assign(this, { states, offered, tool, size, state });
    for (const type of ["reset", "change"]) this.dispatchEvent(new Event(type));
  }
}

/**
 * Cells as the engine takes them.
 * @param {Cell[]} cells
 */
export function packed(cells) {
  return BigInt64Array.from(cells.flatMap(({ x, y }) => [x, y]));
}
