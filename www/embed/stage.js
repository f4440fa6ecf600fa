// One player at work. Each has its own copy of this module and of all that it imports, the engine
// too. So a crash stays in its box, and its memory goes when it does: see scripts/site/embed.mjs.
import { site } from "../jobs/text.js";
import { Busy } from "../player/busy.js";
import { hushCrashes, onCrash } from "../player/guard.js";
import { LAST_STEP, Playback } from "../player/playback.js";
import { parseStep } from "../player/steps.js";
import { View } from "../player/view.js";
import { element } from "../ui/dom.js";
import { Notices } from "../ui/notices.js";
import { addKeys, appButton, controls } from "./controls.js";
import { open } from "./opening.js";

/** @typedef {{ loops: boolean, speed: string | null, app: string | null }} Settings */

/**
 * @typedef {object} Order
 * @property {HTMLElement} box whose first child it replaces
 * @property {HTMLElement} bar which it adds to
 * @property {string | null} src
 * @property {string} text
 * @property {string | null} step
 * @property {bigint} end the least length of its timeline
 * @property {Settings} settings
 * @property {(name: "first" | "rest") => Promise<ArrayBuffer>} enginePiece
 * @property {string} folder an address beside the element's files
 * @property {() => void} toggle plays or pauses
 * @property {() => void} onStop told when play ends of itself, by a scrub or by a fault
 */

const ROOM_STEPS = 600n;

export default class Stage {
  hasFailed = false;
  #notices = new Notices();
  #node = element("div", { class: "stage" }, this.#notices.element);
  /** A fault ends this, and only closing the next. */
  #life = new AbortController();
  #presence = new AbortController();
  #order;
  #opened;
  /** @type {Playback | undefined} */
  #playback;
  #wish = { plays: false, isInSight: false };
  #isSteering = false;
  /** @type {HTMLElement | undefined} */
  #appButton;

  /** @param {Order} order */
  constructor(order) {
    this.#order = order;
    site.folder = order.folder;
    order.box.firstChild?.replaceWith(this.#node);
    order.box.ariaBusy = "true";
    onCrash(() => {
      hushCrashes(this.#presence.signal);
      this.#fail("The engine has stopped", "It ran out of memory, or met a fault.");
    });
    this.#opened = this.#open().catch((error) => this.#fail("Could not open the world", error));
  }

  /** Nothing until the world has opened. */
  get position() {
    return this.#playback?.position;
  }

  get end() {
    return this.#playback?.player.end;
  }

  /** @type {(plays: boolean, isInSight: boolean) => void} */
  steer(plays, isInSight) {
    this.#wish = { plays, isInSight };
    const playback = this.#playback;
    if (!playback || this.#isSteering) return;
    this.#isSteering = true;
    try {
      playback.setResting(!isInSight);
      if (playback.playing !== (plays && isInSight)) playback.toggle();
    } finally {
      this.#isSteering = false;
    }
    this.#noteStop();
  }

  /**
   * @param {Settings} settings
   * @param {string | null} step to go to
   */
  configure(settings, step) {
    const playback = this.#playback;
    Object.assign(this.#order, { settings, step: step ?? this.#order.step });
    if (!playback) return;
    this.#notices.attempt("Could not go to that step", () => step && this.#goTo(parseStep(step)));
    this.#notices.attempt("Could not set the speed", () =>
      playback.setSpeed(settings.speed === null ? playback.usualSpeed : parseSpeed(settings.speed)),
    );
    this.#loop();
    if (this.#appButton) this.#appButton.hidden = !settings.app;
  }

  /** @param {bigint} step */
  async seek(step) {
    this.#order.step = `${step}`;
    if (this.#playback) this.#goTo(step);
    await this.#opened;
    const [playback, wait] = [this.#playback, new AbortController()];
    const isOver = () => playback?.seekProgress === undefined || playback.position !== step;
    if (isOver()) return;
    await new Promise((resolve) => {
      playback?.on("change", () => isOver() && resolve(undefined), wait.signal);
      this.#life.signal.addEventListener("abort", resolve, { signal: wait.signal });
    });
    wait.abort();
  }

  close() {
    const playback = this.#playback;
    this.#end();
    playback?.pause();
    playback?.cancelSeek();
    playback?.setResting(true);
    this.#presence.abort();
    this.#node.replaceWith(element("div", { class: "stage" }));
    this.#order.box.ariaBusy = "false";
  }

  async #open() {
    const [order, notices, { signal }] = [this.#order, this.#notices, this.#life];
    const player = await open(order, signal);
    signal.throwIfAborted();
    if (order.end > player.end) player.setEnd(order.end);
    /** @param {unknown} error */
    const onError = (error) => notices.showError("The run stopped", error);
    const playback = new Playback(player, { grows: false, onError });
    const view = new View(playback, signal);
    view.canvas.addEventListener("click", order.toggle);
    this.#node.prepend(view.element);
    this.#appButton = appButton(playback, notices, () => order.settings.app);
    order.bar.append(...controls(playback, order.box), this.#appButton);
    order.box.ariaLabel = player.title || "Sandbox";
    addKeys(order.box, playback, order.toggle, signal);
    new Busy(order.box, playback, notices);
    playback.load(player);
    playback.on("change", () => this.#noteStop(), signal);

    this.#playback = playback;
    this.#isSteering = true;
    this.configure(order.settings, order.step);
    // A run that was shared at its last step plays on from there.
    const opensAtEnd = order.end === 0n && playback.position === player.end;
    if (opensAtEnd && !order.settings.loops) player.setEnd(withRoom(player.end));
    playback.refresh();
    this.#isSteering = false;
    this.steer(this.#wish.plays, this.#wish.isInSight);
  }

  /** @param {bigint} step */
  #goTo(step) {
    const playback = this.#playback;
    if (!playback) return;
    if (step > playback.player.end) playback.player.setEnd(withRoom(step));
    playback.seek(step);
    this.#loop();
  }

  #loop() {
    const whole = { from: 0n, to: this.#playback?.player.end ?? 0n };
    this.#playback?.setRange(this.#order.settings.loops ? whole : undefined);
  }

  #noteStop() {
    const { plays, isInSight } = this.#wish;
    if (plays && isInSight && !this.#isSteering && !this.#playback?.playing) this.#order.onStop();
  }

  /** @type {(heading: string, error: unknown) => void} */
  #fail(heading, error) {
    if (this.#life.signal.aborted) return;
    this.#end();
    this.hasFailed = true;
    this.#node.replaceChildren(this.#notices.element);
    this.#notices.showError(heading, error);
    this.#order.box.ariaBusy = "false";
    this.#order.onStop();
  }

  #end() {
    this.#life.abort();
    this.#playback = undefined;
    for (const node of [...this.#order.bar.children].slice(1)) node.remove();
  }
}

/**
 * An end that leaves something to play after a step.
 * @param {bigint} step
 */
function withRoom(step) {
  return step > LAST_STEP - ROOM_STEPS ? step : step + ROOM_STEPS;
}

/** @param {string} text */
function parseSpeed(text) {
  const speed = text.trim().toLowerCase() === "max" ? Infinity : Number(text);
  if (speed > 0) return speed;
  throw new Error(`Expected steps a second, such as 30, or max, but found "${text}".`);
}
