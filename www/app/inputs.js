// The three ways a file arrives: by the picker, by a drop anywhere, and by paste.
import { find, isTyping } from "../ui/dom.js";
import { icon } from "../ui/icons.js";
import { readFile, unwrapReplay } from "./reading.js";

/** @import { App } from "./app.js" */

/** @param {App} app */
export function addInputs(app) {
  /** @param {File} file */
  const openFile = (file) => app.open(file.name, () => readFile(file));

  /** @param {DataTransfer | null} transfer */
  const openTransfer = (transfer) => {
    const text = transfer?.getData("text/plain");
    if (transfer?.files.length) openFile(transfer.files[0]);
    else if (text?.trim()) app.open("pasted text", () => unwrapReplay(text));
  };

  addPicker(app, openFile);
  addDrop(openTransfer);
  // On the window, so that a tool which takes the paste for itself has had its turn.
  addEventListener("paste", (event) => {
    if (!event.defaultPrevented && !isTyping(event)) openTransfer(event.clipboardData);
  });
}

/**
 * @param {App} app
 * @param {(file: File) => Promise<boolean>} openFile
 */
function addPicker({ keys, view }, openFile) {
  const picker = /** @type {HTMLInputElement} */ (find("#picker"));
  const openPicked = async () => {
    const file = picker.files?.[0];
    // Once emptied, the picker reports the same file again after it has been edited.
    picker.value = "";
    // Focus moves so that Space plays, rather than opens the picker once more.
    if (file && (await openFile(file))) view.canvas.focus();
  };
  find("#open").prepend(icon("open"));
  picker.addEventListener("change", openPicked);
  keys.add("Files", "Open a file", { o: () => picker.click() });
  // A file may have been picked while the engine loaded.
  queueMicrotask(openPicked);
}

/** @param {(transfer: DataTransfer | null) => void} openTransfer */
function addDrop(openTransfer) {
  /** @param {boolean} over */
  const highlight = (over) => document.body.classList.toggle("dropping", over);
  document.addEventListener("dragover", (event) => {
    event.preventDefault();
    highlight(true);
  });
  document.addEventListener("dragleave", (event) => event.relatedTarget ?? highlight(false));
  document.addEventListener("drop", (event) => {
    event.preventDefault();
    highlight(false);
    openTransfer(event.dataTransfer);
  });
}
