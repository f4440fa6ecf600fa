// When the work on the stage is saved. Writing a recording takes time in proportion to the world,
// so the rest after a save is a multiple of what that save cost: a small world is saved all but at
// once, and a huge one stays usable. A move alone needs only the entry, which is cheap.
import { Crash } from "../../player/guard.js";
import { workUntilDone } from "../../player/slices.js";
import { setTabEntry } from "./notes.js";
import { Work } from "./work.js";

/** @import { Playback } from "../../player/playback.js" */
/** @import { OpenOptions } from "../app.js" */
/** @import { Typing } from "./entry.js" */
/** @import { Store } from "./store.js" */
/** @import { Bookmark } from "./work.js" */

/** For each reason to save, the least rest in milliseconds and the least as a multiple of cost. */
const RESTS = {
  edit: { least: 200, costs: 10 },
  move: { least: 200, costs: 10 },
  play: { least: 1000, costs: 100 },
  keyframe: { least: 1000, costs: 30 },
  playingKeyframe: { least: 5000, costs: 200 },
};
/** Storage that has just refused a write is not asked again at every stroke. */
const RETRY_MILLISECONDS = 3000;
/** How often unsaved work is looked at. */
const POLL_MILLISECONDS = 50;

export class Autosave {
  #playback;
  #store;
  /** When the recording, and the entry alone, were last saved, and how long that took. */
  #last = { recording: { at: -Infinity, cost: 0 }, entry: { at: -Infinity, cost: 0 } };
  #saves = 0;
  #retryAt = 0;
  #scheduled = false;

  /**
   * @param {Playback} playback
   * @param {Store} store
   * @param {Work} work what is on the stage
   */
  constructor(playback, store, work) {
    this.#playback = playback;
    this.#store = store;
    this.work = work;
    playback.on("change", () => this.#schedule());
    playback.on("load", () => this.work.range && playback.setRange(this.work.range));
    playback.on("edit", () => {
      this.work.noteEdit();
      this.#schedule();
    });

    const secure = () => {
      try {
        this.flush();
      } catch (error) {
        // What was captured before a crash is still to be made safe.
        if (!(error instanceof Crash)) throw error;
      }
      return store.rescue();
    };
    // A phone may discard a hidden tab with no further word.
    document.addEventListener("visibilitychange", () => document.hidden && secure());
    addEventListener("pagehide", secure);
    addEventListener("beforeunload", (event) => secure() || event.preventDefault());
  }

  /** @param {Typing | undefined} typing */
  noteTyping(typing) {
    this.work.noteTyping(typing);
    this.#schedule();
  }

  /** Saves now whatever would otherwise be lost. */
  flush() {
    if (this.work.kept && (this.work.outdated || this.#moved)) this.#save();
  }

  /**
   * Puts away the work on the stage, as another world is about to take its place.
   * @param {OpenOptions} options
   * @param {Work} [resumed] the newcomer, if it is recent work
   */
  changeOver({ pasted, shipped }, resumed) {
    this.flush();
    this.work.leave();
    this.work = resumed ?? new Work({ kept: !shipped, changed: pasted });
    this.#last.recording = this.#last.entry = { at: -Infinity, cost: 0 };
    setTabEntry(this.work.id);
    this.#store.setLatest(this.work.id);
    // What fails to go now goes another time.
    this.#store.evict().catch(() => undefined);
  }

  get #moved() {
    return this.work.hasMoved(this.#playback);
  }

  /** Whether reopening would have to compute its way to the frame on show. */
  get #keyframeIsStale() {
    const { position, player } = this.#playback;
    return this.work.isOwn && position === player.step && position !== this.work.keyframeStep;
  }

  #schedule() {
    const { kept, outdated } = this.work;
    if (this.#scheduled || !kept || !(outdated || this.#moved || this.#keyframeIsStale)) return;
    this.#scheduled = true;
    setTimeout(async () => {
      try {
        if (this.work.kept && performance.now() >= this.#retryAt) await this.#saveWhatIsDue();
      } finally {
        this.#scheduled = false;
      }
      this.#schedule();
    }, POLL_MILLISECONDS);
  }

  async #saveWhatIsDue() {
    const { playing } = this.#playback;
    const { recording, entry } = this.#last;
    if (this.work.outdated) {
      if (rested(recording, RESTS.edit)) await this.#saveRecording();
    } else if (
      this.#keyframeIsStale &&
      rested(recording, playing ? RESTS.playingKeyframe : RESTS.keyframe)
    ) {
      await this.#saveRecording();
    } else if (this.#moved && rested(entry, playing ? RESTS.play : RESTS.move)) {
      await this.#save();
    }
  }

  /** Writes the recording over several tasks, so that a long one holds nothing up. */
  async #saveRecording() {
    const [{ work }, { player }, saves] = [this, this.#playback, this.#saves];
    const [{ revision }, { step }, job] = [work, player, player.beginBookmark()];
    let cost = 0;
    await workUntilDone(() => {
      const began = performance.now();
      const done = job.work();
      cost += performance.now() - began;
      return done;
    });
    const text = new TextDecoder().decode(job.take());
    job.free();
    // A flush in the meantime has saved something newer.
    const isNewest =
      saves === this.#saves && work === this.work && player === this.#playback.player;
    if (isNewest) await this.#save({ text, step, revision }, cost);
  }

  /**
   * @param {Bookmark} [bookmark]
   * @param {number} cost the milliseconds that writing it took
   */
  async #save(bookmark, cost = 0) {
    this.#saves += 1;
    const began = performance.now() - cost;
    const save = this.work.capture(this.#playback, bookmark);
    const written = this.#store.put(save);
    setTabEntry(save.entry.id);
    const at = performance.now();
    this.#last[save.recording ? "recording" : "entry"] = { at, cost: at - began };
    if (!(await written)) this.#retryAt = performance.now() + RETRY_MILLISECONDS;
  }
}

/**
 * @param {{ at: number, cost: number }} last
 * @param {{ least: number, costs: number }} rest
 */
function rested({ at, cost }, { least, costs }) {
  return performance.now() - at >= Math.max(least, costs * cost);
}
