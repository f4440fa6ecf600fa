// Puts questions about the frame on the stage to a worker. A frame is sent once, however often it is
// asked about. One question is under way at a time, and of those that come meanwhile the last wins.
import { openRun } from "../engine.js";
import { JobWorker } from "../jobs.js";
import { written } from "../writing.js";

/** @import { Player, State } from "#engine" */
/** @import { Explanation } from "#jobs" */
/** @import { Playback } from "../../player/playback.js" */
/** @import { Cell } from "../../player/view.js" */

/**
 * @typedef {object} Question
 * @property {number} version counts the changes to the run, after which a step has another frame
 * @property {bigint} step the player's, when the question is put
 * @property {Cell} cell
 * @property {boolean} withScanned whether to give the grid as the scan finds it at that cell
 */
/** @typedef {Question & { explanation: Explanation, states: State[], scanned?: Player }} Answer */

/** @type {(a?: Question, b?: Question) => boolean} */
export const isSameFrame = (a, b) => a?.version === b?.version && a?.step === b?.step;

/** @type {(a?: Question, b?: Question) => boolean} */
export const isSameQuestion = (a, b) =>
  isSameFrame(a, b) &&
  a?.cell.x === b?.cell.x &&
  a?.cell.y === b?.cell.y &&
  a?.withScanned === b?.withScanned;

export class Asking {
  #playback;
  #worker = new JobWorker();
  /** @type {Question | undefined} the last that was about the frame which the worker has */
  #sent;

  /** @param {Playback} playback */
  constructor(playback) {
    this.#playback = playback;
  }

  /**
   * Asks until the last answer is to the current question, or there is none.
   * @param {() => Question | undefined} current
   * @param {(answer: Answer) => void} hear also told those that came too late, and frees `scanned`
   * @param {AbortSignal} signal
   */
  async keepUp(current, hear, signal) {
    /** @type {Question | undefined} */
    let answered;
    for (let next = current(); next && !isSameQuestion(next, answered); next = current()) {
      hear(await this.#ask(next, signal));
      answered = next;
    }
  }

  /** Lets go of the worker and its frame. */
  close() {
    this.#worker.close();
    this.#sent = undefined;
  }

  /**
   * @param {Question} question
   * @param {AbortSignal} signal
   * @returns {Promise<Answer>}
   */
  async #ask(question, signal) {
    const { cell, withScanned } = question;
    const { player } = this.#playback;
    const { states } = player;
    const isSent = isSameFrame(question, this.#sent);
    this.#sent = undefined;
    const frame = isSent ? undefined : await written(player.beginStep(), { signal });
    const reply = await this.#worker.run("explain", { frame, cell, withScanned }, { signal });
    this.#sent = question;
    const scanned = reply.scanned ? await openRun(reply.scanned, { signal }) : undefined;
    return { ...question, explanation: reply.explanation, states, scanned };
  }
}
