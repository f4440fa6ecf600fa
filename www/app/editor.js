// The one way in which a world's cells, rule or grid are changed.

/** @import { Player } from "#engine" */
/** @import { Playback } from "../player/playback.js" */
/** @import { Notices } from "../ui/notices.js" */
/** @typedef {(player: Player) => boolean} Draw says whether it made an edit */

const TOO_EARLY = "Not during a seek";

export class Editor {
  /** Whether a change is under way, and has made an edit. */
  #changing = false;
  #playback;
  #notices;

  /**
   * @param {Playback} playback
   * @param {Notices} notices
   */
  constructor(playback, notices) {
    this.#playback = playback;
    this.#notices = notices;
    playback.on("load", () => {
      this.#changing = false;
    });
    playback.on("change", () => playback.settled && notices.clearError(TOO_EARLY));
  }

  get wouldReplaceEdits() {
    return this.#playback.hasEditsAfter(this.#playback.player.step);
  }

  /** Whether the frame is the one that was asked for. If not, it says so. */
  isReady() {
    const { settled } = this.#playback;
    if (!settled) this.#notices.showError(TOO_EARLY, "Wait for the seek, or cancel it.");
    return settled;
  }

  /**
   * Edits the frame on show, as part of the change under way. Says whether it could.
   * @param {Draw} draw
   * @param {string} [failure] the heading of an error
   */
  edit(draw, failure = "Could not draw") {
    const { player, settled } = this.#playback;
    if (!settled) return false;
    // Play may be aiming ahead of the frame on show.
    player.seek(player.step);
    let worked = false;
    this.#notices.attempt(failure, () => {
      const later = this.wouldReplaceEdits;
      const made = draw(player);
      worked = true;
      if (!made) return;
      if (later)
        this.#notices.showDone("This replaced what was drawn later. Undo brings that back.");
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

  /** @param {"undo" | "redo"} direction */
  travel(direction) {
    const { player } = this.#playback;
    if (!(direction === "undo" ? player.canUndo : player.canRedo)) return;
    player[direction]();
    this.#travelled();
  }

  #travelled() {
    this.#changing = false;
    this.#notices.clearDone();
    this.#playback.edited();
  }
}
