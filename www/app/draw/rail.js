// The tool rail, and the keys that do the same.
import { iconButton } from "../../ui/buttons.js";
import { element, setText } from "../../ui/dom.js";
import { SIZES } from "./easel.js";
import { palette } from "./palette.js";

/** @import { Easel, ToolName } from "./easel.js" */
/** @typedef {(direction: "undo" | "redo") => void} Travel */

/** @type {[ToolName, string, string][]} */
const TOOLS = [
  ["brush", "Brush", "b"],
  ["line", "Line", "l"],
  ["rectangle", "Rectangle", "r"],
  ["fill", "Fill", "g"],
  ["emitter", "Emitter", "t"],
  ["select", "Select", "v"],
  ["hand", "Hand", "h"],
  ["explain", "Explain a cell", "p"],
];

/**
 * @param {Easel} easel
 * @param {Travel} travel
 */
export function addRail(easel, travel) {
  const parts = [palette(easel), toolButtons(easel), sizeSlider(easel), history(easel, travel)];
  easel.app.tools.append(...parts);
}

/** @param {Easel} easel */
function toolButtons(easel) {
  const buttons = TOOLS.map(([tool, label, key]) => {
    /** The state that the tool would draw, if there is one. */
    const stateFor = () =>
      [easel.state, ...easel.offered].find((it) => tool !== "emitter" || easel.states[it].emitted);
    const isOffered = () => stateFor() !== undefined;
    const pick = () => isOffered() && easel.choose({ tool, state: stateFor() });
    const node = iconButton(label, pick, tool);
    node.title = `${label} (${key.toUpperCase()})`;
    easel.app.keys.add("Draw", label, { [key]: pick });
    easel.addEventListener("change", () => {
      node.ariaPressed = String(easel.tool === tool);
      node.disabled = !isOffered();
    });
    return node;
  });
  return element("div", { class: "tool-buttons" }, ...buttons);
}

/** @param {Easel} easel */
function sizeSlider(easel) {
  const slider = element("input", {
    type: "range",
    max: `${SIZES.length - 1}`,
    "aria-label": "Brush size",
  });
  const figure = element("span", { "aria-hidden": "true" });
  /** @param {number} index */
  const pick = (index) => easel.choose({ size: SIZES[index] ?? easel.size });
  slider.addEventListener("input", () => pick(slider.valueAsNumber));
  easel.app.keys.add("Draw", "Smaller or larger brush", {
    a: () => pick(slider.valueAsNumber - 1),
    d: () => pick(slider.valueAsNumber + 1),
  });
  easel.addEventListener("change", () => {
    slider.valueAsNumber = SIZES.indexOf(easel.size);
    slider.ariaValueText = `${easel.size} across`;
    setText(figure, `Size ${easel.size}`);
  });
  return element("div", { class: "brush-size" }, figure, slider);
}

/**
 * @param {Easel} easel
 * @param {Travel} travel
 */
function history(easel, travel) {
  const { keys, playback } = easel.app;
  const [undo, redo] = [() => travel("undo"), () => travel("redo")];
  const buttons = [iconButton("Undo", undo, "undo"), iconButton("Redo", redo, "redo")];
  keys.add("Draw", "Undo", { "Ctrl+z": undo });
  keys.add("Draw", "Redo", { "Ctrl+Shift+z": redo, "Ctrl+y": redo });
  playback.on("change", () => {
    buttons[0].disabled = !easel.player.canUndo;
    buttons[1].disabled = !easel.player.canRedo;
  });
  return element("div", { class: "history" }, ...buttons);
}
