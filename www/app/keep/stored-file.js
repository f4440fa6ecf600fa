// Stored work as a file. That needs no engine, so it also serves work that does not open.
import { button } from "../../ui/buttons.js";
import { download, stem } from "../download.js";

/** @import { Notices } from "../../ui/notices.js" */
/** @import { Save } from "./entry.js" */
/** @import { Store } from "./store.js" */

/** @param {Save | undefined} save */
export function downloadSave(save) {
  if (!save?.recording) throw new Error("The browser holds no recording of it.");
  download(
    `${stem({ title: String(save.entry.title ?? "") })}.sandbox`,
    save.recording,
    "text/plain",
  );
}

/**
 * @param {{ store: Store, notices: Notices }} services
 * @param {string} id
 */
export function downloadStored({ store, notices }, id) {
  return notices.attempt("Could not download it", async () => downloadSave(await store.get(id)));
}

/**
 * The way out that goes with the news that an entry does not open.
 * @param {{ store: Store, notices: Notices }} services
 * @param {string} id
 */
export function downloadOffer(services, id) {
  return button("Download it", () => downloadStored(services, id), "save");
}
