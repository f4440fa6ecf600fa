// The whole run as a file. It is opened like any other.
import { maxTextBytes } from "#engine";
import { download, stem } from "../download.js";

/** @import { App } from "../app.js" */

/** @param {App} app */
export function addRecordingFile({ playback, notices, menus }) {
  const run = () =>
    notices.attempt("Could not save the recording", () => {
      const { player, position } = playback;
      const file = new Blob([player.recording(position)]);
      download(`${stem(player)}.sandbox`, file, "text/plain");
      if (file.size <= maxTextBytes()) return;
      const limit = `Sandbox opens files of up to ${maxTextBytes() / 2 ** 20} MiB.`;
      notices.showError("Saved, but too large to open", `${limit} The run stays under Worlds.`);
    });
  menus.save.add(() => [
    { label: "Recording", detail: "The whole run with its edits, as .sandbox", run },
  ]);
}
