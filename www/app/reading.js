// Opens what a worker has read. The page's own engine reads nothing but recordings.
import { openRecording } from "../player/opening.js";
import { runJob } from "./jobs.js";

/** @import { Player } from "#engine" */
/** @import { Wrapped } from "../jobs/text.js" */
/** @import { Task } from "../player/task.js" */
/** @import { Problem } from "../ui/notices.js" */

/** @type {WeakMap<Player, Problem[]>} */
const forgiven = new WeakMap();

/**
 * The player of a file in any format, which is called `name` unless it has a title.
 * Throws a `Problem`.
 * @param {Wrapped} source
 * @param {string} name
 * @param {Task} [task]
 */
export async function openFile(source, name, task) {
  return playerOf(await runJob("readRun", { source, name }, task), name, task);
}

/**
 * The player of what a job has read or made.
 * @param {{ recording: Blob | string, warnings: Problem[] }} read
 * @param {string} title unless it has its own
 * @param {Task} [task]
 */
export async function playerOf({ recording, warnings }, title, task) {
  const player = await openRecording(recording, task);
  player.title ||= title;
  forgiven.set(player, warnings);
  return player;
}

/**
 * What was skipped or ignored in a player's file.
 * @param {Player} player
 */
export function warningsOf(player) {
  return forgiven.get(player) ?? [];
}
