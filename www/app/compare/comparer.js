// The Compare panel: takes what another program made of the open world, and shows where it goes wrong.
import { workUntilDone } from "../../player/slices.js";
import { button } from "../../ui/buttons.js";
import { element, find } from "../../ui/dom.js";
import { choice, fileButton, numberField, toggle } from "../../ui/fields.js";
import { describeProblem } from "../../ui/notices.js";
import { pickedFiles } from "../classroom/files.js";
import { loadCourse } from "../course.js";
import { readFile } from "../reading.js";

/** @import { Comparison, Difference, Report } from "#course" */
/** @import { Player } from "#engine" */
/** @import { ComparisonStage, describeReport } from "../teaching.js" */
/** @import { Parts } from "../../player/mount.js" */
/** @import { Panel } from "../../ui/panel.js" */

const INVITATION =
  "Run your own simulator on this world. Then choose, drop or paste its replay.html, its out.txt, or the Life boards that it wrote.";

/** Dispatches `begin` when it takes up an output, and `end` when it closes. */
export class Comparer extends EventTarget {
  /** Whether the panel is open, and so takes what is dropped or pasted for an output. */
  shown = false;

  #app;
  /** @type {{ stage: ComparisonStage, describeReport: typeof describeReport } | undefined} */
  #parts;
  /** @type {{ name: string, text: string } | undefined} */
  #output;
  /** @type {{ comparison: Comparison, report: Report } | undefined} */
  #result;
  /** Counts the comparisons begun, so that an outdated one stops. */
  #turn = 0;
  /**
   * The length that the timeline had before it was fitted to their run.
   * @type {{ player: Player, end: bigint } | undefined}
   */
  #lent;

  #opener = button("", () => (this.shown ? this.#app.panel.close() : this.#show()), "compare");
  #name = element("span");
  #steps = numberField("Length of their run", 0, 0, Number.MAX_SAFE_INTEGER);
  #hint = toggle("Hints only", () => this.#present());
  #layout = choice("Layout", ["Side by side", "Overlay"]);
  #answer = element("div", { class: "answer", "aria-live": "polite" });
  #content = element("div", { class: "compare" }, this.#form(), this.#answer);

  /** @param {Parts & { panel: Panel }} app */
  constructor(app) {
    super();
    this.#app = app;
    Object.assign(this.#opener, { id: "compare", ariaPressed: "false" });
    this.#opener.append(element("span", {}, "Compare"));
    find("#heading").after(this.#opener);
    app.keys.add("Files", "Compare with your own simulator", {
      "Shift+c": () => this.#opener.click(),
    });
    app.playback.on("load", () => app.panel.close(this.#content));
    app.playback.on("edit", () => this.#output && this.#compare(false));
  }

  /**
   * Compares the open world with an output.
   * @param {string} name
   * @param {() => string | Promise<string>} read
   */
  async read(name, read) {
    await this.#app.notices.attempt(`Could not open ${name}`, async () => {
      const [text, { ComparisonStage, describeReport }] = await Promise.all([
        read(),
        import("../teaching.js"),
      ]);
      this.#parts ??= { stage: new ComparisonStage(this.#app), describeReport };
      this.#show();
      this.#output = { name, text };
      this.dispatchEvent(new Event("begin"));
      await this.#compare(true);
    });
  }

  #form() {
    const picker = fileButton("Their output", (input) => {
      const [{ file }] = pickedFiles(input);
      this.read(file.name, () => readFile(file));
    });
    Object.assign(this.#steps.input, { value: "", required: false, placeholder: "any" });
    this.#steps.input.addEventListener(
      "change",
      () => this.#steps.input.reportValidity() && this.#compare(true),
    );
    this.#layout.root.addEventListener("change", () => this.#present());
    return element(
      "div",
      { class: "form" },
      element("div", { class: "chosen" }, picker.label, this.#name),
      element("div", { class: "row" }, this.#steps.label, this.#hint.label),
      this.#layout.root,
    );
  }

  #show() {
    if (this.shown) return;
    this.#app.panel.show("Compare", this.#content, () => this.#close());
    this.shown = true;
    this.#opener.ariaPressed = "true";
    this.#present();
  }

  #forget() {
    this.#turn += 1;
    this.#parts?.stage.show(undefined);
    this.#result?.comparison.free();
    this.#result = undefined;
  }

  /** @param {boolean} lead whether to take the timeline to what it finds */
  async #compare(lead) {
    const { playback, busy, notices } = this.#app;
    this.#forget();
    this.#present();
    if (!this.#output) return;
    const turn = this.#turn;
    const steps = Number.isSafeInteger(this.#steps.value())
      ? BigInt(this.#steps.value())
      : undefined;
    /** @type {Comparison} */
    let comparison;
    try {
      const { Comparison } = await loadCourse();
      if (turn !== this.#turn || !this.#output) return;
      comparison = new Comparison(playback.player.recording(), this.#output.text, steps);
    } catch (error) {
      const problem = describeProblem(/** @type {Error} */ (error));
      return this.#answer.replaceChildren(element("div", { role: "alert" }, problem));
    }

    const progress = notices.showProgress(() => this.#app.panel.close(this.#content));
    progress.update("Comparing");
    await busy.during(async () => {
      await workUntilDone(() => turn !== this.#turn || comparison.work() !== undefined);
      progress.close();
      const report = turn === this.#turn ? comparison.work() : undefined;
      if (!report) return comparison.free();
      this.#result = { comparison, report };
      if (lead) this.#leadTo(report);
      this.#present();
    });
  }

  /** @param {Report} report */
  #leadTo({ steps, difference }) {
    const { playback } = this.#app;
    const { player } = playback;
    playback.pause();
    playback.seek(difference?.step ?? steps.to);
    // On a timeline of just their run, the marks use the whole scrubber. Nobody's work is cut for that.
    const isBare = player.editsFrom(BigUint64Array.of(1n)).length + player.markers.length === 0;
    if (steps.to > player.end || (isBare && steps.to > 0n)) {
      this.#lent ??= { player, end: player.end };
      player.setEnd(steps.to);
      playback.refresh();
    }
  }

  #close() {
    const { playback } = this.#app;
    this.shown = false;
    this.#opener.ariaPressed = "false";
    this.#output = undefined;
    this.#steps.input.value = "";
    this.#forget();
    if (this.#lent?.player === playback.player && this.#lent.end > playback.player.end) {
      playback.player.setEnd(this.#lent.end);
      playback.refresh();
    }
    this.#lent = undefined;
    this.dispatchEvent(new Event("end"));
  }

  #present() {
    const { playback, view } = this.#app;
    const hint = this.#hint.input.checked;
    this.#name.textContent = this.#output?.name ?? "";
    this.#layout.root.hidden = hint || !this.#result?.report.difference;
    if (!this.#result || !this.#parts)
      return this.#answer.replaceChildren(this.#output ? "Comparing…" : INVITATION);

    /** @param {Difference} difference */
    const goTo = ({ step, place }) => {
      playback.pause();
      playback.seek(step);
      view.closeIn(place);
    };
    this.#answer.replaceChildren(
      ...this.#parts.describeReport(this.#result.report, { hint, goTo }),
    );
    if (playback.player.editsFrom(BigUint64Array.of(1n)).length > 0) {
      this.#answer.append(
        element("p", {}, "Edits after step 0 show in the picture, but are no part of this report."),
      );
    }
    const chosen = this.#layout.index() === 0 ? "beside" : "overlay";
    const { difference } = this.#result.report;
    this.#parts.stage.show(difference && { ...this.#result, layout: hint ? "hint" : chosen });
  }
}
