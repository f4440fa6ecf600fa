// What a visit begins with: the store, and the work that was last on the stage.
import { Crash } from "../../player/guard.js";
import { showTask } from "../../player/task.js";
import { isClaimed, untilFree } from "./claims.js";
import { openingEntry, setOpeningEntry, setTabEntry, tabEntry } from "./notes.js";
import { warnOfFailures } from "./storage-warning.js";
import { Store } from "./store.js";
import { downloadOffer } from "./stored-file.js";
import { Work } from "./work.js";

/** @import { Playback } from "../../player/playback.js" */
/** @import { Notices } from "../../ui/notices.js" */

/** @param {Notices} notices */
export async function openStore(notices) {
  const store = new Store();
  warnOfFailures(store, notices);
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
  addEventListener("pagehide", () => setOpeningEntry(""));
  try {
    // A tab that the browser has killed says nothing, but it leaves this note behind.
    if (openingEntry() === id && !(await isClaimed(id))) {
      store.setLatest("");
      throw new Error("The page stopped the last time that it tried.");
    }
    setOpeningEntry(id);
    const resumed = await showTask(notices, "Reopening your work", (task) =>
      Work.resume(store, id, task),
    );
    setTabEntry(resumed ? id : "");
    if (!resumed) setOpeningEntry("");
    return resumed;
  } catch (error) {
    if (error instanceof Crash) throw error;
    const offer = downloadOffer({ store, notices }, id);
    notices.showWarning("Could not reopen your last work, which stays under Worlds", error, offer);
    setTabEntry("");
    setOpeningEntry("");
    return undefined;
  }
}

/**
 * Takes back the note of `resumeLatest` once the work has reached its step.
 * @param {Playback} playback
 */
export function watchOpening(playback) {
  let opening = true;
  const check = () => {
    if (!opening || playback.seekProgress !== undefined) return;
    opening = false;
    setOpeningEntry("");
  };
  playback.on("change", check);
  check();
}
