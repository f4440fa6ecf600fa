// The clock. The engine only ever moves towards a target step, a slice at a time; playing is moving
// that target as time passes. With no target and nothing playing, nothing is scheduled at all.
import { workBriefly, workUntilDone } from "./slices.js";

/** @import { Player } from "#engine" */

/**
 * - `load`: another world took the stage.
 * - `frame`: there is a new picture to show.
 * - `change`: anything may have changed.
 * @typedef {"load" | "frame" | "change"} PlaybackEvent
 */

/** A seek that ends within this time shows none of the frames on its way. */
const QUIET_SEEK_MILLISECONDS = 250;
/** After a longer gap between frames, as in a hidden tab, play goes on from where it was. */
const LONGEST_FRAME_SECONDS = 0.5;
/** Steps a frame at full speed. A repeating world would otherwise use up all steps in a second. */
const LONGEST_STRIDE = 2 ** 16;

export class Playback {
  playing = false;
  /** Steps per second; Infinity is as fast as possible. */
  speed = 30;

  #events = new EventTarget();
  #onError;
  /** @type {{ from: bigint, began: number } | undefined} */
  #seek;
  /** @type {bigint | undefined} */
  #shownStep;
  #lastTick = 0;
  #stepsOwed = 0;
  #stride = 1;
  #tickRequested = false;
  #working = false;
  #failed = false;

  /**
   * @param {Player} player
   * @param {{ grows: boolean, onError: (error: unknown) => void }} options
   *   `grows`: whether the timeline may be taken past its end
   */
  constructor(player, { grows, onError }) {
    this.player = player;
    this.grows = grows;
    this.#onError = onError;
  }

  /**
   * @param {PlaybackEvent} event
   * @param {() => void} listener
   */
  on(event, listener) {
    this.#events.addEventListener(event, listener);
  }

  /**
   * Shows a world, paused, and frees the one before it.
   * @param {Player} player
   */
  load(player) {
    if (player !== this.player) this.player.free();
    this.player = player;
    this.playing = false;
    this.#seek = undefined;
    this.#emit("load");
    this.refresh();
  }

  /** Shows the frame afresh. For whoever changes the player other than through this class. */
  refresh() {
    this.#shownStep = undefined;
    this.#run();
  }

  play() {
    if (this.#atLastStep()) this.seek(0n);
    this.playing = true;
    this.#lastTick = performance.now();
    this.#stepsOwed = 0;
    this.#run();
  }

  pause() {
    if (!this.playing) return;
    this.playing = false;
    if (!this.#seek) this.player.seek(this.player.step);
    this.#run();
  }

  toggle() {
    if (this.playing) this.pause();
    else this.play();
  }

  /** @param {number} speed */
  setSpeed(speed) {
    this.speed = speed;
    this.#stride = 1;
    this.#emit("change");
  }

  /** The step on show or, during a seek, the one asked for. */
  get position() {
    return this.#seek ? this.player.target : this.player.step;
  }

  /** How far a seek has come, from 0 to 1; undefined when there is none. */
  get seekProgress() {
    if (!this.#seek) return undefined;
    const { step, target } = this.player;
    const from = this.#seek.from;
    return Number(step - from) / Number(target - from) || 0;
  }

  /**
   * Goes to a step, in place of any seek under way. Throws if there can be no such step.
   * @param {bigint} step
   */
  seek(step) {
    this.#aim(step);
    this.#seek = { from: this.player.step, began: performance.now() };
    this.#run();
  }

  /** Stops a seek where it has got to. */
  cancelSeek() {
    if (this.#seek) this.seek(this.player.step);
  }

  /** @param {bigint} step */
  #aim(step) {
    const { player } = this;
    if (step < 0n) player.seek(0n);
    else player.seek(step > player.end && !this.grows ? player.end : step);
  }

  #atLastStep() {
    return !this.grows && this.position === this.player.end;
  }

  /** Works towards the target now, tells the listeners, and schedules whatever is left. */
  #run() {
    this.#failed = false;
    workBriefly(() => this.player.step === this.player.target || this.#work());
    this.#publish();
    if (this.#failed) return;
    if (this.player.busy) this.#workInBackground();
    if ((this.playing || this.player.busy) && !this.#tickRequested) {
      this.#tickRequested = true;
      requestAnimationFrame(() => this.#tick());
    }
  }

  /** Does one slice, and says whether that was the last. */
  #work() {
    if (this.#failed || !this.player.busy) return true;
    try {
      this.player.work();
    } catch (error) {
      this.#fail(error);
    }
    return false;
  }

  async #workInBackground() {
    if (this.#working) return;
    this.#working = true;
    await workUntilDone(() => {
      const done = this.#work();
      // A hidden tab gets no ticks, and its seeks must end all the same.
      if (this.#seek && this.player.step === this.player.target) this.#publish();
      return done;
    });
    this.#working = false;
  }

  #tick() {
    this.#tickRequested = false;
    if (this.#failed) return;
    const now = performance.now();
    const seconds = Math.min((now - this.#lastTick) / 1000, LONGEST_FRAME_SECONDS);
    this.#lastTick = now;
    try {
      // Counting from the step reached, not the last target, forgives what a slow machine missed.
      const due = this.playing && !this.#seek ? this.#stepsDue(seconds) : 0;
      if (due > 0) this.#aim(this.player.step + BigInt(due));
    } catch (error) {
      return this.#fail(error);
    }
    this.#run();
  }

  /** @param {number} seconds since the last tick */
  #stepsDue(seconds) {
    if (this.speed === Infinity) {
      const keptUp = this.player.step === this.player.target;
      this.#stride = Math.min(Math.ceil(this.#stride * (keptUp ? 2 : 0.75)), LONGEST_STRIDE);
      return this.#stride;
    }
    this.#stepsOwed += seconds * this.speed;
    const due = Math.floor(this.#stepsOwed);
    this.#stepsOwed -= due;
    return due;
  }

  #publish() {
    const { step, target } = this.player;
    if (step === target) this.#seek = undefined;
    // A seek back starts over from an earlier checkpoint.
    if (this.#seek && step < this.#seek.from) this.#seek.from = step;
    if (this.#atLastStep()) this.playing = false;
    const quiet = this.#seek && performance.now() - this.#seek.began < QUIET_SEEK_MILLISECONDS;
    if (step !== this.#shownStep && !quiet) {
      this.#shownStep = step;
      this.#emit("frame");
    }
    this.#emit("change");
  }

  /** @param {unknown} error */
  #fail(error) {
    this.#failed = true;
    this.playing = false;
    this.#seek = undefined;
    this.#onError(error);
    this.player.seek(this.player.step);
    this.#publish();
  }

  /** @param {PlaybackEvent} event */
  #emit(event) {
    this.#events.dispatchEvent(new Event(event));
  }
}
