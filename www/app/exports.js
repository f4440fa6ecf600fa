// Downloads: the current frame as a world file, and the whole run as a replay.
import { workUntilDone } from "../player/slices.js";
import { liveReplay } from "../replay/write.js";
import { button } from "../ui/buttons.js";
import { element } from "../ui/dom.js";
import { Menu } from "../ui/menu.js";

/** @import { Export, Player } from "#engine" */
/** @import { Notices } from "../ui/notices.js" */
/** @import { App } from "./app.js" */

/** Long enough for any browser to have begun reading a download. */
const DOWNLOAD_URL_MILLISECONDS = 60_000;

/** @param {App} app */
export function addExports(app) {
  app.actions.append(saveMenu(app).element, replayMenu(app).element);
}

/** @param {App} app */
function saveMenu({ playback, notices, keys }) {
  const save = (format = playback.player.formats[0]) =>
    notices.attempt("Could not save the world", () => {
      const { player } = playback;
      const name = `${stem(player)}-${player.step}.${format.extension}`;
      download(name, player.save(format.name), "text/plain");
    });

  keys.add("Files", "Save the world", { s: save });
  const menu = new Menu(button("Save world", save, "save"), "Other formats");
  menu.add(() =>
    playback.player.formats.map((format) => ({
      label: format.label,
      detail: `This frame, as .${format.extension}`,
      run: () => save(format),
    })),
  );
  return menu;
}

/** @param {App} app */
function replayMenu({ playback, notices, keys, engine }) {
  /** @param {(player: Player) => Promise<BlobPart | undefined>} write @param {string} suffix */
  const exporter = (write, suffix) => () =>
    notices.attempt("Could not export the replay", async () => {
      const name = `${stem(playback.player)}-${suffix}.html`;
      const html = await write(playback.player);
      if (html) download(name, html, "text/html");
    });
  const live = exporter(
    (player) => liveReplay({ title: player.title, recording: player.recording(), engine }),
    "replay",
  );
  const plain = exporter(
    (player) => finishExport(player.plainReplay(0n, player.end), "Writing frames", notices),
    "plain-replay",
  );

  keys.add("Files", "Export a replay", { e: live });
  const menu = new Menu(button("Export replay", live, "replay"), "Other exports");
  menu.element.classList.add("primary");
  menu.add(() => [
    { label: "Live replay", detail: "One small page, however long the run", run: live },
    { label: "Plain replay", detail: "A page that holds every frame as text", run: plain },
  ]);
  return menu;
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

/**
 * The start of a file's name, from the world's title.
 * @param {Player} player
 */
function stem({ title }) {
  const words = title.replace(/\.[a-z]{1,5}$/i, "").match(/[\p{L}\p{M}\p{N}_]{1,40}/gu);
  return words?.slice(0, 6).join("-") ?? "world";
}

/**
 * @param {string} name
 * @param {BlobPart} contents
 * @param {string} type
 */
function download(name, contents, type) {
  const href = URL.createObjectURL(new Blob([contents], { type }));
  element("a", { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), DOWNLOAD_URL_MILLISECONDS);
}
