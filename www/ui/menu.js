// A button with a menu of related choices beside it. The browser's popover does the dismissing.
import { iconButton } from "./buttons.js";
import { element } from "./dom.js";

/** @typedef {{ label: string, detail: string, run: () => void }} MenuItem */

export class Menu {
  /** @type {(() => MenuItem[])[]} */
  #sources = [];
  #list = element("div", { class: "menu", popover: "" });

  /** @param {string} label names the button that opens the menu */
  constructor(label) {
    const opener = iconButton(label, () => this.#prepare(), "more");
    opener.popoverTargetElement = this.#list;
    this.element = element("div", { class: "split" }, opener, this.#list);
    document.addEventListener("keydown", (event) => this.#moveFocus(event));
  }

  /** @param {HTMLElement} main the button for the usual choice */
  lead(main) {
    this.element.prepend(main);
  }

  /** @param {() => MenuItem[]} source asked for its items each time the menu opens */
  add(source) {
    this.#sources.push(source);
  }

  #prepare() {
    const items = this.#sources.flatMap((source) => source());
    this.#list.replaceChildren(...items.map((item) => this.#entry(item)));
    const { bottom, right } = this.element.getBoundingClientRect();
    this.#list.style.setProperty("--top", `${bottom + 6}px`);
    this.#list.style.setProperty("--right", `${innerWidth - right}px`);
  }

  /** @param {MenuItem} item */
  #entry({ label, detail, run }) {
    const entry = element("button", { type: "button" }, label, element("small", {}, detail));
    entry.addEventListener("click", () => {
      this.#list.hidePopover();
      run();
    });
    return entry;
  }

  /** @param {KeyboardEvent} event */
  #moveFocus(event) {
    if (!this.#list.matches(":popover-open")) return;
    if (event.key !== "ArrowDown" && event.key !== "ArrowUp") return;
    event.preventDefault();
    const entries = [...this.#list.querySelectorAll("button")];
    const at = entries.findIndex((entry) => entry.matches(":focus"));
    const next = event.key === "ArrowDown" ? (at + 1) % entries.length : Math.max(at, 0) - 1;
    entries.at(next)?.focus();
  }
}
