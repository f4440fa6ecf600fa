// How many steps play owes as time passes, whatever the display's refresh rate.

/** After a longer gap between frames, as in a hidden tab, play goes on from where it was. */
const LONGEST_FRAME_SECONDS = 0.5;
/** Steps a frame at full speed. A repeating world would otherwise use up all steps in a second. */
const LONGEST_STRIDE = 2 ** 16;

const LEAPS_PER_SECOND = 60;

/** The speeds that go exactly 2^k steps at a time, in steps per second, with their k. */
export const LEAPS = new Map(
  [8, 10, 12, 14, 16, 20, 24, 28, 32, 40, 48].map((k) => [2 ** k * LEAPS_PER_SECOND, k]),
);

export class Pace {
  #lastAsked = performance.now();
  #owed = 0;
  #stride = 1;

  /**
   * The steps that have fallen due since the last call.
   * @param {number} speed steps per second, or Infinity for as many as the engine keeps up with
   * @param {boolean} keptUp whether the last steps were done within a frame
   * @param {number} [longest] a stride that full speed may reach even if it is past the usual limit
   */
  due(speed, keptUp, longest = 0) {
    const now = performance.now();
    const seconds = Math.min((now - this.#lastAsked) / 1000, LONGEST_FRAME_SECONDS);
    this.#lastAsked = now;
    if (speed === Infinity) {
      const limit = Math.max(LONGEST_STRIDE, longest);
      this.#stride = Math.ceil(Math.min(this.#stride * (keptUp ? 2 : 0.75), limit));
      return BigInt(this.#stride);
    }
    this.#stride = 1;
    const unit = LEAPS.has(speed) ? speed / LEAPS_PER_SECOND : 1;
    this.#owed += (seconds * speed) / unit;
    const due = Math.floor(this.#owed);
    this.#owed -= due;
    // Leaps that were missed are forgiven, so that each frame is as far from the last.
    return BigInt(unit === 1 ? due : Math.min(due, 1) * unit);
  }
}
