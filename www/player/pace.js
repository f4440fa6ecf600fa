// How many steps play owes as time passes, whatever the display's refresh rate.

/** After a longer gap between frames, as in a hidden tab, play goes on from where it was. */
const LONGEST_FRAME_SECONDS = 0.5;
/** Steps a frame at full speed. A repeating world would otherwise use up all steps in a second. */
const LONGEST_STRIDE = 2 ** 16;

export class Pace {
  #lastAsked = performance.now();
  #owed = 0;
  #stride = 1;

  /**
   * The steps that have fallen due since the last call.
   * @param {number} speed steps per second, or Infinity for as many as the engine keeps up with
   * @param {boolean} keptUp whether the last steps were done within a frame
   */
  due(speed, keptUp) {
    const now = performance.now();
    const seconds = Math.min((now - this.#lastAsked) / 1000, LONGEST_FRAME_SECONDS);
    this.#lastAsked = now;
    if (speed === Infinity) {
      this.#stride = Math.min(Math.ceil(this.#stride * (keptUp ? 2 : 0.75)), LONGEST_STRIDE);
      return BigInt(this.#stride);
    }
    this.#stride = 1;
    this.#owed += seconds * speed;
    const due = Math.floor(this.#owed);
    this.#owed -= due;
    return BigInt(due);
  }
}
