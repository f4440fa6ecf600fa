// Downloads: the current frame as a world file, and the whole run as a replay.
import { workUntilDone } from "../player/slices.js";
import { liveReplay } from "../replay/write.js";
import { button } from "../ui/buttons.js";
import { download, stem } from "./download.js";

/** @import { Export, Player } from "#engine" */
/** @import { Notices } from "../ui/notices.js" */
/** @import { App } from "./app.js" */

/** @param {App} app */
export function addExports(app) {
  fillSaveMenu(app);
  fillShareMenu(app);
  app.actions.append(app.menus.save.element, app.menus.share.element);
}

/** @param {App} app */
function fillSaveMenu({ playback, notices, keys, menus }) {
  const save = (format = playback.player.formats[0]) =>
    notices.attempt("Could not save the world", () => {
      const { player } = playback;
      const name = `${stem(player)}-${player.step}.${format.extension}`;
      download(name, player.save(format.name), "text/plain");
    });

  keys.add("Files", "Save the world", { s: save });
  menus.save.lead(button("Save world", save, "save"));
  menus.save.add(() =>
    playback.player.formats.map((format) => ({
      label: format.label,
      detail: `This frame, as .${format.extension}`,
      run: () => save(format),
    })),
  );
}

/** @param {App} app */
function fillShareMenu(app) {
  const live = () => exportLiveReplay(app);
  const plain = () =>
    exportReplay(app, "plain-replay", (player) =>
      finishExport(player.plainReplay(0n, player.end), "Writing frames", app.notices),
    );

  app.keys.add("Files", "Export a replay", { e: live });
  app.menus.share.lead(button("Export replay", live, "replay"));
  app.menus.share.element.classList.add("primary");
  app.menus.share.add(() => [
    { label: "Live replay", detail: "One small page, however long the run", run: live },
    { label: "Plain replay", detail: "A page that holds every frame as text", run: plain },
  ]);
}

/** @param {App} app */
export function exportLiveReplay(app) {
  return exportReplay(app, "replay", (player) =>
    liveReplay({ title: player.title, recording: player.recording(), engine: app.engine }),
  );
}

/**
 * @param {App} app
 * @param {string} suffix
 * @param {(player: Player) => Promise<BlobPart | undefined>} write
 */
function exportReplay({ playback, notices }, suffix, write) {
  return notices.attempt("Could not export the replay", async () => {
    const name = `${stem(playback.player)}-${suffix}.html`;
    const html = await write(playback.player);
    if (html) download(name, html, "text/html");
  });
}

/**
 * Runs an export to its end, with progress. Gives nothing if it is cancelled.
 * @param {Export} job
 * @param {string} doing
 * @param {Notices} notices
 */
async function finishExport(job, doing, notices) {
  let cancelled = false;
  const progress = notices.showProgress(() => {
    cancelled = true;
  });
  try {
    await workUntilDone(() => {
      progress.update(doing, job.progress);
      return cancelled || job.work();
    });
  } finally {
    progress.close();
  }
  if (!cancelled) return /** @type {Uint8Array<ArrayBuffer>} */ (job.finish());
  job.free();
}
