// The side panel: closed until a feature has something to show, and one feature's at a time.
import { iconButton } from "./buttons.js";
import { element } from "./dom.js";

export class Panel {
  element = element("section", { class: "panel", hidden: "" });
  /** @type {{ content: HTMLElement, onClose?: () => void } | undefined} */
  #shown;

  /**
   * @param {string} title
   * @param {HTMLElement} content
   * @param {() => void} [onClose] called when the content is closed or replaced
   */
  show(title, content, onClose) {
    this.close();
    this.#shown = { content, onClose };
    const close = iconButton("Close", () => this.close(), "close");
    this.element.replaceChildren(
      element("div", { class: "head" }, element("h2", {}, title), close),
      element("div", { class: "panel-body", tabindex: "0" }, content),
    );
    this.element.setAttribute("aria-label", title);
    this.element.hidden = false;
  }

  /** @param {HTMLElement} [content] close only if this is what the panel shows */
  close(content) {
    const shown = this.#shown;
    if (!shown || (content && content !== shown.content)) return;
    this.#shown = undefined;
    this.element.hidden = true;
    this.element.replaceChildren();
    shown.onClose?.();
  }
}
