// The <sandbox-player> element. It holds what the page has asked for, and a stage that does it for as
// long as the element is in the document. docs/embedding.md is the reference.

import { parseStep } from "../player/steps.js";
import style from "../styles/embed.css?text";
import { iconButton } from "../ui/buttons.js";
import { element } from "../ui/dom.js";
import { icon } from "../ui/icons.js";
import { enginePiece } from "./files.js";
import freshStage from "./stage.js?fresh";

/** @import Stage from "./stage.js" */

/** A browser has address space for only so many engines. Past this, those out of sight give way. */
const MOST_AWAKE = 24;
/** @type {Set<SandboxPlayer>} the last was seen last */
const awake = new Set();

class SandboxPlayer extends HTMLElement {
  static observedAttributes = ["src", "autoplay", "loop", "speed", "step", "app"];

  #toggle = iconButton("Play", () => (this.#isPlaying ? this.pause() : this.play()), "play");
  #bar = element("div", { class: "bar" }, this.#toggle);
  #box = element("div", { class: "embedded", role: "group", "aria-label": "Sandbox" }, this.#bar);
  #sight = new IntersectionObserver((entries) => this.#see(entries.at(-1)?.isIntersecting));
  #isInSight = false;
  /**
   * The address or the text that has been opened. What is asked before that is meant for the next.
   * @type {string | undefined}
   */
  #source;
  /** @type {Stage | undefined} */
  #stage;
  /** @type {boolean | undefined} whether it is to play while in sight, once anyone has said */
  #plays;
  /** @type {bigint | undefined} where the next stage begins, in place of the attribute's step */
  #resumesAt;
  /** How long the last stage's timeline had grown. */
  #end = 0n;

  constructor() {
    super();
    this.attachShadow({ mode: "open" }).append(this.#box);
    this.#box.prepend(element("div", { class: "stage" }));
    this.#toggle.classList.add("play");
    this.#toggle.append(icon("pause"));
    const text = new MutationObserver(() => this.#update());
    text.observe(this, { childList: true, characterData: true, subtree: true });
  }

  play() {
    this.#dropOldWorld();
    this.#plays = true;
    if (this.#stage?.hasFailed) this.#sleep();
    this.#update();
  }

  pause() {
    this.#dropOldWorld();
    this.#plays = false;
    this.#update();
  }

  /**
   * Ends when the step is on show, or the seek has given way to another or to a fault.
   * Throws if there can be no such step.
   * @param {number | bigint | string} step
   */
  seek(step) {
    this.#dropOldWorld();
    this.#resumesAt = parseStep(String(step));
    this.#wake();
    return this.#stage?.seek(this.#resumesAt) ?? Promise.resolve();
  }

  /** The step on show, or the one that is sought. It is a BigInt only if no number is exact. */
  get step() {
    const step = this.#stage?.position ?? this.#resumesAt ?? this.#firstStep;
    return step <= Number.MAX_SAFE_INTEGER ? Number(step) : step;
  }

  /** Frameworks set this in place of the attribute, so it lasts as that does. */
  set step(step) {
    if (step === undefined || step === null) this.removeAttribute("step");
    else if (this.getAttribute("step") === `${step}`) this.seek(step);
    else this.setAttribute("step", `${step}`);
  }

  connectedCallback() {
    const [root, home] = [this.shadowRoot, this.ownerDocument.defaultView];
    // A sheet is of one document, and is lost in a move to another.
    if (root?.adoptedStyleSheets.length === 0 && home) {
      root.adoptedStyleSheets = [new home.CSSStyleSheet()];
      root.adoptedStyleSheets[0].replaceSync(style);
    }
    // A step that was set before this script ran would hide the property.
    const early = Object.getOwnPropertyDescriptor(this, "step");
    if (early && Reflect.deleteProperty(this, "step")) this.step = early.value;
    this.#sight.observe(this);
  }

  disconnectedCallback() {
    this.#sight.disconnect();
    this.#isInSight = false;
    this.#sleep();
  }

  /** @type {(name: string, before: string | null, now: string | null) => void} */
  attributeChangedCallback(name, before, now) {
    if (before === now) return;
    this.#dropOldWorld();
    if (name === "step") this.#resumesAt = undefined;
    this.#stage?.configure(this.#settings, name === "step" ? now : null);
    this.#update();
  }

  /** Editors of web pages turn its line breaks into tags. */
  get #text() {
    const copy = document.createElement("div");
    copy.append(...Array.from(this.childNodes, (node) => node.cloneNode(true)));
    for (const tag of copy.querySelectorAll("br, p, div")) {
      if (!tag.nextSibling?.textContent?.startsWith("\n")) tag.after("\n");
    }
    return copy.textContent;
  }

  get #settings() {
    const [speed, app] = ["speed", "app"].map((name) => this.getAttribute(name));
    const home = HAS_APP ? new URL("./", import.meta.url).href : null;
    return { loops: this.hasAttribute("loop"), speed, app: app ?? home };
  }

  /** If that is no step, the stage says so. */
  get #firstStep() {
    try {
      return parseStep(this.getAttribute("step") ?? "0");
    } catch {
      return 0n;
    }
  }

  get #isPlaying() {
    const isCalm = matchMedia("(prefers-reduced-motion: reduce)").matches;
    return !this.#stage?.hasFailed && (this.#plays ?? (this.hasAttribute("autoplay") && !isCalm));
  }

  #see(isInSight = false) {
    this.#isInSight = isInSight;
    if (isInSight && awake.delete(this)) awake.add(this);
    this.#update();
  }

  #dropOldWorld() {
    if (this.#source === undefined) return;
    if (this.#source === (this.getAttribute("src") ?? this.#text)) return;
    this.#sleep();
    this.#source = this.#plays = this.#resumesAt = undefined;
    this.#end = 0n;
  }

  #update() {
    this.#dropOldWorld();
    if (this.#isInSight) this.#wake();
    this.#stage?.steer(this.#isPlaying, this.#isInSight);
    this.#toggle.title = this.#toggle.ariaLabel = this.#isPlaying ? "Pause" : "Play";
  }

  #wake() {
    if (this.#stage || !this.isConnected) return;
    for (const other of awake) {
      if (awake.size >= MOST_AWAKE && !other.#isInSight) other.#sleep();
    }
    awake.add(this);
    const [src, text] = [this.getAttribute("src"), this.#text];
    this.#source = src ?? text;
    const FreshStage = /** @type {typeof Stage} */ (freshStage());
    this.#stage = new FreshStage({
      box: this.#box,
      bar: this.#bar,
      src,
      text,
      end: this.#end,
      step: this.#resumesAt?.toString() ?? this.getAttribute("step"),
      settings: this.#settings,
      enginePiece,
      folder: import.meta.url,
      toggle: () => this.#toggle.click(),
      onStop: () => this.pause(),
    });
    this.#stage.steer(this.#isPlaying, this.#isInSight);
  }

  #sleep() {
    this.#resumesAt = this.#stage?.position ?? this.#resumesAt;
    this.#end = this.#stage?.end ?? this.#end;
    this.#stage?.close();
    this.#stage = undefined;
    awake.delete(this);
  }
}

// A page may load this from two addresses.
if (!customElements.get("sandbox-player")) customElements.define("sandbox-player", SandboxPlayer);
