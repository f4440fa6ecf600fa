// Downloads of the run, or of the chosen range: two kinds of replay, and an animation.
import framesUrl from "#frames.wasm";
import templateUrl from "#replay.html";
import { darkTheme } from "../player/view.js";
import { liveReplay } from "../replay/write.js";
import { button } from "../ui/buttons.js";
import { download, stem } from "./download.js";
import { finishExport } from "./export-job.js";
import { atFirstUse, engineModule, fetchFile, once } from "./fetching.js";
import { fillSaveMenu } from "./saving.js";

/** @import { Player } from "#engine" */
/** @import { StepRange } from "../player/playback.js" */
/** @import { Notices } from "../ui/notices.js" */
/** @import { App } from "./app.js" */
/** @import { Job } from "./export-job.js" */

/**
 * @typedef {object} Kind
 * @property {string} label
 * @property {string} detail
 * @property {string} ending of the file's name
 * @property {string} type
 * @property {(app: App, player: Player, steps: StepRange) => Promise<BlobPart | undefined>} write
 *   gives nothing if it is cancelled
 */

const replayTemplate = once(async () => (await fetchFile(templateUrl)).text());
const framesModule = engineModule(framesUrl, () => import("#frames"));

/** @type {Kind} */
const LIVE_REPLAY = {
  label: "Live replay",
  detail: "One small page, however long the run",
  ending: "-replay.html",
  type: "text/html",
  async write({ notices, engine }, player, { from, to }) {
    const { title } = player;
    const recording = await finishExport(player.excerpt(from, to), "Writing the replay", notices);
    if (!recording) return undefined;
    const pack = async () =>
      liveReplay({ template: await replayTemplate(), title, recording, engine });
    return notices.waitFor("Writing the replay", pack());
  },
};

/** @type {Kind} */
const PLAIN_REPLAY = {
  label: "Plain replay",
  detail: "A page that holds every frame as text",
  ending: "-plain-replay.html",
  type: "text/html",
  write: ({ notices }, player, steps) =>
    frameByFrame(notices, "Writing frames", player.excerpt(steps.from, steps.to), (frames, run) =>
      frames.plainReplay(run),
    ),
};

/** @type {Kind} */
const ANIMATION = {
  label: "Animated GIF",
  detail: "For a chat or a slide, at the current speed",
  ending: ".gif",
  type: "image/gif",
  write: ({ notices, playback: { speed } }, player, steps) =>
    frameByFrame(notices, "Making the GIF", player.excerpt(steps.from, steps.to), (frames, run) =>
      frames.gif(run, speed, darkTheme.matches),
    ),
};

/**
 * Hands a part of the run to the module that writes it frame by frame.
 * @param {Notices} notices
 * @param {string} doing
 * @param {Job} excerpt
 * @param {(frames: typeof import("#frames").Export, recording: string) => Job} begin
 */
async function frameByFrame(notices, doing, excerpt, begin) {
  const recording = await finishExport(excerpt, doing, notices);
  const ready =
    recording && (await notices.waitFor(doing, Promise.all([framesModule(), recording.text()])));
  return ready && finishExport(begin(ready[0].Export, ready[1]), doing, notices);
}

/** @param {App} app */
export function addExports(app) {
  const { keys, menus, playback } = app;
  const live = () => exportLiveReplay(app);
  fillSaveMenu(app);
  atFirstUse(replayTemplate);
  keys.add("Files", "Export a replay", { e: live });
  menus.share.lead(button("Export replay", live, "replay"));
  menus.share.element.classList.add("primary");
  menus.share.add(() => {
    const { range } = playback;
    return [LIVE_REPLAY, PLAIN_REPLAY, ANIMATION].map((kind) => ({
      label: kind.label,
      detail: range ? `Steps ${range.from} to ${range.to}. ${kind.detail}` : kind.detail,
      run: () => exportRun(app, kind),
    }));
  });
  app.actions.append(menus.save.element, menus.share.element);
}

/** @param {App} app */
export function exportLiveReplay(app) {
  return exportRun(app, LIVE_REPLAY);
}

/**
 * @param {App} app
 * @param {Kind} kind
 */
function exportRun(app, { ending, type, write }) {
  return app.notices.attempt("Could not export the run", async () => {
    const { player, range } = app.playback;
    const name = stem(player) + (range ? `-${range.from}-${range.to}` : "") + ending;
    const file = await write(app, player, range ?? { from: 0n, to: player.end });
    if (file) download(name, file, type);
  });
}
