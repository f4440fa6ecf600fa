// A small world's step 0 as text, which becomes the world as it is typed.
//
// A spell of typing is one change, which Undo takes back like any other. Text with an error is not
// in the run, so it is kept with the work until it is mended or reverted.
import { button } from "../../ui/buttons.js";
import { element, grouped } from "../../ui/dom.js";
import { describeProblem } from "../../ui/notices.js";
import { SourceEditor } from "./source-editor.js";

/** @import { Problem, Retyped } from "#engine" */
/** @import { App } from "../app.js" */

const MOST_CELLS = 256 * 256;

export class SourcePanel {
  #app;
  #opener;
  #editor = new SourceEditor("World as text", () => this.#apply());
  #report = element("div", { class: "report", "aria-live": "polite" });
  #revert = button("Revert", () => this.#restore());
  #content = element("div", { class: "source" }, this.#editor.element, this.#report, this.#revert);
  /** The last text that was step 0. */
  #shown = "";
  /**
   * While a spell of typing lasts, the step that the playhead left for it.
   * @type {bigint | undefined}
   */
  #leftStep;
  /** Whether the spell has changed the run. */
  #hasChanged = false;
  /**
   * While the world holds drawing that the text lacks, the text from before it was drawn.
   * @type {string | undefined}
   */
  #undrawn;
  #announcing = false;

  /**
   * @param {App} app
   * @param {HTMLElement} opener
   */
  constructor(app, opener) {
    this.#app = app;
    this.#opener = opener;
    app.playback.on("run", () => this.#announcing || this.#followRun());
    // The drawing is written into the text only when that cannot move it under the caret.
    this.#content.addEventListener("focusout", () => this.#writeInDrawing());
    this.#content.addEventListener(
      "keydown",
      ({ key }) => key === "Escape" && app.view.canvas.focus(),
    );
  }

  toggle() {
    if (this.#content.isConnected) this.#app.panel.close(this.#content);
    else this.open();
  }

  open() {
    const pressed = (/** @type {boolean} */ is) =>
      this.#opener.setAttribute("aria-pressed", `${is}`);
    this.#app.panel.show("Source", this.#content, () => pressed(false));
    pressed(true);
    if (this.#leftStep === undefined) this.#show();
  }

  /** The run has changed by other means, which ends the spell of typing. */
  #followRun() {
    this.#leftStep = undefined;
    if (this.#content.isConnected) this.#show();
  }

  #writeInDrawing() {
    const { playback, autosave } = this.#app;
    if (this.#leftStep === undefined || !this.#undrawn || autosave.work.typing) return;
    const text = playback.player.startAsText(MOST_CELLS);
    if (text === undefined) return;
    [this.#editor.text, this.#shown, this.#undrawn] = [text, text, undefined];
    this.#editor.mark([], false);
  }

  #show() {
    const { playback, autosave } = this.#app;
    const { typing } = autosave.work;
    const text = typing?.text ?? playback.player.startAsText(MOST_CELLS);
    this.#editor.element.hidden = text === undefined;
    this.#editor.text = text ?? "";
    this.#shown = typing?.shown ?? text ?? "";
    if (typing) return this.#tellFault(typing.problem);
    const tooLarge = `Only a world of up to ${grouped(MOST_CELLS)} cells is shown as text.`;
    this.#tell(
      text === undefined ? tooLarge : "This is step 0. The world follows as you type.",
      [],
    );
  }

  #apply() {
    const { playback, autosave, view } = this.#app;
    const { player, position } = playback;
    const { text } = this.#editor;
    if (this.#leftStep === undefined) {
      player.finishChange();
      this.#undrawn = autosave.work.typing?.shown;
    }
    /** @type {Retyped} */
    let retyped;
    try {
      retyped = player.retype(text, this.#undrawn);
    } catch (error) {
      const { message, line, column, excerpt, caret } = /** @type {Problem} */ (error);
      const problem = { message, line, column, excerpt, caret };
      autosave.noteTyping({ text, shown: this.#shown, problem });
      return this.#tellFault(problem);
    }
    this.#leftStep ??= position;
    this.#hasChanged = retyped.leftOut !== undefined;
    this.#shown = text;
    if (retyped.drawing === "none") this.#undrawn = undefined;
    autosave.noteTyping(undefined);
    this.#announce(0n);
    if (!player.bounds) view.fit();
    this.#tell(summaryOf(retyped), retyped.warnings);
  }

  #restore() {
    const { playback, autosave, notices } = this.#app;
    const leftStep = this.#leftStep;
    this.#leftStep = undefined;
    autosave.noteTyping(undefined);
    if (leftStep !== undefined && this.#hasChanged) {
      playback.player.undo();
      notices.showDone("Reverted. Redo brings back what was typed.");
    }
    if (leftStep !== undefined) this.#announce(leftStep);
    this.#show();
    this.#editor.focus();
  }

  /** @param {bigint} step where to look at the changed run */
  #announce(step) {
    const { playback } = this.#app;
    playback.pause();
    playback.player.seek(step);
    this.#announcing = true;
    playback.edited();
    this.#announcing = false;
  }

  /** @param {Problem} problem */
  #tellFault(problem) {
    this.#tell("The world does not follow this text until it is mended.", [problem], "error");
  }

  /**
   * @param {string} summary
   * @param {Problem[]} problems
   * @param {"error" | "warning"} severity
   */
  #tell(summary, problems, severity = "warning") {
    this.#content.dataset.severity = severity;
    this.#editor.mark(problems, severity === "error");
    const entries = problems.map((problem) => {
      const entry = describeProblem(problem);
      if (severity === "error") entry.setAttribute("role", "alert");
      entry.addEventListener("click", () => this.#editor.goTo(problem));
      return entry;
    });
    this.#report.replaceChildren(...entries, element("small", {}, summary));
    this.#revert.hidden = this.#leftStep === undefined && severity !== "error";
  }
}

/** @param {Retyped} retyped */
function summaryOf({ leftOut = 0, drawing, warnings }) {
  const notes = [
    leftOut > 0 && `Later edits that do not fit this world are left out: ${grouped(leftOut)}.`,
    drawing === "kept" && "What was drawn in the meantime stays on top of this text.",
    drawing === "cut" && "Not all that was drawn in the meantime fits. Revert brings it back.",
  ].filter(Boolean);
  if (notes.length > 0) return notes.join(" ");
  return warnings.length > 0
    ? "The world follows the rest of this text."
    : "The world matches this text.";
}
