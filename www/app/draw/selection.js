// The selected area, and the piece that floats above the world until it is placed.
import { EMPTY, packed } from "./easel.js";
import { paintArea, paintRuns } from "./marks.js";
import { fillArea } from "./tools.js";

/** @import { Clip } from "#engine" */
/** @import { Cell } from "../../player/view.js" */
/** @import { Drag, Easel } from "./easel.js" */

/** A piece with more runs shows only its frame. */
const MOST_PREVIEWED_RUNS = 10_000;

export class Selection {
  /**
   * Two opposite corners. With a floating piece, they are where it was lifted from.
   * @type {Cell[] | undefined}
   */
  area;
  /** @type {{ clip: Clip, middle: Cell } | undefined} */
  floating;
  #easel;

  /** @param {Easel} easel */
  constructor(easel) {
    this.#easel = easel;
    easel.app.playback.on("load", () => this.#forget());
    easel.addEventListener("change", () => {
      if (easel.tool === "select" || !this.area) return;
      this.place();
      this.#forget();
    });
  }

  /** @param {Cell[]} [corners] none to select nothing */
  select(corners) {
    this.#forget();
    this.area = corners?.map((cell) => this.#easel.inside(cell));
    this.#easel.choose(corners ? { tool: "select" } : {});
  }

  /**
   * Floats a pasted piece, which follows the mouse or the cursor.
   * @param {Clip} clip
   */
  float(clip) {
    const easel = this.#easel;
    if (this.area) this.place();
    this.#forget();
    this.floating = { clip, middle: easel.inside(easel.hover ?? easel.app.view.middleCell) };
    easel.say(`Pasting ${clip.height} rows by ${clip.width} columns`);
    easel.choose({});
  }

  /** @param {Cell} cell */
  follow(cell) {
    if (this.floating && !this.area) this.floating.middle = cell;
  }

  /**
   * @param {Cell} start
   * @returns {Drag}
   */
  press(start) {
    this.follow(start);
    const corners = this.#floatingCorners() ?? this.area;
    const grabbed = corners && holds(corners, start) && this.#lift();
    if (grabbed) {
      const from = grabbed.middle;
      return {
        move(cells) {
          for (const { x, y } of cells) {
            grabbed.middle = { x: from.x + x - start.x, y: from.y + y - start.y };
          }
        },
        finish: () => this.place(),
        cancel: () => Object.assign(grabbed, { middle: from }),
      };
    }
    this.place();
    this.select();
    return {
      move: (cells) => cells.length > 0 && this.select([start, ...cells.slice(-1)]),
      finish() {},
      cancel: () => this.select(),
    };
  }

  /** The cells of the floating piece or of the area, as the clipboard carries them. */
  text() {
    const { player } = this.#easel;
    const clip = this.floating?.clip ?? (this.area && player.copy(packed(this.area)));
    const text = clip && player.writeClip(clip);
    if (!this.floating) clip?.free();
    return text;
  }

  /** @param {"rotate" | "flipHorizontally" | "flipVertically"} how */
  turn(how) {
    this.#easel.app.notices.attempt("Could not turn the selection", () =>
      this.#lift()?.clip[how](),
    );
    this.#easel.choose({});
  }

  place() {
    const { area, floating } = this;
    const corners = this.#floatingCorners();
    if (!floating || !corners) return;
    const placed = this.#easel.change((player) => {
      const cleared = area !== undefined && player.fill(packed(area), EMPTY);
      return player.paste(floating.clip, corners[0].x, corners[0].y) || cleared;
    });
    if (placed) this.select(this.#easel.tool === "select" ? corners : undefined);
  }

  /** Empties the area, but for its emitters, which the clipboard cannot carry. */
  cut() {
    const { area } = this;
    if (area) this.#easel.change((player) => player.fill(packed(area), EMPTY));
    this.select();
  }

  delete() {
    if (this.area) fillArea(this.#easel, this.area, EMPTY);
    this.select();
  }

  /** @param {CanvasRenderingContext2D} context */
  paint(context) {
    const corners = this.#floatingCorners();
    if (this.area) paintArea(context, this.#easel, this.area, corners && EMPTY);
    if (!this.floating || !corners) return;
    paintRuns(context, this.#easel, this.floating.clip.runs(MOST_PREVIEWED_RUNS), corners[0]);
    paintArea(context, this.#easel, corners);
  }

  #lift() {
    if (this.floating || !this.area) return this.floating;
    const [a, b] = this.area;
    const clip = this.#easel.player.copy(packed(this.area));
    this.floating = { clip, middle: { x: (a.x + b.x + 1n) >> 1n, y: (a.y + b.y + 1n) >> 1n } };
    return this.floating;
  }

  #floatingCorners() {
    if (!this.floating) return undefined;
    const { clip, middle } = this.floating;
    const [x, y] = [middle.x - clip.width / 2n, middle.y - clip.height / 2n];
    return [
      { x, y },
      { x: x + clip.width - 1n, y: y + clip.height - 1n },
    ];
  }

  #forget() {
    this.floating?.clip.free();
    this.floating = undefined;
    this.area = undefined;
  }
}

/**
 * @param {Cell[]} corners
 * @param {Cell} cell
 */
function holds([a, b], { x, y }) {
  return (x - a.x) * (x - b.x) <= 0n && (y - a.y) * (y - b.y) <= 0n;
}
