// The one way in which a world's cells, rule or grid are changed.
import { workBriefly } from "../player/slices.js";
import { showTask, workOn } from "../player/task.js";

/** @import { Player } from "#engine" */
/** @import { Busy } from "../player/busy.js" */
/** @import { Playback } from "../player/playback.js" */
/** @import { Notices } from "../ui/notices.js" */
/** @typedef {(player: Player) => boolean} Draw says whether it made an edit */

const TOO_EARLY = "Not during a seek";
const TRAVELLING = "Not during an undo or a redo";

export class Editor {
  /** Whether a change is under way, and has made an edit. */
  #changing = false;
  /** @type {("undo" | "redo")[]} those that were asked for, and are not yet done */
  #due = [];
  /** @type {AbortController | undefined} set while they take more than one task */
  #wait;
  #announcing = false;
  /** What the last change did to later edits, as a sentence, if anything. */
  replaced = "";
  /** @type {Promise<unknown> | undefined} changes that were asked for and are still being made */
  pending;
  /** @type {(rulebook: string) => void} is given rules that an earlier edit has replaced */
  rescueRules = () => {};
  #playback;
  #notices;
  #busy;

  /** @param {{ playback: Playback, notices: Notices, busy: Busy }} parts */
  constructor({ playback, notices, busy }) {
    this.#playback = playback;
    this.#notices = notices;
    this.#busy = busy;
    playback.on("load", () => {
      this.#changing = false;
    });
    // After any other change, an undo would no longer take back what it was meant to.
    playback.on("run", () => this.#announcing || this.#wait?.abort());
    playback.on("edit", () => {
      if (this.#announcing || !this.#wait) return;
      notices.showDone("The undo or redo was called off, since the run has changed.");
    });
    playback.on("change", () => playback.settled && notices.clearError(TOO_EARLY));
  }

  /**
   * Makes whoever saves or shares the run wait for a change that takes some time.
   * @param {Promise<unknown>} change
   */
  expect(change) {
    const pending = Promise.allSettled([this.pending, change]).then(() => {
      if (this.pending === pending) this.pending = undefined;
    });
    this.pending = pending;
    return change;
  }

  get wouldReplaceEdits() {
    return this.#playback.hasEditsAfter(this.#playback.player.step);
  }

  /** Whether the frame is the one that was asked for. If not, it says so. */
  isReady() {
    const { settled } = this.#playback;
    if (this.#wait) this.#notices.showError(TRAVELLING, "Wait for it, or cancel it.");
    else if (!settled) this.#notices.showError(TOO_EARLY, "Wait for the seek, or cancel it.");
    return settled && !this.#wait;
  }

  /**
   * Edits the frame on show, as part of the change under way. Says whether it could.
   * @param {Draw} draw
   * @param {string} [failure] the heading of an error
   */
  edit(draw, failure = "Could not draw") {
    const { player, settled } = this.#playback;
    if (!settled || this.#wait) return false;
    // Play may be aiming ahead of the frame on show.
    player.seek(player.step);
    let worked = false;
    this.#notices.attempt(failure, () => {
      const [later, laterRules] = [this.wouldReplaceEdits, player.rulebookAfter(player.step)];
      const made = draw(player);
      worked = true;
      if (!made) return;
      const what = laterRules
        ? "later edits, a change of rules among them"
        : "what was drawn later";
      this.replaced = later ? `This replaced ${what}. Undo brings that back.` : "";
      if (later) this.#notices.showDone(this.replaced);
      if (laterRules) this.rescueRules(laterRules);
      this.#changing = true;
      this.#playback.edited();
    });
    return worked;
  }

  /**
   * Makes a whole change, or says why not.
   * @param {Draw} draw
   * @param {string} [failure]
   */
  change(draw, failure) {
    this.finishChange();
    const worked = this.isReady() && this.edit(draw, failure);
    this.finishChange();
    return worked;
  }

  finishChange() {
    if (this.#changing) this.#playback.player.finishChange();
    this.#changing = false;
  }

  cancelChange() {
    if (this.#changing && this.#playback.player.cancelChange()) this.#travelled();
  }

  /**
   * Undoes or redoes. If that has many edits to make again, the run stays as it is until they are
   * made, and so Cancel leaves no trace.
   * @param {"undo" | "redo"} direction
   */
  async travel(direction) {
    this.#due.push(direction);
    const job = { work: () => this.#travelOn(job), progress: 0 };
    if (this.#wait || workBriefly(job.work)) return;
    const wait = new AbortController();
    this.#wait = wait;
    const doing = this.#due[0] === "undo" ? "Undoing" : "Redoing";
    await this.#busy.during(async () => {
      try {
        await this.expect(showTask(this.#notices, doing, (task) => workOn(job, task), wait));
      } finally {
        [this.#due, this.#wait] = [[], undefined];
        this.#notices.clearError(TRAVELLING);
      }
    });
  }

  /**
   * Does a slice of what is due, and says whether that was all.
   * @param {{ progress: number }} job
   */
  #travelOn(job) {
    const [{ player }, [direction]] = [this.#playback, this.#due];
    const share = player.prepareUndo(direction === "redo");
    job.progress = share ?? 0;
    if (share !== undefined) return false;
    this.#due.shift();
    if (direction === "undo" ? player.canUndo : player.canRedo) {
      player[direction]();
      this.#travelled();
    }
    return this.#due.length === 0;
  }

  #travelled() {
    this.#changing = false;
    this.#notices.clearDone();
    this.#announcing = true;
    this.#playback.edited();
    this.#announcing = false;
  }
}
