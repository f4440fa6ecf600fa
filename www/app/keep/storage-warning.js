// Says that work is not being saved, for as long as that is so. Not every browser will ask before
// it closes the page, so once the warning is dismissed a small reminder stays.
import { button } from "../../ui/buttons.js";

/** @import { Notices } from "../../ui/notices.js" */
/** @import { Store } from "./store.js" */

/**
 * @param {Store} store
 * @param {Notices} notices
 */
export function warnOfFailures(store, notices) {
  /** @type {HTMLElement | undefined} */
  let warning;
  const warn = () => {
    const { failure } = store;
    const full = failure instanceof DOMException && failure.name === "QuotaExceededError";
    const cause = full
      ? "The browser's storage is full. Removing recent work, under Worlds, makes room."
      : "The browser does not let this page use its storage.";
    warning?.remove();
    warning = notices.showWarning(
      "Your work is not being saved",
      `${cause} To keep it, choose Recording in the menu beside Save world.`,
    );
  };
  const reminder = button("Not saved", warn, "problem");
  reminder.classList.add("notice", "reminder");

  store.addEventListener("change", () => {
    if (store.failure && !warning) warn();
    if (!store.failure) {
      warning?.remove();
      warning = undefined;
    }
    if (!store.failure || !store.holdsUnsavedChanges) reminder.remove();
    else if (!reminder.isConnected) notices.element.append(reminder);
  });
}
