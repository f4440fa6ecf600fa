// The tool rail, and the keys that do the same.
import { button, iconButton } from "../../ui/buttons.js";
import { element, setText } from "../../ui/dom.js";
import { ALIVE, EMPTY, SAND, SIZES, WALL, WATER } from "./easel.js";

/** @import { Easel, ToolName } from "./easel.js" */
/** @typedef {(direction: "undo" | "redo") => void} Travel */

const ELEMENTS = {
  sand: Object.entries({ Sand: SAND, Water: WATER, Wall: WALL, Erase: EMPTY }),
  life: Object.entries({ Alive: ALIVE, Erase: EMPTY }),
};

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
  const parts = [elements(easel), toolButtons(easel), sizeSlider(easel), history(easel, travel)];
  easel.app.tools.append(...parts);
}

/** @param {Easel} easel */
function elements(easel) {
  const group = element("div", { class: "elements" });
  /** @param {number} index */
  const pick = (index) => {
    const state = ELEMENTS[easel.player.kind][index]?.[1];
    if (state === undefined) return;
    const draws =
      !["select", "hand", "explain"].includes(easel.tool) &&
      !(easel.tool === "emitter" && state === WALL);
    easel.choose({ state, tool: draws ? easel.tool : "brush" });
  };
  const digits = [0, 1, 2, 3].map((index) => [index + 1, () => pick(index)]);
  easel.app.keys.add("Draw", "Choose an element", Object.fromEntries(digits));
  easel.addEventListener("change", () => {
    const offered = ELEMENTS[easel.player.kind];
    if (group.dataset.kind !== easel.player.kind) {
      group.dataset.kind = easel.player.kind;
      const swatches = offered.map(([name], index) => {
        const swatch = button(name, () => pick(index));
        swatch.dataset.element = name.toLowerCase();
        swatch.title = `${name} (${index + 1})`;
        return swatch;
      });
      group.replaceChildren(...swatches);
    }
    for (const [index, [, state]] of offered.entries()) {
      group.children[index].ariaPressed = String(state === easel.state);
    }
  });
  return group;
}

/** @param {Easel} easel */
function toolButtons(easel) {
  const buttons = TOOLS.map(([tool, label, key]) => {
    const isOffered = () => tool !== "emitter" || easel.player.kind === "sand";
    const pick = () => {
      const state = tool === "emitter" && easel.state !== WATER ? SAND : easel.state;
      if (isOffered()) easel.choose({ tool, state });
    };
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
