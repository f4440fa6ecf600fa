// Tells a world with its output from two worlds, when files arrive together.
import { Player } from "#engine";
import { folderOf, isOutput } from "../classroom/files.js";
import { loadCourse } from "../course.js";
import { readFile } from "../reading.js";

/** @import { App } from "../app.js" */
/** @import { Entry } from "../classroom/files.js" */

/**
 * @param {App} app
 * @param {File} world
 * @param {File} output
 */
export async function openAndCompare(app, world, output) {
  const opened = await app.open(world.name, () => readFile(world));
  if (opened) await app.comparer.read(output.name, () => readFile(output));
}

/**
 * @param {Entry[]} entries
 * @returns {Promise<File[] | undefined>} the world, and then the output
 */
export async function asWorldAndOutput(entries) {
  const files = entries.map(({ file }) => file);
  const [outputs, worlds] = [files.filter(isOutput), files.filter((file) => !isOutput(file))];
  // A replay has every step, so it tells more than a last grid.
  const best = outputs.find(({ name }) => /\.html?$/i.test(name)) ?? outputs[0];
  if (worlds.length === 1 && new Set(entries.map(folderOf)).size === 1) return [worlds[0], best];
  if (worlds.length !== 2 || best) return undefined;
  const [a, b] = worlds;
  if (await isPrintoutOf(a, b)) return [a, b];
  return (await isPrintoutOf(b, a)) ? [b, a] : undefined;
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
  return readFile(file)
    .then((text) => new Player(text, file.name))
    .catch(() => undefined);
}
