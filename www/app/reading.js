// Opens what a worker has read. The page's own engine reads nothing but recordings.
import { openRun } from "./engine.js";
import { runJob } from "./jobs.js";

/** @import { Player } from "#engine" */
/** @import { Wrapped } from "../jobs/text.js" */
/** @import { Task } from "../player/task.js" */
/** @import { Problem } from "../ui/notices.js" */
/** @import { AtHand } from "./tables.js" */

/** @type {WeakMap<Player, Problem[]>} */
const forgiven = new WeakMap();

/** Thrown in place of a player. Whoever can use a rulebook catches it. */
export class RulebookFile extends Error {
  /** @param {string} text */
  constructor(text) {
    super("this is a rulebook and no world");
    this.text = text;
  }
}

/** Likewise, for a Life rule's table. */
export class TableFile extends Error {
  /** @param {{ name: string, text: string }} table */
  constructor(table) {
    super("this is a rule table and no world");
    this.table = table;
  }
}

/** Likewise, for what a test kit wrote. */
export class ResultsFile extends Error {
  /** @param {Blob} text */
  constructor(text) {
    super("these are a test kit's results and no world");
    this.text = text;
  }
}

/**
 * The player of a file in any format, which is called `name` unless it has a title.
 * Throws a `Problem`.
 * @param {Wrapped} source
 * @param {string} name
 * @param {Task} [task]
 * @param {{ rulebook?: string, tables?: AtHand }} [rules] those that came with it, or before
 */
export async function openFile(source, name, task, rules) {
  return playerOf(await runJob("readRun", { source, name, ...rules }, task), name, task);
}

/**
 * The player of what a job has read or made.
 * @param {{ recording: Blob | string, warnings: Problem[] } | { rulebook: string } | Pick<TableFile, "table"> | { results: Blob }} read
 * @param {string} title unless it has its own
 * @param {Task} [task]
 */
export async function playerOf(read, title, task) {
  if ("rulebook" in read) throw new RulebookFile(read.rulebook);
  if ("table" in read) throw new TableFile(read.table);
  if ("results" in read) throw new ResultsFile(read.results);
  const { recording, warnings } = read;
  const player = await openRun(recording, task);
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
