// What floats over the top of the stage: the latest error, warnings, and the progress of long work.
import { button, iconButton } from "./buttons.js";
import { element, setText } from "./dom.js";
import { icon } from "./icons.js";

const DONE_MILLISECONDS = 3000;

/**
 * An error or a warning, with its place in a file if it has one.
 * @typedef {object} Problem
 * @property {string} message
 * @property {number} [line]
 * @property {number} [column]
 * @property {string} [excerpt] the offending line
 * @property {number} [caret] how many characters of the excerpt come before the fault
 */

/** @param {Problem} problem */
export function describeProblem({ message, line, column, excerpt, caret = 0 }) {
  const place = line ? `Line ${line}${column ? `, column ${column}` : ""}: ` : "";
  const node = element("div", { class: "problem" }, element("p", {}, place + message));
  if (excerpt) {
    // The caret hangs from the character itself, so wide characters and tabs cannot shift it.
    const characters = [...excerpt];
    const before = characters.slice(0, caret).join("");
    const after = characters.slice(caret + 1).join("");
    node.append(element("pre", {}, before, element("mark", {}, characters[caret] ?? " "), after));
  }
  return node;
}

export class Notices {
  element = element("div", { class: "notices" });
  /** @type {HTMLElement | undefined} */
  #error;

  /**
   * @param {string} heading what could not be done
   * @param {unknown} error why
   * @param {...HTMLElement} offers what can be done about it
   */
  showError(heading, error, ...offers) {
    this.clearError();
    this.#error = this.showWarning(heading, error, ...offers);
  }

  /**
   * Like an error, but it stays until it is dismissed, whatever else happens.
   * @param {string} heading
   * @param {unknown} error
   * @param {...HTMLElement} offers
   */
  showWarning(heading, error, ...offers) {
    const problem = describeProblem(error instanceof Error ? error : { message: String(error) });
    const node = element(
      "div",
      { class: "notice error", role: "alert" },
      icon("problem"),
      element("div", {}, element("strong", {}, heading), problem, ...offers),
      iconButton("Dismiss", () => node.remove(), "close"),
    );
    this.element.prepend(node);
    return node;
  }

  /**
   * Says for a moment that something has worked.
   * @param {string} text
   */
  showDone(text) {
    const node = element("p", { class: "notice done", role: "status" });
    this.element.append(node);
    // A screen reader speaks a status only when it changes.
    requestAnimationFrame(() => setText(node, text));
    setTimeout(() => node.remove(), DONE_MILLISECONDS);
  }

  clearError() {
    this.#error?.remove();
  }

  /**
   * Runs an action, and shows its failure.
   * @param {string} heading
   * @param {() => unknown} action
   */
  async attempt(heading, action) {
    try {
      await action();
    } catch (error) {
      this.showError(heading, error);
    }
  }

  /**
   * Shows a progress bar. It fades in late, so quick work shows nothing.
   * @param {() => void} cancel
   */
  showProgress(cancel) {
    const text = element("span");
    const bar = element("progress");
    const label = element("label", {}, text, bar);
    const node = element("div", { class: "notice working" }, label, button("Cancel", cancel));
    this.element.append(node);
    return {
      /**
       * @param {string} doing
       * @param {number} [fraction] left out when the length of the work is unknown
       */
      update(doing, fraction) {
        setText(text, doing);
        if (fraction !== undefined) bar.value = fraction;
      },
      close: () => node.remove(),
    };
  }
}
