// The fields of a form. The browser does the validating.
import { element } from "./dom.js";

/**
 * A whole number within limits.
 * @param {string} name
 * @param {number} value
 * @param {number} min
 * @param {number} max
 */
export function numberField(name, value, min, max) {
  const limits = { min: `${min}`, max: `${max}`, required: "" };
  const input = element("input", { type: "number", value: `${value}`, ...limits });
  return { label: element("label", {}, name, input), input, value: () => input.valueAsNumber };
}

/**
 * One of a few options, side by side. The first is chosen to begin with.
 * @param {string} name
 * @param {string[]} options
 */
export function choice(name, options) {
  const radios = options.map(() => element("input", { type: "radio", name }));
  const labels = options.map((option, index) => element("label", {}, radios[index], option));
  /** @param {number} chosen an index, or -1 for none */
  const choose = (chosen) => {
    for (const [index, radio] of radios.entries()) radio.checked = index === chosen;
  };
  choose(0);
  return {
    root: element("div", { class: "choice", role: "radiogroup", "aria-label": name }, ...labels),
    index: () => radios.findIndex(({ checked }) => checked),
    choose,
  };
}

/**
 * A checkbox, with its name after it.
 * @param {string} name
 * @param {() => void} onChange
 */
export function toggle(name, onChange) {
  const input = element("input", { type: "checkbox", role: "switch" });
  input.addEventListener("change", onChange);
  return { label: element("label", { class: "toggle" }, input, name), input };
}

/**
 * A file input that looks like a button.
 * @param {string} name
 * @param {(input: HTMLInputElement) => void} onPick
 */
export function fileButton(name, onPick) {
  const input = element("input", { type: "file" });
  input.addEventListener("change", () => input.files?.length && onPick(input));
  return { label: element("label", { class: "button picker" }, name, input), input };
}

/**
 * The same for a folder. Where a browser cannot pick one, as on an older iPad, it can pick all of
 * its files.
 * @param {string} name
 * @param {(input: HTMLInputElement) => void} onPick
 */
export function folderButton(name, onPick) {
  const picker = fileButton(name, onPick);
  Object.assign(picker.input, { webkitdirectory: true, multiple: true });
  return picker;
}
