// A class's submissions: a dialog of thumbnails with their marks, and a bar for going through them.
import { Player } from "#engine";
import { workUntilDone } from "../../player/slices.js";
import { button, iconButton } from "../../ui/buttons.js";
import { showDialog } from "../../ui/dialog.js";
import { element, find, setText } from "../../ui/dom.js";
import { fileButton } from "../../ui/fields.js";
import { card, drawThumbnail } from "../cards.js";
import { openAndCompare } from "../compare/pairing.js";
import { loadCourse } from "../course.js";
import { hasByteOrderMark, readFile } from "../reading.js";
import { isOutput, labelled, pickedFiles } from "./files.js";

/** @import { App } from "../app.js" */
/** @import { Entry } from "./files.js" */
/** @typedef {{ file: File, label: string }} Submission */

const THUMBNAIL_SIZE = { width: "400", height: "225" };

export class Roster {
  #app;
  /** @type {Submission[]} */
  #submissions = [];
  #at = -1;
  #caption = button("", () => this.#showAll());
  #bar = element(
    "div",
    { class: "roster-bar", role: "group", "aria-label": "Submissions" },
    iconButton("Previous submission", () => this.#move(-1), "previous"),
    this.#caption,
    iconButton("Next submission", () => this.#move(1), "next"),
  );

  /** @param {App} app */
  constructor(app) {
    this.#app = app;
    this.#caption.title = "Show them all";
    app.keys.add("Files", "Previous or next submission", {
      PageUp: () => this.#move(-1),
      PageDown: () => this.#move(1),
    });
    app.playback.on("load", () => this.#bar.remove());
  }

  /** @param {Entry[]} entries */
  show(entries) {
    if (entries.length === 0) throw new Error("There is no world file in that folder.");
    this.#submissions = labelled(entries);
    this.#at = -1;
    this.#showAll();
  }

  /** What the Worlds dialog offers a teacher. */
  offers() {
    /** @param {() => void} show */
    const instead = (show) => {
      row.closest("dialog")?.close();
      this.#app.notices.attempt("Could not show the folder", show);
    };
    const folder = fileButton("Choose a class's folder", (input) =>
      instead(() => this.show(pickedFiles(input))),
    );
    folder.input.webkitdirectory = true;
    const row = element("div", { class: "offers" }, folder.label);
    if (this.#submissions.length > 0)
      row.append(button("Back to the submissions", () => instead(() => this.#showAll())));
    return row;
  }

  async #showAll() {
    const tally = element("p", { role: "status" });
    const present = button("Present", () => this.#present(dialog), "fullScreen");
    const shelf = element("div", { class: "shelf" });
    const content = element(
      "div",
      { class: "gallery roster" },
      element("div", { class: "offers" }, tally, present),
      shelf,
    );
    const dialog = showDialog("Submissions", content);
    const cards = this.#submissions.map(({ label }, index) =>
      card(element("canvas", THUMBNAIL_SIZE), label, "…", () => {
        dialog.close();
        this.#open(index);
      }),
    );
    shelf.append(...cards);
    if (cards.length === 2) content.append(this.#offerToCompare(dialog));

    /** @type {(boolean | undefined)[]} */
    const outcomes = [];
    for (const [index, submission] of this.#submissions.entries()) {
      if (!dialog.open) return;
      outcomes.push(await fillCard(cards[index], submission));
      await workUntilDone(() => true);
    }
    const [passed, failed] = [true, false].map(
      (outcome) => outcomes.filter((it) => it === outcome).length,
    );
    setText(tally, passed + failed > 0 ? `${passed} of ${passed + failed} meet the rubric.` : "");
  }

  /**
   * Two files may be a world and its output, under names that do not show it.
   * @param {HTMLDialogElement} dialog
   */
  #offerToCompare(dialog) {
    const offers = [this.#submissions, this.#submissions.toReversed()].map(([world, output]) =>
      button(`Check ${output.label} as the output of ${world.label}`, () => {
        dialog.close();
        openAndCompare(this.#app, world.file, output.file);
      }),
    );
    return element("div", { class: "offers" }, ...offers);
  }

  /** @param {HTMLDialogElement} dialog */
  #present(dialog) {
    dialog.close();
    if (document.fullscreenEnabled) document.documentElement.requestFullscreen();
    this.#open(Math.max(this.#at, 0));
  }

  /** @param {number} by */
  #move(by) {
    const { length } = this.#submissions;
    if (this.#bar.isConnected) this.#open((this.#at + by + length) % length);
  }

  /** @param {number} index */
  async #open(index) {
    const { file, label } = this.#submissions[index];
    const { view } = this.#app;
    const focused = this.#bar.querySelector(":focus");
    this.#at = index;
    // They are on disk already, and thirty of them would push all else out of recent work.
    const opened = await this.#app.open(label, () => readFile(file), { shipped: true });
    if (index !== this.#at) return;
    const fault = opened ? "" : " · not shown";
    setText(this.#caption, `${index + 1} of ${this.#submissions.length} · ${label}${fault}`);
    find("#stage").append(this.#bar);
    (focused instanceof HTMLElement ? focused : view.canvas).focus();
    if (opened) this.#app.autoplay();
  }
}

/**
 * Draws a submission's thumbnail and writes its marks. A broken file gets its message instead.
 * @param {HTMLElement} node
 * @param {Submission} submission
 * @returns {Promise<boolean | undefined>} whether it meets the rubric, if that is for its kind
 */
async function fillCard(node, { file }) {
  const [canvas, about] = [node.querySelector("canvas"), node.querySelector("small")];
  if (!canvas || !about) return undefined;
  /** @type {string[] | undefined} */
  let problems;
  try {
    const [text, { checkRubric }] = await Promise.all([readFile(file), loadCourse()]);
    const player = new Player(text, file.name);
    drawThumbnail(canvas, player);
    const isMarked = player.kind === "sand" && !isOutput(file) && !file.name.endsWith(".sandbox");
    about.textContent = isMarked ? "Meets the rubric" : `${player.rows} × ${player.cols}`;
    player.free();
    if (isMarked) problems = checkRubric((await hasByteOrderMark(file)) ? `\ufeff${text}` : text);
  } catch (error) {
    const { line, message } = /** @type {Error & { line?: number }} */ (error);
    problems = [line ? `line ${line}: ${message}` : message];
  }
  if (problems?.length) about.textContent = problems.join(". ");
  if (problems) node.dataset.passes = String(problems.length === 0);
  return problems && problems.length === 0;
}
