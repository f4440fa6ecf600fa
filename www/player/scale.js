// Where steps lie along the scrubber: evenly in a short run, and logarithmically in a long one.

/** @import { Playback } from "./playback.js" */

/** Up to this length, a notch of the slider is a step. */
const LONGEST_EVEN_RUN = 1_000_000n;
const LOGARITHMIC_NOTCHES = 2000;
/** About the step from which a logarithmic scale's notches begin to spread. */
const KNEE = 30;
const MOST_SAMPLES = 500;

export class Scale {
  #first;
  #end;
  #length;

  /** @param {Playback} playback */
  constructor({ first, player }) {
    this.#first = first;
    this.#end = player.end;
    this.#length = this.#end > first ? this.#end - first : 1n;
    this.logarithmic = this.#length > LONGEST_EVEN_RUN;
    /** The least and the greatest value of a slider, which holds floats. */
    this.min = this.logarithmic || first > 10n ** 9n ? 0 : Number(first);
    this.max = this.min + (this.logarithmic ? LOGARITHMIC_NOTCHES : Number(this.#length));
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
    const offset = Number(step - this.#first);
    if (!this.logarithmic) return offset / Number(this.#length);
    let share = 0;
    for (let half = 1 / 2; half > 1e-6; half /= 2) {
      if (this.#offsetAt(share + half) <= offset) share += half;
    }
    return share;
  }

  /** @param {number} share */
  stepAtShare(share) {
    const notches = Math.min(Math.max(share, 0), 1) * (this.max - this.min);
    return this.stepAtNotch(this.min + Math.round(notches));
  }

  /**
   * A later step, about `share` further along, and at most one past the end. On an even scale it
   * stays the same step while the timeline grows a little.
   * @param {bigint} step
   * @param {number} share
   */
  stepPast(step, share) {
    const offset = Number(step - this.#first);
    const distance = this.logarithmic
      ? this.#offsetAt(Math.min(this.shareOf(step) + share, 2)) - offset
      : 2 ** (Math.ceil(4 * Math.log2(share * Number(this.#length))) / 4);
    const past = step + BigInt(Math.max(1, Math.ceil(distance)));
    return past > this.#end ? this.#end + 1n : past;
  }

  /** @param {bigint} step */
  notchOf(step) {
    return this.min + Math.round(this.shareOf(step) * (this.max - this.min));
  }

  /** @param {number} notch */
  stepAtNotch(notch) {
    if (!this.logarithmic) return this.#first + BigInt(notch - this.min);
    if (notch === this.max) return this.#end;
    const offset = Math.round(this.#offsetAt(notch / this.max));
    // Four digits tell any two notches apart, and make a round number.
    return this.#first + BigInt(Number(offset.toPrecision(4)));
  }

  /**
   * A few hundred steps from one end to the other. On an even scale they are a power of two apart,
   * so that they stay the same steps as the timeline grows, and a curve through them slides without
   * shimmering.
   */
  samples() {
    const notches = this.max - this.min;
    const stride = 2 ** Math.max(0, Math.ceil(Math.log2(notches / MOST_SAMPLES)));
    const steps = [];
    for (let notch = this.min; notch < this.max; notch += stride) {
      steps.push(this.stepAtNotch(notch));
    }
    return BigUint64Array.from([...steps, this.#end]);
  }

  /**
   * Exponential growth on top of one step a notch, so that no two notches are the same step.
   * @param {number} share
   */
  #offsetAt(share) {
    const spread = Number(this.#length) - LOGARITHMIC_NOTCHES;
    return share * LOGARITHMIC_NOTCHES + KNEE * Math.expm1(share * Math.log1p(spread / KNEE));
  }
}
