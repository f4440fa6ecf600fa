// Tells a world with its output from two worlds, when files arrive together.
import { readRulebook } from "#engine";
import { folderOf, isLitter, isOutput, mayBeWorld, stemOf } from "../classroom/names.js";
import { completeEngine } from "../engine.js";
import { runJob } from "../jobs.js";

/** @import { Task } from "../../player/task.js" */
/** @import { App } from "../app.js" */
/** @import { Entry } from "../classroom/files.js" */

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
 * Takes a lone `.rules` file out of those that came together. Throws if it has a fault.
 * @param {Entry[]} all
 * @returns {Promise<{ entries: Entry[], rulebook?: string }>}
 */
export async function rulebookAmong(all) {
  const books = all.filter(({ path }) => /\.rules(\.txt)?$/i.test(path) && !isLitter(path));
  if (books.length !== 1) return { entries: all };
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
