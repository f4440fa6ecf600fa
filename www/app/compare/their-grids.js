// Their grids, which stay in the comparison's worker until the stage is about to show them. A few
// beside the one that is wanted come with it, so that play finds the next at hand.
import { openRun } from "../engine.js";

/** @import { Player } from "#engine" */
/** @import { Report } from "#jobs" */
/** @import { JobWorker } from "../jobs.js" */
/** @typedef {{ step: bigint, player: Player, wrong: Uint32Array }} TheirGrid */

const MOST_NEIGHBORS = 8;
const MOST_CELLS_IN_NEIGHBORS = 1 << 18;

export class TheirGrids {
  /** @type {TheirGrid | undefined} the last that was wanted and at hand */
  latest;
  /** Called when a grid that was wanted has come. */
  onArrival = () => {};

  #worker;
  #report;
  #neighbors;
  /** @type {Map<bigint, TheirGrid>} */
  #held = new Map();
  #wanted = 0n;
  /** @type {Promise<void> | undefined} */
  #fetching;
  #isFreed = false;

  /**
   * @param {JobWorker} worker the one that made the report
   * @param {Report} report
   * @param {number} cells in each grid
   */
  constructor(worker, report, cells) {
    this.#worker = worker;
    this.#report = report;
    this.#neighbors = Math.min(MOST_NEIGHBORS, Math.floor(MOST_CELLS_IN_NEIGHBORS / cells));
  }

  /** @param {bigint} step */
  exists(step) {
    const { steps, origin } = this.#report;
    return step === origin?.step || (steps.from <= step && step <= steps.to);
  }

  /**
   * The grid at a step, if it is at hand.
   * @param {bigint} step
   */
  at(step) {
    const grid = this.#held.get(step);
    this.latest = grid ?? this.latest;
    return grid;
  }

  /**
   * Fetches the grid at a step, in place of any that was wanted before, and then those beside it.
   * @param {bigint} step
   * @returns {Promise<void> | undefined} nothing if there is nothing to fetch
   */
  fetch(step) {
    this.#wanted = step;
    if (this.#missing().length === 0) return undefined;
    this.#fetching ??= this.#catchUp().finally(() => {
      this.#fetching = undefined;
    });
    return this.#fetching;
  }

  free() {
    this.#isFreed = true;
    for (const { player } of this.#held.values()) player.free();
    this.#held.clear();
    this.latest = undefined;
  }

  /** The step that is wanted if it is not held, and otherwise those near it that are not. */
  #missing() {
    /** @param {bigint} step */
    const isMissing = (step) => !this.#isFreed && this.exists(step) && !this.#held.has(step);
    if (isMissing(this.#wanted)) return [this.#wanted];
    const first = this.#wanted - BigInt(this.#neighbors);
    const near = Array.from({ length: 2 * this.#neighbors + 1 }, (_, at) => first + BigInt(at));
    return near.filter(isMissing);
  }

  async #catchUp() {
    for (let steps = this.#missing(); steps.length > 0; steps = this.#missing()) {
      const wanted = this.#wanted;
      for (const { step, recording, wrong } of await this.#worker.run("theirGrids", steps)) {
        const player = await openRun(recording);
        if (this.#isFreed) return player.free();
        this.#held.set(step, { step, player, wrong });
        if (step !== wanted && step !== this.#wanted) continue;
        if (step === this.#wanted || !this.#held.has(this.#wanted)) this.at(step);
        this.onArrival();
      }
      if (steps.some((step) => !this.#held.has(step)) && !this.#isFreed) {
        throw new Error("The comparison was lost. Compare again.");
      }
      this.#dropDistant();
    }
  }

  #dropDistant() {
    for (const [step, grid] of this.#held) {
      const isNear = Math.abs(Number(step - this.#wanted)) <= this.#neighbors + 1;
      if (isNear || grid === this.latest) continue;
      grid.player.free();
      this.#held.delete(step);
    }
  }
}
