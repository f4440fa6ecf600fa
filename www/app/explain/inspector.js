// The Explain panel: what the next step does at one cell. For sand it can also walk through the
// step turn by turn, or stay with one grain as time passes.
import { Trail } from "#engine";
import { workUntilDone } from "../../player/slices.js";
import { button } from "../../ui/buttons.js";
import { element, grouped } from "../../ui/dom.js";
import { toggle } from "../../ui/fields.js";
import { paintPath, paintTurn, ring, veilUnscanned } from "./marks.js";
import { paragraphs, patchFigure, ruleList } from "./parts.js";
import { addStandIn } from "./stand-ins.js";

/** @import { Explanation, Path } from "#engine" */
/** @import { Cell } from "../../player/view.js" */
/** @import { App } from "../app.js" */

/** Explaining sand takes a step of the plain loop. Larger worlds are explained only when paused. */
const MOST_CELLS_IN_PLAY = 1n << 17n;

export class Inspector {
  #app;
  /** @type {Cell | undefined} */
  #cell;
  /** @type {Explanation | undefined} */
  #explanation;
  /** The step that is explained, if one is. */
  #step = -1n;
  /** @type {Path | undefined} */
  #path;
  /** Counts the searches for a path, so that an outdated one stops. */
  #search = 0;

  #answer = element("div", { class: "answer" });
  #walk = toggle("Show the grid as the scan finds it", () => this.#refresh());
  #follow = toggle("Follow this grain", () => this.#findPath());
  #pathNote = element("small");
  #sandControls = element(
    "div",
    { class: "answer" },
    element("h3", {}, "Walk through the scan"),
    element(
      "div",
      { class: "offers" },
      button("First", () => this.#walkTo(this.#firstTurn())),
      button("Previous", () => this.#walkTo(this.#explanation?.previous)),
      button("Next turn", () => this.#nextTurn()),
    ),
    this.#walk.label,
    this.#follow.label,
    this.#pathNote,
  );
  #content = element("div", { class: "explain" }, this.#answer, this.#sandControls);

  /** @param {App} app */
  constructor(app) {
    this.#app = app;
    const { playback, panel, view } = app;
    playback.on("load", () => panel.close(this.#content));
    playback.on("change", () => this.#cell && this.#step !== this.#explicable() && this.#refresh());
    playback.on("edit", () => this.#cell && this.pick(this.#cell));
    addStandIn(view, "explain", () => this.#halfStep());
    view.addOverlay((context) => this.#paint(context));
  }

  /** @param {Cell} cell */
  pick(cell) {
    const { panel, comparer } = this.#app;
    // A cell is often asked about because of a comparison, which therefore stays.
    const open = comparer.shown ? "cover" : "show";
    if (!this.#cell) panel[open]("Explain", this.#content, () => this.#close());
    this.#cell = cell;
    this.#findPath();
    // The panel may have taken the part of the stage where the cell was.
    requestAnimationFrame(() =>
      requestAnimationFrame(() => this.#cell === cell && this.#app.view.reveal(cell)),
    );
  }

  get #player() {
    return this.#app.playback.player;
  }

  get #walking() {
    return (
      this.#walk.input.checked && this.#player.kind === "sand" && this.#step === this.#player.step
    );
  }

  /** The step on show, or -1 while that is no time to explain it. */
  #explicable() {
    const { playing, position } = this.#app.playback;
    const { step, kind, rows, cols } = this.#player;
    const tooSlow = playing && kind === "sand" && rows * cols > MOST_CELLS_IN_PLAY;
    return tooSlow || position !== step ? -1n : step;
  }

  #refresh() {
    const { playback, view } = this.#app;
    const { bounds, kind } = this.#player;
    this.#step = this.#explicable();
    const cell = this.#onPath() ?? this.#cell;
    if (!cell) return;
    if (bounds && (cell.x < 0n || cell.y < 0n || cell.x > bounds[2] || cell.y > bounds[3])) {
      return this.#app.panel.close(this.#content);
    }
    this.#cell = cell;
    this.#explanation = this.#step < 0n ? undefined : this.#player.explain(cell.x, cell.y);
    this.#sandControls.hidden = kind !== "sand";
    this.#answer.ariaLive = playback.playing ? "off" : "polite";
    if (this.#explanation) {
      this.#explanation.notes.push(...this.#noteOnTheirs());
      this.#answer.replaceChildren(...describe(this.#explanation, this.#step));
    } else if (playback.playing) this.#answer.replaceChildren("Pause to explain this cell.");
    view.draw();
  }

  /** The stage may be showing another program's frames, which this does not explain. */
  #noteOnTheirs() {
    const next = this.#step + 1n;
    const { differingSteps = [] } = this.#app.comparer.report ?? {};
    if (!differingSteps.some(({ from, to }) => from <= next && next <= to)) return [];
    return [`This is the right run. Theirs differs from it at step ${grouped(next)}.`];
  }

  #halfStep() {
    const cell = this.#walking ? this.#cell : undefined;
    return cell && this.#player.scannedTo(cell.x, cell.y);
  }

  #firstTurn() {
    const { place, to, next } = this.#player.explain(0n, this.#player.rows - 1n);
    return to ? place : next;
  }

  #nextTurn() {
    const { playback } = this.#app;
    if (this.#explanation?.next) return this.#walkTo(this.#explanation.next);
    playback.pause();
    playback.seek(playback.position + 1n);
    this.#walkTo(this.#firstTurn());
  }

  /** @param {Cell | undefined} cell */
  #walkTo(cell) {
    if (!cell) return;
    this.#app.playback.pause();
    this.#walk.input.checked = true;
    this.#follow.input.checked = false;
    this.#app.view.reveal(cell);
    this.pick(cell);
  }

  /** Where the grain that is followed is now, if it is in the world. */
  #onPath() {
    if (!this.#path) return undefined;
    const at = 2 * Number(this.#player.step - this.#path.firstStep);
    const [x, y] = [this.#path.cells[at], this.#path.cells[at + 1]];
    return x === undefined ? undefined : { x, y };
  }

  async #findPath() {
    const search = ++this.#search;
    this.#path = undefined;
    this.#pathNote.textContent = "";
    this.#refresh();
    if (!this.#cell || !this.#follow.input.checked || this.#player.kind !== "sand") return;
    this.#pathNote.textContent = "Following…";
    const trail = new Trail(this.#player, this.#cell.x, this.#cell.y);
    await workUntilDone(() => {
      if (search !== this.#search) return true;
      this.#path = trail.work();
      return this.#path !== undefined;
    });
    trail.free();
    if (search !== this.#search || !this.#path) return;
    this.#pathNote.textContent = describePath(this.#path);
    this.#refresh();
  }

  /** @param {CanvasRenderingContext2D} context */
  #paint(context) {
    const { view } = this.#app;
    if (!this.#cell) return;
    if (this.#walking) veilUnscanned(context, view, this.#cell, this.#player.cols);
    if (this.#path) paintPath(context, view, this.#path);
    if (this.#player.kind === "life") ring(context, view, this.#cell, 3);
    if (this.#explanation) paintTurn(context, view, this.#explanation);
    else ring(context, view, this.#cell);
  }

  #close() {
    this.#cell = this.#path = undefined;
    this.#search += 1;
    this.#walk.input.checked = this.#follow.input.checked = false;
    queueMicrotask(() => this.#app.view.draw());
  }
}

/**
 * @param {Explanation} explanation
 * @param {bigint} step
 */
function describe({ summary, around, place, clauses, notes }, step) {
  const picture = patchFigure(`${grouped(step)} → ${grouped(step + 1n)}`, around, place);
  const lead = element("div", { class: "lead" }, picture, element("strong", {}, summary));
  return [lead, ...(clauses.length > 0 ? [ruleList(clauses)] : []), ...paragraphs(notes)];
}

/** @param {Path} path */
function describePath({ firstStep, cells }) {
  if (cells.length === 0) return "This frame has no grain in that cell.";
  const lastStep = firstStep + BigInt(cells.length / 2 - 1);
  return `Its path is known from step ${grouped(firstStep)} to step ${grouped(lastStep)}.`;
}
