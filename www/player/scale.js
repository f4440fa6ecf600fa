// Where steps lie along the scrubber. Nothing else knows that the mapping is linear.

/** @import { Playback } from "./playback.js" */

/** A slider holds floats. Up to this many steps a notch is a step; past it, a share of the run. */
const MOST_NOTCHES = 1_000_000_000n;
const MOST_SAMPLES = 512n;

export class Scale {
  #first;
  #end;
  #length;
  #notches;

  /** @param {Playback} playback */
  constructor({ first, player }) {
    this.#first = first;
    this.#end = player.end;
    this.#length = this.#end > first ? this.#end - first : 1n;
    const exact = this.#end <= MOST_NOTCHES;
    this.#notches = exact ? this.#length : MOST_NOTCHES;
    /** The least and the greatest value of a slider. */
    this.min = exact ? Number(first) : 0;
    this.max = this.min + Number(this.#notches);
  }

  /** @param {bigint} step */
  covers(step) {
    return this.#first <= step && step <= this.#end;
  }

  /**
   * How far along a step is, from 0 to 1.
   * @param {bigint} step
   */
  shareOf(step) {
    return Number(step - this.#first) / Number(this.#length);
  }

  /** @param {number} share */
  stepAtShare(share) {
    const notches = Math.min(Math.max(share, 0), 1) * (this.max - this.min);
    return this.stepAtNotch(this.min + Math.round(notches));
  }

  /** @param {bigint} step */
  notchOf(step) {
    return this.min + Number(((step - this.#first) * this.#notches) / this.#length);
  }

  /** @param {number} notch */
  stepAtNotch(notch) {
    return this.#first + (BigInt(notch - this.min) * this.#length) / this.#notches;
  }

  /**
   * A few hundred steps from one end to the other. They are a power of two apart, so that they stay
   * the same steps as the timeline grows, and a curve through them slides without shimmering.
   */
  samples() {
    let stride = 1n;
    while (stride * MOST_SAMPLES < this.#length) stride *= 2n;
    const steps = [];
    for (let step = this.#first; step < this.#end; step += stride) steps.push(step);
    return BigUint64Array.from([...steps, this.#end]);
  }
}
