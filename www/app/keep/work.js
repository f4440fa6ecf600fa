// A piece of work while it is on the stage: which entry it is saved to, and what is not saved yet.
import { Player } from "#engine";
import { element } from "../../ui/dom.js";
import { drawThumbnail } from "../cards.js";
import { claim } from "./claims.js";
import { faultOf, newId, VERSION } from "./entry.js";

/** @import { Release } from "./claims.js" */
/** @import { Save } from "./entry.js" */
/** @import { Store } from "./store.js" */
/** @typedef {{ work: Work, player: Player }} Resumed */

const THUMBNAIL_SIZE = { width: "320", height: "180" };

/** @typedef {{ text: string, step: bigint, revision: number }} Bookmark a recording, and of when */

export class Work {
  /** Its entry, or "" while it has none. */
  id = "";
  /** Whether it holds anything typed or drawn. */
  changed = false;
  /** Whether it holds changes that a new draft of its source would wipe out. */
  drawn = false;
  /** Whether the stored recording is out of date, or there is none. */
  outdated = true;
  /** Counts the changes, so that one made while the recording is being written is noticed. */
  revision = 0;
  /** @type {bigint | undefined} */
  savedStep;
  /** @type {bigint | undefined} */
  keyframeStep;
  /**
   * Nothing while the entry is another tab's. The first save then makes a copy.
   * @type {Promise<Release | undefined> | undefined}
   */
  #claim;

  constructor({ kept = true } = {}) {
    /** Whether it counts as work at all. An untouched world from the gallery does not. */
    this.kept = kept;
  }

  /**
   * Takes up an entry where it was left. Throws if it cannot be read, and leaves it in the store.
   * @param {Store} store
   * @param {string} id
   * @returns {Promise<Resumed | undefined>} nothing if it has been removed
   */
  static async resume(store, id) {
    // The claim comes first, so that no other tab can write between the reading and our next save.
    const release = await claim(id);
    try {
      const save = await store.get(id);
      if (!save) return void release?.();
      const fault = faultOf(save.entry);
      if (fault) throw new Error(fault);
      const player = new Player(save.recording ?? "", save.entry.title);
      const work = new Work();
      work.id = id;
      work.#claim = release && Promise.resolve(release);
      work.changed = work.drawn = release !== undefined && save.entry.changed;
      work.outdated = false;
      work.keyframeStep = player.target;
      work.savedStep = BigInt(save.entry.step);
      player.seek(work.savedStep);
      return { work, player };
    } catch (error) {
      release?.();
      throw error;
    }
  }

  noteEdit() {
    this.kept = this.changed = this.drawn = this.outdated = true;
    this.revision += 1;
  }

  noteDraft() {
    this.kept = this.changed = this.outdated = true;
    this.revision += 1;
  }

  /**
   * What to store now, which from here on counts as saved.
   * @param {Player} player
   * @param {bigint} step
   * @param {Bookmark} [written] the recording, if it was written beforehand
   * @returns {Save}
   */
  capture(player, step, written) {
    if (!this.#claim) {
      // A copy's edits are safe in the entry that it was made from.
      if (!this.id) this.changed ||= player.hasEdits;
      this.id = newId();
      this.#claim = claim(this.id);
      this.outdated = true;
    }
    const { revision } = this;
    const bookmark =
      written ??
      (this.outdated ? { text: player.bookmark(), step: player.step, revision } : undefined);
    if (bookmark)
      [this.outdated, this.keyframeStep] = [bookmark.revision !== revision, bookmark.step];
    const recording = bookmark?.text;
    this.savedStep = step;
    const { id, changed } = this;
    const about = { title: player.title, step: String(step), thumbnail: thumbnailOf(player) };
    return { entry: { version: VERSION, id, savedAt: Date.now(), changed, ...about }, recording };
  }

  /** Lets other tabs have the entry. */
  leave() {
    this.#claim?.then((release) => release?.());
  }
}

/** @param {Player} player */
function thumbnailOf(player) {
  const canvas = element("canvas", THUMBNAIL_SIZE);
  // This keeps the pixels off the graphics card, from which reading them back is slow.
  canvas.getContext("2d", { willReadFrequently: true });
  drawThumbnail(canvas, player);
  return canvas.toDataURL();
}
