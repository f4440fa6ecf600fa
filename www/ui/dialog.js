import { iconButton } from "./buttons.js";
import { element } from "./dom.js";

/**
 * Shows a modal dialog in place of any other. It leaves the document when it closes.
 * @param {string} title
 * @param {HTMLElement} content
 */
export function showDialog(title, content) {
  const close = iconButton("Close", () => dialog.close(), "close");
  const head = element("div", { class: "head" }, element("h2", {}, title), close);
  const dialog = element("dialog", { "aria-label": title }, head, content);
  // The content covers the dialog, so only the backdrop has it as its target. So has the click that
  // ends a drag out of the content, which is why the press counts too.
  let pressed = false;
  dialog.addEventListener("pointerdown", ({ target }) => {
    pressed = target === dialog;
  });
  dialog.addEventListener("click", ({ target }) => pressed && target === dialog && dialog.close());
  dialog.addEventListener("close", () => dialog.remove());
  uncover();
  document.body.append(dialog);
  dialog.showModal();
  return dialog;
}

/** Closes any dialog or menu, for when what it is about has gone. */
export function uncover() {
  for (const node of document.querySelectorAll("dialog[open], :popover-open")) {
    if (node instanceof HTMLDialogElement) node.close();
    else if (node instanceof HTMLElement) node.hidePopover();
  }
}
