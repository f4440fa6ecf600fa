// Downloads of the run, or of the chosen range: two kinds of replay, and an animation.
import templateUrl from "#replay.html";
import { showTask } from "../player/task.js";
import { darkTheme } from "../player/view.js";
import { button } from "../ui/buttons.js";
import { element } from "../ui/dom.js";
import { download, stem } from "./download.js";
import { atFirstUse, fetchFile, once } from "./fetching.js";
import { runJob } from "./jobs.js";
import { fillSaveMenu } from "./saving.js";
import { written } from "./writing.js";

/** @import { Player } from "#engine" */
/** @import { StepRange } from "../player/playback.js" */
/** @import { App } from "./app.js" */

/**
 * @typedef {object} Kind
 * @property {string} label
 * @property {string} detail
 * @property {string} ending of the file's name
 * @property {string} type
 * @property {(app: App, player: Player, steps: StepRange) => Promise<BlobPart | undefined>} write
 *   gives nothing if it is cancelled
 */

const replayTemplate = once(async () => (await fetchFile(templateUrl)).blob());

/** @type {Kind} */
const LIVE_REPLAY = {
  label: "Live replay",
  detail: "One small page, however long the run",
  ending: "-replay.html",
  type: "text/html",
  write: ({ notices }, player, { from, to }) =>
    showTask(notices, "Writing the replay", async (task) => {
      const titleHtml = element("span", {}, player.title).innerHTML;
      const { isCourseSand } = player;
      const recording = await written(player.excerpt(from, to), task);
      const template = await replayTemplate();
      return runJob("liveReplay", { template, titleHtml, recording, isCourseSand }, task);
    }),
};

/** @type {Kind} */
const PLAIN_REPLAY = {
  label: "Plain replay",
  detail: "A page that holds every frame as text",
  ending: "-plain-replay.html",
  type: "text/html",
  write: ({ notices }, player, { from, to }) =>
    showTask(notices, "Writing frames", async (task) =>
      runJob("plainReplay", { excerpt: await written(player.excerpt(from, to), task) }, task),
    ),
};

/** @type {Kind} */
const ANIMATION = {
  label: "Animated GIF",
  detail: "For a chat or a slide, at the current speed",
  ending: ".gif",
  type: "image/gif",
  write: ({ notices, playback: { speed } }, player, { from, to }) =>
    showTask(notices, "Making the GIF", async (task) => {
      const excerpt = await written(player.excerpt(from, to), task);
      return runJob("gif", { excerpt, speed, dark: darkTheme.matches }, task);
    }),
};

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
    while (app.editor.pending) await app.editor.pending;
    const { player, range } = app.playback;
    const name = stem(player) + (range ? `-${range.from}-${range.to}` : "") + ending;
    const file = await write(app, player, range ?? { from: 0n, to: player.end });
    if (file) download(name, file, type);
  });
}
