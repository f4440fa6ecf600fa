// A finished comparison on the stage and the scrubber.
import { Frame } from "#engine";
import { Scale } from "../../player/scale.js";
import { find, grouped, svg } from "../../ui/dom.js";
import { ring } from "../explain/marks.js";
import { addStandIn } from "../explain/stand-ins.js";
import { Twin } from "./twin.js";

/** @import { Comparison, Report } from "#jobs" */
/** @import { Parts } from "../../player/mount.js" */

/**
 * - `beside`: the right run, and theirs next to it.
 * - `overlay`: the right run, with their wrong cells drawn inside its own.
 * - `hint`: theirs alone.
 * @typedef {"beside" | "overlay" | "hint"} Layout
 * @typedef {{ comparison: Comparison, report: Report, layout: Layout }} Showing
 */

/** The CSS variable that holds each state's colour. */
const INKS = { sand: ["--empty", "--wall", "--sand", "--water"], life: ["--empty", "--alive"] };
const CAPTIONS = {
  beside: "Expected",
  overlay: "Expected, with their cells inset",
  hint: "Theirs",
};
const TRACK_WIDTH = 2000;

export class ComparisonStage {
  #view;
  #playback;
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

  /** @param {Parts} parts */
  constructor({ view, playback }) {
    this.#view = view;
    this.#playback = playback;
    addStandIn(view, "compare", () =>
      this.#showing?.layout === "hint" ? this.#theirFrame(true) : undefined,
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

  /** @param {boolean} orNearest whether another of their frames will do when they have none here */
  #theirFrame(orNearest) {
    if (!this.#showing) return undefined;
    const { report } = this.#showing;
    const { step } = this.#playback.player;
    const nearest = step < report.steps.from ? report.steps.from : report.steps.to;
    const caption = this.#showing.layout === "beside" ? this.#twin?.element : this.#view.element;
    const frame = this.#frameAt(step);
    const otherwise = orNearest
      ? `Theirs, at step ${grouped(nearest)}`
      : "Theirs has no frame here";
    const names = report.consistentWith[0]?.map(({ name }) => name).join(" and ");
    const whose = step === report.origin?.step ? `With ${names}` : "Theirs";
    caption?.setAttribute("data-caption", frame ? whose : otherwise);
    return frame ?? (orNearest ? this.#frameAt(nearest) : undefined);
  }

  /**
   * Their output does not show where the mistake began, so there an imitation stands in.
   * @param {bigint} step
   */
  #frameAt(step) {
    const { comparison, report } = this.#showing ?? {};
    const text =
      step === report?.origin?.step ? comparison?.originFrame() : comparison?.frame(step);
    return text === undefined ? undefined : new Frame(text);
  }

  #drawTheirs() {
    if (this.#showing?.layout !== "beside") return;
    this.#twin?.draw(this.#theirFrame(false), (context) => {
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
    const frame = this.#frameAt(player.step);
    const cells = frame?.differences(player) ?? [];
    frame?.free();
    const { scale } = this.#view;
    const origin = this.#view.cornerOf({ x: 0n, y: 0n });
    const style = getComputedStyle(document.documentElement);
    const colors = INKS[player.kind].map((name) => style.getPropertyValue(name));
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
