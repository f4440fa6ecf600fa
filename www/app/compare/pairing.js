// Tells a world with its output from two worlds, when files arrive together.
import { readRulebook } from "#engine";
import {
  folderOf,
  isLitter,
  isOutput,
  mayBeWorld,
  namesRulebook,
  stemOf,
} from "../classroom/names.js";
import { completeEngine } from "../engine.js";
import { runJob } from "../jobs.js";

/** @import { Task } from "../../player/task.js" */
/** @import { App } from "../app.js" */
/** @import { Entry } from "../classroom/files.js" */

/** Among a world, its rulebook and its output, a rulebook is known under any name. */
const FEW_FILES = 3;
const MOST_RULEBOOK_BYTES = 1 << 20;

/**
 * @param {App} app
 * @param {File} world
 * @param {File} output
 * @param {string} [rulebook]
 */
export async function openAndCompare(app, world, output, rulebook) {
  const opened = await app.open(world.name, () => world, { rulebook });
  if (opened) await app.comparer.read(output.name, output);
}

/**
 * Takes a lone rulebook out of the files that came together, unless it lies in the folder of only
 * some of them. Throws if it has a fault.
 * @param {Entry[]} all
 * @returns {Promise<{ entries: Entry[], rulebook?: string }>}
 */
export async function rulebookAmong(all) {
  const visible = all.filter(({ path }) => !isLitter(path));
  /** @type {Entry[]} */
  const books = [];
  for (const entry of visible) {
    const isLookedInto = visible.length <= FEW_FILES && entry.file.size <= MOST_RULEBOOK_BYTES;
    const holdsOne = () => runJob("holdsRulebook", entry.file).catch(() => false);
    if (namesRulebook(entry.path) || (isLookedInto && (await holdsOne()))) books.push(entry);
  }
  const isOverAll = () => visible.every(({ path }) => path.startsWith(folderOf(books[0].path)));
  if (books.length !== 1 || !isOverAll()) return { entries: all };
  const rulebook = await runJob("textOf", books[0].file);
  await completeEngine();
  try {
    readRulebook(rulebook);
  } catch (error) {
    if (error instanceof Error) error.message += ` (in ${books[0].file.name})`;
    throw error;
  }
  return { entries: all.filter((entry) => entry !== books[0]), rulebook };
}

/**
 * @param {Entry[]} entries
 * @param {Task} task
 * @returns {Promise<File[]>} the world and then the output, or neither
 */
export async function asWorldAndOutput(entries, task) {
  const visible = entries.filter(({ path }) => !isLitter(path));
  // A program's folder holds its source too, but what is dropped by hand is all meant.
  const wanted = visible.filter(
    ({ path }) => !folderOf(path) || mayBeWorld(path) || isOutput(path),
  );
  const folder = folderOf(wanted[0]?.path ?? "");
  const isOnePersons =
    wanted.every(({ path }) => folderOf(path) === folder) &&
    visible.every(({ path }) => path.startsWith(folder));
  if (!isOnePersons) return [];

  const files = wanted.map(({ file }) => file);
  const outputs = files.filter((file) => isOutputBeside(file, files));
  const worlds = files.filter((file) => !outputs.includes(file));
  // A replay has every step, so it tells more than a last grid.
  const replays = outputs.filter(({ name }) => /\.html?$/i.test(name));
  const best = replays[0] ?? outputs[0];
  if (worlds.length === 1 && best && replays.length <= 1) return [worlds[0], best];
  if (worlds.length !== 2 || best) return [];
  const at = await runJob("worldOfPair", worlds, task);
  return at === undefined ? [] : [worlds[at], worlds[1 - at]];
}

/**
 * `mine_out.txt` is an output beside `mine.txt`, and anywhere else may be somebody's world.
 * @param {File} file
 * @param {File[]} files
 */
function isOutputBeside({ name }, files) {
  const world = /^(.+)[-_ .](out|output|result|theirs)\b/i.exec(name)?.[1].toLowerCase();
  return (
    isOutput(name) || files.some((other) => other.name !== name && stemOf(other.name) === world)
  );
}
