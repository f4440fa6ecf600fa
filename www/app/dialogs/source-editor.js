// A plain textarea, for its undo and its keyboards, over a copy of the text that carries the line
// numbers and marks where the problems are.
import { element } from "../../ui/dom.js";

/** @import { Problem } from "#engine" */

/** Later lines go without numbers and marks, which would slow typing. */
const MOST_LINES = 2000;

export class SourceEditor {
  #copy = element("div", { class: "copy", "aria-hidden": "true" });
  #input = element("textarea", { wrap: "off", spellcheck: "false", autocapitalize: "off" });
  element = element("div", { class: "editor" }, this.#copy, this.#input);

  /**
   * @param {string} label
   * @param {() => void} onInput
   */
  constructor(label, onInput) {
    const input = this.#input;
    input.setAttribute("aria-label", label);
    input.setAttribute("autocorrect", "off");
    input.addEventListener("input", onInput);
    input.addEventListener("scroll", () => {
      this.#copy.style.translate = `${-input.scrollLeft}px ${-input.scrollTop}px`;
    });
  }

  get text() {
    return this.#input.value;
  }

  set text(text) {
    if (text !== this.#input.value) this.#input.value = text;
  }

  /** @param {boolean} locked while the text is about to be replaced, and typing would be lost */
  set locked(locked) {
    this.#input.readOnly = locked;
  }

  focus() {
    this.#input.focus();
  }

  /**
   * @param {Problem[]} problems
   * @param {boolean} invalid
   */
  mark(problems, invalid) {
    this.#input.setAttribute("aria-invalid", String(invalid));
    const columns = new Map(problems.map(({ line, column }) => [line, column ?? 1]));
    const lines = this.text.split("\n", MOST_LINES).map((text, index) => {
      const column = columns.get(index + 1);
      if (!column) return element("div");
      const characters = [...text.padEnd(column)];
      const before = characters.slice(0, column - 1).join("");
      const fault = element("mark", {}, characters[column - 1] ?? " ");
      return element("div", { class: "faulty" }, before, fault);
    });
    this.#copy.replaceChildren(...lines);
  }

  /**
   * Puts the cursor at a problem.
   * @param {Problem} problem
   */
  goTo({ line = 1, column = 1 }) {
    const lines = this.text.split("\n", line);
    const start = [...(lines.pop() ?? "")].slice(0, column - 1).join("");
    const offset = [...lines, start].join("\n").length;
    this.#input.setSelectionRange(offset, offset);
    this.focus();
  }
}
