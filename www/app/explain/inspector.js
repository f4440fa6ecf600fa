// The Explain panel: what the next step does at one cell. Where grains take turns it can also walk
// through the step turn by turn, or stay with one grain as time passes.
//
// Answers come from a worker, a moment after their questions. An answer names its own step and
// cell, and is marked on the world only while its frame is the one on the stage.
import { showTask } from "../../player/task.js";
import { button } from "../../ui/buttons.js";
import { element, grouped } from "../../ui/dom.js";
import { toggle } from "../../ui/fields.js";
import { Asking, isSameFrame, isSameQuestion } from "./asking.js";
import { Following } from "./following.js";
import { paintPath, paintTurn, ring, veilUnscanned } from "./marks.js";
import { paragraphs, patchFigure, ruleList } from "./parts.js";
import { addStandIn } from "./stand-ins.js";

/** @import { Explanation } from "#jobs" */
/** @import { Cell } from "../../player/view.js" */
/** @import { App } from "../app.js" */
/** @import { Answer, Question } from "./asking.js" */

/**
 * Larger worlds are explained only when paused. Each frame has to cross to the worker, and where
 * there is a scan each answer takes a step of the plain loop.
 */
const MOST_CELLS_IN_PLAY = { withScan: 1n << 17n, without: 1n << 21n };
/** At more steps a second, marks that come a moment after each frame would only flicker. */
const MOST_SPEED_WITH_MARKS = 10;
/** How long an answer stays while the next is awaited. */
const PATIENCE_MILLISECONDS = 150;

export class Inspector {
  #app;
  #asking;
  #following;
  /** @type {Cell | undefined} */
  #cell;
  #version = 0;
  /** @type {Question | undefined} missing while this is no time to explain */
  #question;
  /** @type {Answer | undefined} the one in the panel */
  #answer;
  #hasScan = true;
  /** @type {AbortController | undefined} there while answers are awaited */
  #wait;
  /** @type {ReturnType<typeof setTimeout> | undefined} */
  #patience;
  /** @type {((explanation: Explanation) => void)[]} presses that each wait for the answer before them */
  #moves = [];

  #words = element("div", { class: "answer" });
  #walk = toggle("Show the grid as the scan finds it", () => this.#refresh());
  #scanControls = element(
    "div",
    { class: "answer", hidden: "" },
    element("h3", {}, "Walk through the scan"),
    element(
      "div",
      { class: "offers" },
      button("First", () => this.#move(() => this.#walkToFirst())),
      button("Previous", () => this.#move(({ scan }) => this.#walkTo(scan?.previous))),
      button("Next turn", () => this.#move(({ scan }) => this.#nextTurn(scan?.next))),
    ),
    this.#walk.label,
  );
  #content = element("div", { class: "explain" }, this.#words, this.#scanControls);

  /** @param {App} app */
  constructor(app) {
    this.#app = app;
    const { playback, panel, view } = app;
    this.#asking = new Asking(playback);
    this.#following = new Following(app, () => this.#findPath());
    this.#scanControls.append(this.#following.box.label, this.#following.note);
    playback.on("run", () => this.#version++);
    playback.on("load", () => panel.close(this.#content));
    playback.on("change", () => this.#refresh());
    playback.on("edit", () => this.#cell && this.pick(this.#cell));
    addStandIn(view, "explain", () => this.#marked?.scanned);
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

  get #isRushing() {
    const { playing, speed } = this.#app.playback;
    return playing && speed > MOST_SPEED_WITH_MARKS;
  }

  /** The answer, if it belongs on the picture. */
  get #marked() {
    const answer = this.#answer;
    const isOnStage = answer?.version === this.#version && answer.step === this.#player.step;
    return isOnStage && !this.#isRushing ? answer : undefined;
  }

  get #isTooLargeToKeepUp() {
    const { bounds, rows, cols } = this.#player;
    const cells = bounds ? rows * cols : this.#player.counts.reduce((n, it) => n + it.count, 0n);
    return cells > MOST_CELLS_IN_PLAY[this.#hasScan ? "withScan" : "without"];
  }

  /** Works out what is to be explained now, and asks if that is new. */
  #refresh() {
    const { playback, panel, view } = this.#app;
    const cell = this.#following.cell ?? this.#cell;
    if (!cell) return;
    const { bounds, step } = this.#player;
    if (bounds && (cell.x < 0n || cell.y < 0n || cell.x > bounds[2] || cell.y > bounds[3])) {
      return panel.close(this.#content);
    }
    this.#cell = cell;
    const isTooSlow = playback.playing && this.#isTooLargeToKeepUp;
    const withScanned = this.#walk.input.checked && !this.#isRushing;
    const question =
      isTooSlow || playback.position !== step
        ? undefined
        : { version: this.#version, step, cell, withScanned };
    this.#words.ariaLive = playback.playing ? "off" : "polite";
    if (!isSameQuestion(question, this.#question)) {
      this.#question = question;
      this.#awaitAnswer();
    }
    if (isTooSlow) this.#say("Pause to explain this cell.");
    view.drawOverlay();
  }

  async #awaitAnswer() {
    const { notices, busy, playback, panel } = this.#app;
    this.#words.ariaBusy = "true";
    this.#patience ??= setTimeout(() => this.#say("Explaining…"), PATIENCE_MILLISECONDS);
    if (this.#wait || !this.#question) return;
    const wait = new AbortController();
    this.#wait = wait;
    const ask = async () => {
      const hear = (/** @type {Answer} */ answer) => this.#hear(answer);
      await this.#asking.keepUp(() => this.#question, hear, wait.signal);
      return true;
    };
    const askInSight = async () => {
      if (!(await showTask(notices, "Explaining", ask, wait)) && this.#wait === wait) {
        panel.close(this.#content);
      }
    };
    try {
      await (playback.playing ? ask() : busy.during(askInSight));
    } catch (error) {
      if (wait.signal.aborted) return;
      panel.close(this.#content);
      notices.showError("Could not explain", error);
    }
    if (this.#wait !== wait) return;
    this.#wait = undefined;
    // A question may have come between the last answer and here.
    if (this.#question && !isSameQuestion(this.#question, this.#answer)) this.#awaitAnswer();
  }

  /** @param {Answer} answer */
  #hear(answer) {
    const question = this.#question;
    const isCurrent = isSameQuestion(answer, question);
    // Play may never wait for an answer, so there the last that came is better than none.
    const isLatest = this.#app.playback.playing && answer.version === question?.version;
    if (!isCurrent && !(isLatest && !isSameFrame(answer, question))) return answer.scanned?.free();
    const { explanation, step, states } = answer;
    const { summary, around, place, clauses, notes, scan } = explanation;
    const caption = `${grouped(step)} → ${grouped(step + 1n)}`;
    const picture = patchFigure(caption, around, place, states);
    this.#hasScan = scan !== undefined;
    this.#scanControls.hidden = !scan;
    this.#show(answer, [
      element("div", { class: "lead" }, picture, element("strong", {}, summary)),
      ...(clauses.length > 0 ? [ruleList(clauses, this.#app.rules.show)] : []),
      ...paragraphs([...notes, ...this.#noteOnTheirs(step + 1n)]),
    ]);
    this.#makeMoves();
  }

  /** @param {string} words in place of an answer */
  #say(words) {
    if (this.#words.textContent !== words) this.#show(undefined, [words]);
    clearTimeout(this.#patience);
    this.#patience = undefined;
  }

  /**
   * @param {Answer | undefined} answer
   * @param {(Node | string)[]} nodes
   */
  #show(answer, nodes) {
    const { view } = this.#app;
    const before = this.#answer;
    clearTimeout(this.#patience);
    [this.#answer, this.#patience] = [answer, undefined];
    before?.scanned?.free();
    this.#words.replaceChildren(...nodes);
    this.#words.ariaBusy = "false";
    if (answer?.scanned || before?.scanned) view.draw();
    else view.drawOverlay();
  }

  /**
   * The stage may be showing another program's frames, which this does not explain.
   * @param {bigint} next
   */
  #noteOnTheirs(next) {
    const { differingSteps = [] } = this.#app.comparer.report ?? {};
    if (!differingSteps.some(({ from, to }) => from <= next && next <= to)) return [];
    return [`This is the right run. Theirs differs from it at step ${grouped(next)}.`];
  }

  /** @param {(explanation: Explanation) => void} move */
  #move(move) {
    this.#app.playback.pause();
    this.#moves.push(move);
    this.#makeMoves();
  }

  #makeMoves() {
    while (this.#moves.length > 0 && this.#answer && isSameQuestion(this.#answer, this.#question)) {
      this.#moves.shift()?.(this.#answer.explanation);
    }
  }

  /** The scan's first cell may hold no grain, and then tells which does. */
  #walkToFirst() {
    const { rows, cols } = this.#player;
    this.#moves.unshift(({ scan }) => {
      this.#moves.unshift(({ place, scan }) => this.#walkTo(scan?.to ? place : scan?.next));
      if (scan?.backwards) this.#walkTo({ x: cols - 1n, y: rows - 1n }, false);
    });
    this.#walkTo({ x: 0n, y: rows - 1n }, false);
  }

  /** @param {Cell | undefined} next */
  #nextTurn(next) {
    const { playback } = this.#app;
    if (next) return this.#walkTo(next);
    playback.seek(playback.position + 1n);
    this.#walkToFirst();
  }

  /** @param {Cell | undefined} cell */
  #walkTo(cell, reveals = true) {
    if (!cell) return;
    this.#walk.input.checked = true;
    this.#following.stop();
    this.#cell = cell;
    if (reveals) this.#app.view.reveal(cell);
    this.#refresh();
  }

  async #findPath() {
    if (!this.#cell) return;
    const search = this.#following.restart(this.#cell);
    this.#refresh();
    await search;
    this.#refresh();
  }

  /** @param {CanvasRenderingContext2D} context */
  #paint(context) {
    const { view } = this.#app;
    if (!this.#cell) return;
    const [answer, { path }] = [this.#marked, this.#following];
    const cell = answer?.cell ?? this.#cell;
    if (answer?.scanned) {
      veilUnscanned(context, view, cell, this.#player.cols, answer.explanation.scan?.backwards);
    }
    if (path) paintPath(context, view, path);
    const { neighbors, around } = this.#answer?.explanation ?? {};
    if (neighbors !== undefined) ring(context, view, cell, around?.rows.length);
    if (answer) paintTurn(context, view, answer.explanation);
    else ring(context, view, cell);
  }

  #close() {
    this.#wait?.abort();
    this.#asking.close();
    this.#following.stop();
    this.#answer?.scanned?.free();
    clearTimeout(this.#patience);
    this.#cell = this.#question = this.#answer = this.#wait = this.#patience = undefined;
    this.#moves = [];
    this.#words.replaceChildren();
    this.#walk.input.checked = false;
    this.#scanControls.hidden = true;
    queueMicrotask(() => this.#app.view.draw());
  }
}
