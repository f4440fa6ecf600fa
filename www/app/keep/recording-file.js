// The whole run as a file. It is opened like any other.
import { download, stem } from "../download.js";

/** @import { App } from "../app.js" */

/** @param {App} app */
export function addRecordingFile({ playback, notices, menus }) {
  const run = () =>
    notices.attempt("Could not save the recording", () => {
      const { player, position } = playback;
      download(`${stem(player)}.sandbox`, player.recording(position), "text/plain");
    });
  menus.save.add(() => [
    { label: "Recording", detail: "The whole run with its edits, as .sandbox", run },
  ]);
}
