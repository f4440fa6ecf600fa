// Tells a world with its output from two worlds, when files arrive together.
import { folderOf, isLitter, isOutput, mayBeWorld, stemOf } from "../classroom/names.js";
import { loadCourse } from "../course.js";
import { openFile, readFile } from "../reading.js";

/** @import { App } from "../app.js" */
/** @import { Entry } from "../classroom/files.js" */

/**
 * @param {App} app
 * @param {File} world
 * @param {File} output
 */
export async function openAndCompare(app, world, output) {
  const opened = await app.open(world.name, () => world);
  if (opened) await app.comparer.read(output.name, () => readFile(output));
}

/**
 * @param {Entry[]} entries
 * @returns {Promise<File[] | undefined>} the world, and then the output
 */
export async function asWorldAndOutput(entries) {
  const visible = entries.filter(({ path }) => !isLitter(path));
  // A program's folder holds its source too, but what is dropped by hand is all meant.
  const wanted = visible.filter(
    ({ path }) => !folderOf(path) || mayBeWorld(path) || isOutput(path),
  );
  const folder = folderOf(wanted[0]?.path ?? "");
  const isOnePersons =
    wanted.every(({ path }) => folderOf(path) === folder) &&
    visible.every(({ path }) => path.startsWith(folder));
  if (!isOnePersons) return undefined;

  const files = wanted.map(({ file }) => file);
  const outputs = files.filter((file) => isOutputBeside(file, files));
  const worlds = files.filter((file) => !outputs.includes(file));
  // A replay has every step, so it tells more than a last grid.
  const replays = outputs.filter(({ name }) => /\.html?$/i.test(name));
  const best = replays[0] ?? outputs[0];
  if (worlds.length === 1 && best && replays.length <= 1) return [worlds[0], best];
  if (worlds.length !== 2 || best) return undefined;
  const [a, b] = worlds;
  if (await isPrintoutOf(a, b)) return [a, b];
  return (await isPrintoutOf(b, a)) ? [b, a] : undefined;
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

/**
 * Whether the second file has frames of the first, and is no bounded world itself.
 * @param {File} world
 * @param {File} output
 */
async function isPrintoutOf(world, output) {
  const [player, other] = await Promise.all([world, output].map(openIfSound));
  try {
    if (!player || other?.bounds) return false;
    const { Comparison } = await loadCourse();
    new Comparison(player.recording(), await readFile(output)).free();
    return true;
  } catch {
    return false;
  } finally {
    player?.free();
    other?.free();
  }
}

/** @param {File} file */
function openIfSound(file) {
  return openFile(file, file.name).catch(() => undefined);
}
