// What the tools share: the choices made in the rail, and the one way in which a world is edited.
import { element, setText } from "../../ui/dom.js";

/** @import { Player } from "#engine" */
/** @import { Cell } from "../../player/view.js" */
/** @import { App } from "../app.js" */

/**
 * One drag of a tool, by pointer or by keyboard. `paint` previews it.
 * @typedef {object} Drag
 * @property {(cells: Cell[]) => void} move
 * @property {() => void} finish
 * @property {() => void} [cancel]
 * @property {(context: CanvasRenderingContext2D) => void} [paint]
 */
/** @typedef {"brush" | "line" | "rectangle" | "fill" | "emitter" | "select" | "hand" | "explain"} ToolName */

export const [EMPTY, WALL, SAND, WATER] = [0, 1, 2, 3];
export const ALIVE = 1;
export const SIZES = [1, 2, 3, 5, 8, 12, 20, 32, 64];
/** A sand brush starts out at about this part of the world's longer side. */
const BRUSH_SHARE = 1 / 40;

export class Easel extends EventTarget {
  /** @type {ToolName} */
  tool = "brush";
  state = SAND;
  size = 1;
  /**
   * The cell under the mouse, or under the keyboard's cursor.
   * @type {Cell | undefined}
   */
  hover;
  /** @type {Drag | undefined} */
  drag;
  /** Whether the change under way has made an edit. */
  #changing = false;
  #voice = element("div", { class: "voice", "aria-live": "polite" });

  /** @param {App} app */
  constructor(app) {
    super();
    this.app = app;
    app.view.element.append(this.#voice);
    app.playback.on("load", () => this.#reset());
  }

  get player() {
    return this.app.playback.player;
  }

  /** @param {{ tool?: ToolName, state?: number, size?: number }} choices */
  choose(choices) {
    Object.assign(this, choices);
    this.dispatchEvent(new Event("change"));
    this.app.view.drawOverlay();
  }

  /** Whether the player's frame is only one on the way to the frame that is wanted. */
  get seeking() {
    const { playback } = this.app;
    return playback.seekProgress !== undefined || playback.position !== this.player.step;
  }

  /**
   * Edits the frame on show, as part of the change under way.
   * @param {(player: Player) => boolean} draw says whether it made an edit
   * @returns {boolean} false if a seek kept it from being tried
   */
  edit(draw) {
    if (this.seeking) return false;
    const { playback, notices } = this.app;
    const { player } = this;
    // Play may be aiming ahead of the frame on show.
    player.seek(player.step);
    notices.attempt("Could not draw", () => {
      const [later] = player.editsFrom(BigUint64Array.of(player.step + 1n));
      if (!draw(player)) return;
      if (later) notices.showDone("This replaced what was drawn later. Undo brings that back.");
      this.#changing = true;
      playback.edited();
    });
    return true;
  }

  /**
   * Makes a whole change, or says why not.
   * @param {(player: Player) => boolean} draw
   */
  change(draw) {
    const tried = this.edit(draw);
    if (!tried) this.app.notices.showError("Could not draw", "Wait for the seek, or cancel it.");
    this.finishChange();
    return tried;
  }

  finishChange() {
    this.player.finishChange();
    this.#changing = false;
  }

  /** @param {"finish" | "cancel"} outcome */
  endDrag(outcome) {
    const { drag } = this;
    this.drag = undefined;
    drag?.[outcome]?.();
    if (outcome === "cancel" && this.#changing) this.travel("undo");
    this.finishChange();
    this.app.view.drawOverlay();
  }

  /** @param {"undo" | "redo"} direction */
  travel(direction) {
    if (this.drag) return this.endDrag("cancel");
    if (!(direction === "undo" ? this.player.canUndo : this.player.canRedo)) return;
    this.player[direction]();
    this.app.playback.edited();
  }

  /**
   * The nearest cell of the world.
   * @param {Cell} cell
   * @returns {Cell}
   */
  inside({ x, y }) {
    const [left, top, right, bottom] = this.player.bounds ?? [x, y, x, y];
    return { x: clamp(x, left, right), y: clamp(y, top, bottom) };
  }

  /** @param {string} text for screen readers */
  say(text) {
    setText(this.#voice, text);
  }

  #reset() {
    const { kind, rows, cols } = this.player;
    const wanted = Math.max(Number(rows), Number(cols)) * BRUSH_SHARE;
    const size = kind === "sand" ? (SIZES.findLast((size) => size <= wanted) ?? 1) : 1;
    const tool = kind === "life" && this.tool === "emitter" ? "brush" : this.tool;
    this.drag = undefined;
    this.#changing = false;
    // The camera has yet to learn of this world, so the overlay waits for its first frame.
    Object.assign(this, { tool, size, state: kind === "sand" ? SAND : ALIVE });
    this.dispatchEvent(new Event("change"));
  }
}

/**
 * Cells as the engine takes them.
 * @param {Cell[]} cells
 */
export function packed(cells) {
  return BigInt64Array.from(cells.flatMap(({ x, y }) => [x, y]));
}

/** @type {(value: bigint, least: bigint, most: bigint) => bigint} */
const clamp = (value, least, most) => {
  if (value < least) return least;
  if (value > most) return most;
  return value;
};
