// What is offered once the engine has crashed. None of it needs the engine.
import { button } from "../../ui/buttons.js";
import { grouped } from "../../ui/dom.js";
import { faultOf } from "./entry.js";
import { setTabEntry, tabEntry } from "./notes.js";
import { downloadSave } from "./stored-file.js";

/** @import { WayOut } from "../../player/crash-dialog.js" */
/** @import { Store } from "./store.js" */

/**
 * @param {Store} store
 * @returns {Promise<WayOut | undefined>} nothing if there was no work on the stage
 */
export async function offerSavedWork(store) {
  const { entry, recording } = (await store.get(tabEntry() ?? (await store.latest()))) ?? {};
  if (!entry || !recording || faultOf(entry)) return undefined;
  const leaveClosed = async () => {
    setTabEntry("");
    await store.setLatest("");
    location.reload();
  };
  return {
    advice:
      `Your work was last saved at step ${grouped(BigInt(entry.step))}. ` +
      "If reopening it stops the engine again, start without it: it stays under Worlds.",
    offers: [
      button("Reopen my work", () => location.reload()),
      button("Download it", () => downloadSave({ entry, recording })),
      button("Start without it", leaveClosed),
    ],
  };
}
