// What a visit begins with: the store, and the work that was last on the stage.
import { untilFree } from "./claims.js";
import { setTabEntry, tabEntry } from "./notes.js";
import { Store } from "./store.js";
import { Work } from "./work.js";

/** @import { Notices } from "../../ui/notices.js" */

/**
 * Opens the store. Of its failures, only the first is shown.
 * @param {Notices} notices
 */
export async function openStore(notices) {
  let told = false;
  const store = new Store((error) => {
    if (told) return;
    told = true;
    const full = error instanceof DOMException && error.name === "QuotaExceededError";
    const cause = full
      ? "The browser's storage is full. Removing recent work, under Worlds, makes room."
      : "The browser does not let this page use its storage.";
    notices.showWarning(
      "Your work is not being saved",
      `${cause} To keep it, choose Recording in the menu beside Save world.`,
    );
  });
  const own = tabEntry();
  if (own) await untilFree(own);
  await store.open();
  return store;
}

/**
 * This tab's own work after a reload, and otherwise the latest of any tab.
 * @param {Store} store
 * @param {Notices} notices
 */
export async function resumeLatest(store, notices) {
  const id = tabEntry() ?? (await store.latest());
  if (!id) return undefined;
  try {
    const resumed = await Work.resume(store, id);
    if (resumed) setTabEntry(id);
    return resumed;
  } catch (error) {
    notices.showError("Could not reopen your last work, which stays under Worlds", error);
    setTabEntry("");
    return undefined;
  }
}
