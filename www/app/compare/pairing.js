// Tells a world with its output from two worlds, when two files arrive together.
import { Player } from "#engine";
import { loadCourse } from "../course.js";
import { readFile } from "../reading.js";

/** @import { Entry } from "../classroom/files.js" */

const OUTPUT_NAME = /(^|[^a-z])(out|output|replay|result|final|theirs)([^a-z]|$)|\.html?$/i;

/**
 * @param {Entry[]} entries
 * @returns {Promise<File[] | undefined>} the world, and then the output
 */
export async function asWorldAndOutput(entries) {
  if (entries.length !== 2) return undefined;
  const [a, b] = entries.map(({ file }) => file);
  if (OUTPUT_NAME.test(a.name) !== OUTPUT_NAME.test(b.name)) {
    return OUTPUT_NAME.test(a.name) ? [b, a] : [a, b];
  }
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
