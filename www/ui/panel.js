// The side panel: closed until a feature has something to show, and one feature's at a time.
import { iconButton } from "./buttons.js";
import { element } from "./dom.js";

/** @typedef {{ title: string, content: HTMLElement, onClose?: () => void }} Page */

export class Panel {
  element = element("section", { class: "panel", hidden: "" });
  /** @type {Page[]} the last is in sight */
  #pages = [];

  /**
   * @param {string} title
   * @param {HTMLElement} content
   * @param {() => void} [onClose] called when the content is closed or replaced
   */
  show(title, content, onClose) {
    while (this.#pages.length > 0) this.close();
    this.cover(title, content, onClose);
  }

  /**
   * Like `show`, but what is there stays open, and comes back when this closes.
   * @param {string} title
   * @param {HTMLElement} content
   * @param {() => void} [onClose]
   */
  cover(title, content, onClose) {
    this.#pages.push({ title, content, onClose });
    this.#showTop();
  }

  /** @param {HTMLElement} [content] close only this, in sight or not */
  close(content) {
    const top = this.#pages.at(-1);
    const page = content ? this.#pages.find((it) => it.content === content) : top;
    if (!page) return;
    this.#pages = this.#pages.filter((it) => it !== page);
    if (page === top) this.#showTop();
    page.onClose?.();
  }

  #showTop() {
    const top = this.#pages.at(-1);
    this.element.hidden = !top;
    if (!top) return this.element.replaceChildren();
    const close = iconButton("Close", () => this.close(), "close");
    this.element.replaceChildren(
      element("div", { class: "head" }, element("h2", {}, top.title), close),
      element("div", { class: "panel-body", tabindex: "0" }, top.content),
    );
    this.element.setAttribute("aria-label", top.title);
  }
}
