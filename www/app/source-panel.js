// A small world's step 0 as text, which becomes the world as it is typed.
//
// A spell of typing makes drafts of the run as it stood before. Each draft takes its later edits,
// markers and title from that original, so a size that was only passed through loses nothing. The
// first draft leaves the original in recent work, and the others replace one another.
import { Player } from "#engine";
import { button, iconButton } from "../ui/buttons.js";
import { element, grouped } from "../ui/dom.js";
import { describeProblem } from "../ui/notices.js";
import { SourceEditor } from "./source-editor.js";

/** @import { Problem } from "#engine" */
/** @import { App } from "./app.js" */

const MOST_CELLS = 256 * 256;

/** @param {App} app */
export function addSourcePanel(app) {
  const source = new SourcePanel(app);
  const toggle = () => source.toggle();
  const opener = iconButton("Source", toggle, "source");
  source.onToggle = (shown) => opener.setAttribute("aria-pressed", String(shown));
  source.onToggle(false);
  document.querySelector(".transport .camera")?.prepend(opener);
  app.keys.add("Files", "Show the world as text", { c: toggle });
}

class SourcePanel {
  /** @type {(shown: boolean) => void} */
  onToggle = () => {};

  #app;
  #editor = new SourceEditor("World as text", () => this.#apply());
  #report = element("div", { class: "report", "aria-live": "polite" });
  #revert = button("Revert", () => this.#restore());
  #content = element("div", { class: "source" }, this.#editor.element, this.#report, this.#revert);
  /**
   * The run before this spell of typing, as a recording.
   * @type {string | undefined}
   */
  #original;
  /** Whether the text has an error, and so holds typing that the world does not. */
  #unapplied = false;
  /** @type {Player | undefined} */
  #draft;

  /** @param {App} app */
  constructor(app) {
    this.#app = app;
    app.playback.on("load", () => {
      if (app.playback.player === this.#draft) return;
      this.#unapplied = false;
      this.#followRun();
    });
    app.playback.on("edit", () => this.#followRun());
  }

  toggle() {
    const { panel } = this.#app;
    if (this.#content.isConnected) return panel.close(this.#content);
    panel.show("Source", this.#content, () => this.onToggle(false));
    this.onToggle(true);
    this.#show();
  }

  /** The run has changed by other means, which ends the spell of typing. */
  #followRun() {
    this.#original = undefined;
    this.#show();
  }

  #show() {
    if (!this.#content.isConnected || this.#unapplied || this.#original) return;
    const text = this.#app.playback.player.startAsText(MOST_CELLS);
    const small = text !== undefined;
    this.#editor.element.hidden = !small;
    this.#editor.text = text ?? "";
    const tooLarge = `Only a world of up to ${grouped(MOST_CELLS)} cells is shown as text.`;
    this.#tell(small ? "This is step 0. The world follows as you type." : tooLarge, []);
  }

  async #apply() {
    const { player } = this.#app.playback;
    /** @type {Player} */
    let typed;
    try {
      typed = new Player(this.#editor.text, "");
    } catch (error) {
      if (!(error instanceof Error)) throw error;
      this.#unapplied = true;
      return this.#tell("The world stays as it was until this is mended.", [error], "error");
    }
    const replace = this.#original !== undefined;
    this.#original ??= player.bookmark();
    this.#unapplied = false;
    const original = new Player(this.#original, "");
    const { player: draft, leftOut } = original.restartedFrom(typed);
    const lost = `Later edits that do not fit this world are left out: ${grouped(leftOut)}.`;
    this.#tell(leftOut ? lost : "The world matches this text.", typed.warnings);
    original.free();
    typed.free();
    this.#draft = draft;
    await this.#app.open(draft.title, () => draft, { replace });
  }

  async #restore() {
    const original = this.#original;
    this.#unapplied = false;
    if (original) await this.#app.open("the run as it was", () => original, { replace: true });
    else this.#show();
    this.#editor.focus();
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
    this.#revert.hidden = !this.#original && !this.#unapplied;
  }
}
