// Pasted text, as a world of its own or as a piece of the open one.
import { Clip } from "#engine";
import { runJob } from "./jobs.js";
import { playerOf } from "./reading.js";
import { written } from "./writing.js";

/** @import { Player } from "#engine" */
/** @import { Task } from "../player/task.js" */
/** @import { App } from "./app.js" */

export const PASTED = "pasted text";

/**
 * @param {App} app
 * @param {string} source
 */
export function openPasted(app, source) {
  // A picture of `.` and `o` is of the open world's kind, which the reader tells from a file's name.
  const name = app.playback.player.rule ? `${PASTED}.cells` : PASTED;
  /** @param {Task} task */
  const read = async (task) =>
    playerOf(
      await runJob("readRun", { source, name, tables: app.tables.atHand }, task),
      PASTED,
      task,
    );
  return app.open(PASTED, read, { pasted: true });
}

/**
 * Text as a piece of the player's kind of world, if it is one. Throws a `Problem`.
 * @param {Player} player
 * @param {string} text
 * @param {Task} task
 */
export async function readPiece(player, text, task) {
  const world = await written(player.beginBlank(), task);
  const read = await runJob("readPiece", { text, world }, task);
  return (
    read && { clip: new Clip(read.width, read.height, read.runs), standsAlone: read.standsAlone }
  );
}
