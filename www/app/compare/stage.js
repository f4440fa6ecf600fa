// A finished comparison on the stage and the scrubber.
import { Scale } from "../../player/scale.js";
import { darkTheme } from "../../player/view.js";
import { find, grouped, svg } from "../../ui/dom.js";
import { ring } from "../explain/marks.js";
import { addStandIn } from "../explain/stand-ins.js";
import { Twin } from "./twin.js";

/** @import { Report } from "#jobs" */
/** @import { Parts } from "../../player/mount.js" */
/** @import { TheirGrids } from "./their-grids.js" */

/**
 * - `beside`: the right run, and theirs next to it.
 * - `overlay`: the right run, with their wrong cells drawn inside its own.
 * - `hint`: theirs alone.
 * @typedef {"beside" | "overlay" | "hint"} Layout
 * @typedef {{ grids: TheirGrids, report: Report, layout: Layout }} Showing
 */

const CAPTIONS = {
  beside: "Expected",
  overlay: "Expected, with their cells inset",
  hint: "Theirs",
};
const TRACK_WIDTH = 2000;

export class ComparisonStage {
  #view;
  #playback;
  #busy;
  #onFailure;
  /** @type {Showing | undefined} */
  #showing;
  /** @type {Twin | undefined} */
  #twin;
  #marks = svg("path");
  #track = svg(
    "svg",
    {
      class: "differing",
      viewBox: `0 0 ${TRACK_WIDTH} 1`,
      preserveAspectRatio: "none",
      "aria-hidden": "true",
    },
    this.#marks,
  );
  #markedEnd = -1n;

  /**
   * @param {Parts} parts
   * @param {(error: unknown) => void} onFailure told if their grids can no longer be had
   */
  constructor({ view, playback, busy }, onFailure) {
    this.#busy = busy;
    this.#onFailure = onFailure;
    this.#view = view;
    this.#playback = playback;
    addStandIn(view, "compare", () =>
      this.#showing?.layout === "hint" ? this.#theirGrid(true) : undefined,
    );
    view.addOverlay((context) => this.#paint(context));
    view.element.addEventListener("draw", () => this.#drawTheirs());
    playback.on("change", () => playback.player.end !== this.#markedEnd && this.#markSteps());
  }

  /** @param {Showing | undefined} showing */
  show(showing) {
    const view = this.#view;
    if (!showing && !this.#showing) return;
    this.#showing = showing;
    if (showing) showing.grids.onArrival = () => view.draw();
    view.element.dataset.caption = showing ? CAPTIONS[showing.layout] : "";
    this.#twin?.element.remove();
    if (showing?.layout === "beside") {
      this.#twin ??= new Twin(view);
      this.#twin.element.classList.toggle("below", this.#stacksBetter());
      view.element.after(this.#twin.element);
    }
    this.#markSteps();
    queueMicrotask(() => view.draw());
  }

  /** Whether the two pictures are larger one above the other than side by side. */
  #stacksBetter() {
    const { clientWidth, clientHeight } = find("#stage");
    const { rows, cols } = this.#playback.player;
    return clientWidth / Number(cols) < clientHeight / Number(rows);
  }

  /**
   * Their grid at the playhead. Until that has come it is the last that did, under its own step.
   * @param {boolean} orNearest whether another of their grids will do when they have none here
   */
  #theirGrid(orNearest) {
    if (!this.#showing) return undefined;
    const { report, grids, layout } = this.#showing;
    const { step } = this.#playback.player;
    const nearest = step < report.steps.from ? report.steps.from : report.steps.to;
    const wanted = grids.exists(step) ? step : orNearest ? nearest : undefined;
    const grid = wanted === undefined ? undefined : (this.#gridAt(wanted) ?? grids.latest);
    const names = report.consistentWith[0]?.map(({ name }) => name).join(" and ");
    const whose = grid?.step === report.origin?.step ? `With ${names}` : "Theirs";
    const when = grid && grid.step !== step ? `, at step ${grouped(grid.step)}` : "";
    const picture = layout === "beside" ? this.#twin?.element : this.#view.element;
    picture?.setAttribute("data-caption", grid ? whose + when : "Theirs has no frame here");
    return grid?.player;
  }

  /**
   * Gives their grid if it is at hand, and otherwise draws again when it is.
   * @param {bigint} step
   */
  #gridAt(step) {
    const grids = this.#showing?.grids;
    if (!grids?.exists(step)) return undefined;
    const [grid, fetching] = [grids.at(step), grids.fetch(step)];
    const failed = (/** @type {unknown} */ error) =>
      this.#showing?.grids === grids && this.#onFailure(error);
    const fetched = fetching?.catch(failed).then(() => {});
    if (fetched && !grid && !this.#playback.playing) this.#busy.during(() => fetched);
    return grid;
  }

  #drawTheirs() {
    if (this.#showing?.layout !== "beside") return;
    this.#twin?.draw(this.#theirGrid(false), (context) => {
      if (!this.#showing?.grids.at(this.#playback.player.step)) return;
      this.#paintWrongCells(context, false);
      this.#ringFirst(context);
    });
  }

  /** @param {CanvasRenderingContext2D} context */
  #paint(context) {
    if (this.#showing?.layout === "overlay") this.#paintWrongCells(context, true);
    this.#ringFirst(context);
  }

  /** @param {CanvasRenderingContext2D} context */
  #ringFirst(context) {
    const { difference, origin } = this.#showing?.report ?? {};
    const first = [difference, origin].find((it) => it?.step === this.#playback.player.step);
    if (first) ring(context, this.#view, first.place, 3);
  }

  /**
   * @param {CanvasRenderingContext2D} context
   * @param {boolean} inset whether to draw their state, or only a dot
   */
  #paintWrongCells(context, inset) {
    const { player } = this.#playback;
    const cells = this.#gridAt(player.step)?.wrong ?? [];
    const { scale } = this.#view;
    const origin = this.#view.cornerOf({ x: 0n, y: 0n });
    const style = getComputedStyle(document.documentElement);
    const colors = player.states.map(({ light, dark }) => (darkTheme.matches ? dark : light));
    /** @type {(share: number, color: (state: number) => string) => void} */
    const squares = (share, color) => {
      const side = Math.max(share * scale, share * 2);
      for (let at = 0; at < cells.length; at += 3) {
        const [x, y] = [
          origin.x + (cells[at] + 0.5) * scale,
          origin.y + (cells[at + 1] + 0.5) * scale,
        ];
        context.fillStyle = color(cells[at + 2]);
        context.fillRect(x - side / 2, y - side / 2, side, side);
      }
    };
    const mark = style.getPropertyValue("--mark");
    squares(inset ? 0.76 : 0.4, () => mark);
    if (inset && scale >= 6) squares(0.5, (state) => colors[state]);
  }

  #markSteps() {
    this.#markedEnd = this.#playback.player.end;
    if (!this.#showing) return this.#track.remove();
    const scale = new Scale(this.#playback);
    const x = (/** @type {bigint} */ step) =>
      (Math.min(scale.shareOf(step), 1) * TRACK_WIDTH).toFixed(1);
    const spans = this.#showing.report.differingSteps.filter(({ from }) => scale.covers(from));
    this.#marks.setAttribute("d", spans.map(({ from, to }) => `M${x(from)} .5H${x(to)}`).join(""));
    find(".scrubber .track").append(this.#track);
  }
}
