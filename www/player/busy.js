// Tells people and their scripts that the page is working: `aria-busy`, and the playhead's progress.
import { grouped } from "../ui/dom.js";

/** @import { Notices } from "../ui/notices.js" */
/** @import { Playback } from "./playback.js" */

export class Busy {
  #main;
  #playback;
  #notices;
  #loads = 0;
  /** @type {ReturnType<Notices["showProgress"]> | undefined} */
  #progress;

  /**
   * @param {HTMLElement} main
   * @param {Playback} playback
   * @param {Notices} notices
   */
  constructor(main, playback, notices) {
    this.#main = main;
    this.#playback = playback;
    this.#notices = notices;
    playback.on("change", () => this.#update());
  }

  /**
   * Marks the page busy while something loads.
   * @param {() => Promise<unknown>} load
   */
  async during(load) {
    this.#loads += 1;
    this.#update();
    try {
      await load();
    } finally {
      this.#loads -= 1;
      this.#update();
    }
  }

  #update() {
    const { seekProgress, position, player } = this.#playback;
    this.#main.setAttribute("aria-busy", String(this.#loads > 0 || seekProgress !== undefined));
    const { editsMade } = player;
    if (seekProgress === undefined && editsMade === undefined) {
      this.#progress?.close();
      this.#progress = undefined;
      return;
    }
    this.#progress ??= this.#notices.showProgress(() => this.#playback.cancelSeek());
    if (seekProgress === undefined) return this.#progress.update("Making edits", editsMade);
    // The bar of a leap is logarithmic, and so says little of where it is.
    const reached = player.bounds ? "" : `, now at ${grouped(player.step)}`;
    const edits = editsMade ? `, making edits: ${Math.floor(100 * editsMade)}%` : "";
    this.#progress.update(`Going to ${grouped(position)}${edits || reached}`, seekProgress);
  }
}
