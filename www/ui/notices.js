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
 * @property {string} [wantedTable] the name of a rule table that would mend it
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
  /** @type {{ heading: string, node: HTMLElement } | undefined} */
  #error;
  /** @type {HTMLElement | undefined} */
  #done;
  /** @type {Set<() => void>} how to cancel each piece of work that shows its progress */
  #cancels = new Set();

  /**
   * @param {string} heading what could not be done
   * @param {unknown} error why
   * @param {...HTMLElement} offers what can be done about it
   */
  showError(heading, error, ...offers) {
    this.clearError();
    this.#error = { heading, node: this.showWarning(heading, error, ...offers) };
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
    this.clearDone();
    this.#done = node;
    this.element.append(node);
    // A screen reader speaks a status only when it changes.
    requestAnimationFrame(() => setText(node, text));
    setTimeout(() => node.remove(), DONE_MILLISECONDS);
  }

  /** @param {string} [heading] clear only an error that has this one */
  clearError(heading = this.#error?.heading) {
    if (heading === this.#error?.heading) this.#error?.node.remove();
  }

  clearDone() {
    this.#done?.remove();
  }

  /**
   * Runs an action, and shows its failure in place of that of the last try.
   * @param {string} heading
   * @param {() => unknown} action
   * @param {...HTMLElement} offers
   */
  async attempt(heading, action, ...offers) {
    this.clearError(heading);
    try {
      await action();
    } catch (error) {
      this.showError(heading, error, ...offers);
    }
  }

  get isWorking() {
    return this.#cancels.size > 0;
  }

  /** Cancels all work that shows its progress. */
  cancelWork() {
    for (const cancel of [...this.#cancels]) cancel();
  }

  /**
   * Shows that something of unknown length is awaited. Gives nothing if the wait is called off.
   * @template Result
   * @param {string} doing
   * @param {Promise<Result>} awaited
   * @param {AbortController} [wait] Cancel aborts it, and so may the caller
   * @returns {Promise<Result | undefined>}
   */
  async waitFor(doing, awaited, wait = new AbortController()) {
    const progress = this.showProgress(() => wait.abort());
    progress.update(doing);
    /** @type {Promise<undefined>} */
    const calledOff = new Promise((resolve) => {
      wait.signal.addEventListener("abort", () => resolve(undefined));
    });
    try {
      return await Promise.race([awaited, calledOff]);
    } finally {
      progress.close();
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
    this.#cancels.add(cancel);
    return {
      /**
       * @param {string} doing
       * @param {number} [fraction] left out when the length of the work is unknown
       */
      update(doing, fraction) {
        setText(text, doing);
        if (fraction === undefined) bar.removeAttribute("value");
        else bar.value = fraction;
      },
      close: () => {
        this.#cancels.delete(cancel);
        node.remove();
      },
    };
  }
}
