// The states to draw with.
import { readRulebook } from "#engine";
import { FEW_STATES, inked, isPlayground } from "../../player/states.js";
import { button } from "../../ui/buttons.js";
import { element } from "../../ui/dom.js";
import { EMPTY } from "./easel.js";

/** @import { Material } from "#engine" */
/** @import { Easel } from "./easel.js" */

/** @type {Record<string, number>} */
const ARROWS = { ArrowLeft: -1, ArrowUp: -1, ArrowRight: 1, ArrowDown: 1 };
/** Names with more letters in all are too wide for a phone. */
const FEW_LETTERS = 36;

/** @param {Easel} easel */
export function palette(easel) {
  const group = element("div", { class: "elements" });
  /** @type {HTMLElement[]} */
  let swatches = [];
  /** @type {Material[]} */
  let materials = [];
  const hint = element("p", { class: "hint", "aria-hidden": "true" });
  const isLong = () =>
    swatches.length > FEW_STATES ||
    swatches.map((it) => it.textContent).join("").length > FEW_LETTERS;

  /** @param {number} index */
  const pick = (index) => {
    const state = easel.offered[index];
    if (state === undefined) return;
    const emits = state === EMPTY || easel.states[state].emitted;
    const draws =
      !["select", "hand", "explain"].includes(easel.tool) && (easel.tool !== "emitter" || emits);
    easel.choose({ state, tool: draws ? easel.tool : "brush" });
    if (isLong()) swatches[index].scrollIntoView({ block: "nearest", inline: "nearest" });
    easel.app.rules.choose(easel.states[state].name);
    // Putting it in afresh starts its fade over.
    hint.textContent = materials[state]?.hint ?? "";
    easel.app.view.element.after(hint);
  };
  const digits = Array.from({ length: FEW_STATES }, (_, index) => [index + 1, () => pick(index)]);
  easel.app.keys.add("Draw", "Choose an element", Object.fromEntries(digits));

  /** @type {(state: number, index: number) => HTMLElement} */
  const swatch = (state, index) => {
    const { name } = easel.states[state];
    const label = state === EMPTY ? "Erase" : name[0].toUpperCase() + name.slice(1);
    const node = button(label, () => pick(index));
    node.title = index < FEW_STATES ? `${label} (${index + 1})` : label;
    if (materials[state]?.hint) node.title += `: ${materials[state].hint}`;
    node.classList.toggle("eraser", state === EMPTY);
    return state === EMPTY ? node : inked(node, easel.states[state]);
  };
  easel.addEventListener("reset", () => {
    const { rulebook = "", rulebookTitle } = easel.player;
    materials = rulebookTitle ? readRulebook(rulebook) : [];
    swatches = easel.offered.map(swatch);
    const isGrouped = isPlayground(easel.states);
    const headings = easel.offered.map((state) => materials[state]?.heading);
    hint.remove();
    document.body.classList.toggle("playground", isGrouped);
    group.classList.toggle("long", isLong());
    group.replaceChildren(...(isGrouped ? inGroups(swatches, headings) : swatches));
  });
  easel.addEventListener("change", () => {
    for (const [index, state] of easel.offered.entries()) {
      swatches[index].ariaPressed = String(state === easel.state);
      // A long list is one stop for Tab, and arrows move within it.
      swatches[index].tabIndex = isLong() && state !== easel.state ? -1 : 0;
    }
  });
  group.addEventListener("keydown", (event) => {
    if (!isLong() || !ARROWS[event.key]) return;
    event.preventDefault();
    event.stopPropagation();
    const index = easel.offered.indexOf(easel.state) + ARROWS[event.key];
    const wrapped = (index + swatches.length) % swatches.length;
    pick(wrapped);
    swatches[wrapped].focus();
  });
  return group;
}

/**
 * The eraser, which is last, stands by itself.
 * @param {HTMLElement[]} swatches
 * @param {(string | undefined)[]} headings
 */
function inGroups(swatches, headings) {
  /** @type {HTMLElement[]} */
  const groups = [];
  for (const [index, swatch] of swatches.slice(0, -1).entries()) {
    const heading = headings[index] || "Materials";
    if (groups.at(-1)?.ariaLabel !== heading) {
      groups.push(element("div", { role: "group", "aria-label": heading }));
    }
    groups.at(-1)?.append(swatch);
  }
  return [...groups, ...swatches.slice(-1)];
}
