import { iconButton } from "./buttons.js";
import { element } from "./dom.js";

/**
 * Shows a modal dialog, which leaves the document when it closes.
 * @param {string} title
 * @param {HTMLElement} content
 */
export function showDialog(title, content) {
  const close = iconButton("Close", () => dialog.close(), "close");
  const head = element("div", { class: "head" }, element("h2", {}, title), close);
  const dialog = element("dialog", { "aria-label": title }, head, content);
  // The content covers the dialog, so only a click on the backdrop has it as its target.
  dialog.addEventListener("click", (event) => event.target === dialog && dialog.close());
  dialog.addEventListener("close", () => dialog.remove());
  document.body.append(dialog);
  dialog.showModal();
  return dialog;
}
