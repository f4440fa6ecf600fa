// Whose results are among some files, and who has none.
import { byName, folderOf, isAuthored, isLitter, nameOf } from "../classroom/names.js";
import { runJob } from "../jobs.js";

/** @import { Handed } from "../../jobs/grading.js" */
/** @import { Entry } from "../classroom/files.js" */

const USUAL_NAME = /^results\.txt$/i;

/**
 * Those that a kit wrote, whatever they have been renamed to.
 * @param {Entry[]} entries
 */
export async function resultsAmong(entries) {
  const visible = entries.filter(({ path }) => !isLitter(path) && !path.endsWith("/"));
  const files = visible.map(({ file }) => file);
  const verdicts = await runJob("whichAreResults", files);
  return visible.filter((_, index) => verdicts[index]);
}

/**
 * A student is named after their folder, or after their file where that has a name of its own.
 * @param {Entry[]} entries
 * @returns {Promise<Handed[]>}
 */
export async function findHanded(entries) {
  const visible = entries.filter(({ path }) => !isLitter(path));
  const results = new Set(await resultsAmong(visible));
  // One that is named like results and is not, such as an empty one, is listed with its fault. So is
  // any file that was chosen by hand, but for the worlds that came along with results.
  const isMeant = (/** @type {Entry} */ entry) =>
    results.has(entry) ||
    /results[^/]*\.txt(\.gz)?$/i.test(entry.path) ||
    (!folderOf(entry.path) && (results.size === 0 || !isAuthored(entry.path)));
  const root = sharedFolder(visible.map(({ path }) => path));
  const within = (/** @type {Entry} */ { path }) => path.slice(root.length);

  const meant = visible.filter(isMeant);
  const handed = meant.map((entry) => {
    const path = within(entry);
    const folder = USUAL_NAME.test(nameOf(path)) ? folderOf(path).slice(0, -1) : "";
    return { name: folder || path, file: entry.file };
  });
  // With results at the top, the folders beside them are one student's own.
  const top = (/** @type {Entry} */ entry) => /^[^/]*(?=\/)/.exec(within(entry))?.[0];
  const present = new Set(meant.map(top));
  const absent = present.has(undefined) || present.size === 0 ? [] : new Set(visible.map(top));
  const missing = [...absent].flatMap((name) => (name && !present.has(name) ? [{ name }] : []));
  return [...handed, ...missing].sort((a, b) => byName(a.name, b.name));
}

/** @param {string[]} paths */
function sharedFolder(paths) {
  let folder = folderOf(paths[0] ?? "");
  while (!paths.every((path) => path.startsWith(folder))) folder = folderOf(folder.slice(0, -1));
  return folder;
}
