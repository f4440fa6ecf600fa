// A blank world that has the shape of the stage, and is already running.
import { PLAYGROUND_SPEED } from "../../player/playback.js";
import { runJob } from "../jobs.js";
import { playerOf } from "../reading.js";

/** @import { Task } from "../../player/task.js" */
/** @import { App } from "../app.js" */

/** About so many cells, unless they would then be too small to see. */
const CELLS = 70_000;
const LEAST_CSS_PIXELS = 2.3;

/**
 * @param {App} app
 * @param {string} title
 * @param {string} [rulebook] by default the Playground's
 */
export async function openPlayground(app, title = "Playground", rulebook = undefined) {
  const { playback, view } = app;
  /** @param {Task} task */
  const made = async (task) =>
    playerOf(await runJob("newUnder", { ...sizeToFill(app), rulebook }, task), title, task);
  if (!(await app.open(title, made, { shipped: !rulebook }))) return;
  view.canvas.focus();
  playback.setSpeed(PLAYGROUND_SPEED);
  playback.play();
}

/**
 * The rows and columns that fill the stage, as that will be once the palette has taken its room.
 * @param {App} app
 */
function sizeToFill({ view, panel }) {
  const { body } = document;
  const [classes, hasPanel] = [body.className, !panel.element.hidden];
  [body.className, panel.element.hidden] = ["playground", true];
  const { clientWidth, clientHeight } = view.element;
  [body.className, panel.element.hidden] = [classes, !hasPanel];

  const side = Math.max(LEAST_CSS_PIXELS, Math.sqrt((clientWidth * clientHeight) / CELLS));
  const pixels = Math.round(side * devicePixelRatio);
  /** @param {number} length */
  const cells = (length) => Math.max(16, Math.floor((length * devicePixelRatio) / pixels));
  return { rows: cells(clientHeight), cols: cells(clientWidth) };
}
