// Rule tables: `.rule` files that arrive before the pattern that names them, with it or after it.
import { fileButton } from "../ui/fields.js";
import { nameOf } from "./classroom/names.js";
import { runJob } from "./jobs.js";
import { playerOf } from "./reading.js";

/** @import { Playback } from "../player/playback.js" */
/** @import { Task } from "../player/task.js" */
/** @import { App } from "./app.js" */
/** @import { Entry } from "./classroom/files.js" */
/** @typedef {Map<string, Blob | string>} AtHand by name, in lower case */

export class Tables {
  /** @type {AtHand} */
  #opened = new Map();
  /** @type {{ name: string, reopen: () => Promise<unknown> } | undefined} a pattern that lacked its table */
  #waiting;
  #playback;

  /** @param {Playback} playback */
  constructor(playback) {
    this.#playback = playback;
    playback.on("load", () => {
      this.#waiting = undefined;
    });
  }

  /** Those opened during this visit, and that of the world on the stage. */
  get atHand() {
    const { rule = "", ruleTable } = this.#playback.player;
    return ruleTable ? new Map([[rule.toLowerCase(), ruleTable], ...this.#opened]) : this.#opened;
  }

  /**
   * Keeps files by their names, as Golly finds them, and reads none until it is needed.
   * @param {Entry[]} entries
   */
  keep(entries) {
    for (const { path, file } of entries) {
      const name = nameOf(path)
        .toLowerCase()
        .replace(/\.rule(\.txt)?$/, "");
      // A browser numbers a second download.
      this.#opened.set(name, file).set(name.replace(/ ?\(\d+\)$/, ""), file);
    }
  }

  /** Opens the pattern that has been waiting, if its table is now at hand. */
  resume() {
    return this.#waiting && this.#opened.has(this.#waiting.name) && this.#waiting.reopen();
  }

  /**
   * Notes that a pattern lacks its table, and gives a button that asks for that.
   * @param {App} app
   * @param {string} name
   * @param {() => Promise<unknown>} reopen
   */
  askFor(app, name, reopen) {
    this.#waiting = { name: name.toLowerCase(), reopen };
    return fileButton(`Open ${name}.rule`, ({ files }) => {
      const [file] = files ?? [];
      app.open(file.name, () => file, { isOnlyForPattern: true });
    }).label;
  }

  /**
   * Gives a table to the pattern that waits for it, or else to the open Life world or a blank one.
   * A run that has only been watched gets it from its start.
   * @param {App} app
   * @param {{ name: string, text: string }} table
   * @param {boolean} [isOnlyForPattern]
   */
  async take(app, { name, text }, isOnlyForPattern) {
    const { playback, editor, notices } = app;
    this.#opened.set(name.toLowerCase(), text);
    if (await this.resume()) return;
    if (this.#waiting?.name === name.toLowerCase()) return;
    if (isOnlyForPattern)
      throw new Error(`it holds the rule ${name}, and the pattern needs another`);
    if (!playback.player.hasChoiceOfRules) return openBlank(app, name, text);
    if (!playback.player.hasEdits) playback.seek(0n);
    const before = playback.player.ruleTable;
    if (!editor.change((player) => player.changeRule(text), `Could not take ${name}`)) return;
    const isNew = playback.player.ruleTable !== before;
    const undo = editor.replaced || "Undo takes that back.";
    notices.showDone(isNew ? `The rule is now ${name}. ${undo}` : `The rule is ${name} already.`);
  }
}

/**
 * @param {App} app
 * @param {string} rule
 * @param {string} table
 */
async function openBlank(app, rule, table) {
  const title = `Blank ${rule} world`;
  const order = { rows: 1, cols: 1, shares: [0], seed: 0, rule, table, suffix: "" };
  /** @param {Task} task */
  const made = async (task) => playerOf(await runJob("newLife", order, task), title, task);
  await app.open(title, made);
}
