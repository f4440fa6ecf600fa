// The whole run as a file. It is opened like any other.
import { maxTextBytes } from "#engine";
import { showTask } from "../../player/task.js";
import { download, stem } from "../download.js";
import { written } from "../writing.js";

/** @import { App } from "../app.js" */

/** @param {App} app */
export function addRecordingFile({ playback, notices, menus, editor }) {
  const run = () =>
    notices.attempt("Could not save the recording", async () => {
      while (editor.pending) await editor.pending;
      const { player, position } = playback;
      const name = `${stem(player)}.sandbox`;
      const file = await showTask(notices, "Saving the recording", (task) =>
        written(player.beginRecording(position), task),
      );
      if (!file) return;
      download(name, file, "text/plain");
      if (file.size <= maxTextBytes()) return;
      const limit = `Sandbox opens files of up to ${maxTextBytes() / 2 ** 20} MiB.`;
      notices.showError("Saved, but too large to open", `${limit} The run stays under Worlds.`);
    });
  menus.save.add(() => [
    { label: "Recording", detail: "The whole run with its edits, as .sandbox", run },
  ]);
}
