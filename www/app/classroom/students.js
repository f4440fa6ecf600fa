// Whose file is whose. A class comes as a folder for each student, perhaps inside a folder for each
// section, or as one folder whose files begin with their owners' names.
import { addTo, isMost, sharedNames } from "./groups.js";
import {
  byName,
  isAuthored,
  isLitter,
  isPaperwork,
  isSource,
  stemOf,
  USUAL_NAME,
} from "./names.js";
import { byOwner } from "./owners.js";

/** @import { Entry } from "./files.js" */
/**
 * `own` is the path within its student's work, and `original` its name before a site changed that.
 * @typedef {Entry & { own: string, original?: string }} Handed
 */
/** @typedef {{ label: string, files: Handed[], isLoose?: boolean }} Student loose: known by one file */

/** Folders within one person's work. */
const PART =
  /^(src|source|code|include|lib|bin|obj|(cmake-)?build.*|debug|release|worlds?|data|docs?|images?|screenshots?|examples?|tests?|out(put)?s?|results?|old|new|final|backup|v|version|attempt)[-_ ]?\d*$/i;

/**
 * Every entry is one student's, or else is among `unowned`.
 * @param {Entry[]} entries
 * @returns {{ students: Student[], unowned: Entry[] }}
 */
export function findStudents(entries) {
  let files = entries.map((entry) => ({ ...entry, own: entry.path }));
  const isChosenByHand = files.every(({ path }) => !path.includes("/"));
  for (;;) {
    const { loose, folders } = split(files);
    const [only, another] = folders;
    if (!only || another || loose.length > 0) break;
    files = only[1];
  }
  const found = studentsIn(files, "");
  const isAllMeant = isChosenByHand && found.every(({ isLoose }) => isLoose);
  const students = found.filter(
    ({ isLoose, files: [{ own }] }) =>
      isAllMeant || !isLoose || !(isPaperwork(own) || isSource(own)),
  );
  students.sort((a, b) => byName(a.label, b.label));
  const owned = new Set(students.flatMap(({ files }) => files.map(({ file }) => file)));
  return { students, unowned: entries.filter(({ file }) => !owned.has(file)) };
}

/**
 * @param {Handed[]} files those of a class or a section
 * @param {string} section what its students' labels begin with
 * @returns {Student[]}
 */
function studentsIn(files, section) {
  const { loose, folders } = split(files);
  const layout = sharedNames(
    folders.map(([, files]) => split(files).folders.map(([name]) => name)),
  );
  const inFolders = folders.flatMap(([name, files]) =>
    isSection(files, layout)
      ? studentsIn(files, `${section}${name}/`)
      : [{ label: section + name, files }],
  );
  const named = byOwner(loose);
  const owned = new Set([...named.values()].flat().map(({ file }) => file));
  return [
    ...inFolders,
    ...[...named].map(([owner, files]) => ({ label: section + owner, files })),
    ...loose
      .filter(({ file }) => !owned.has(file))
      .map((file) => ({ label: section + file.own, files: [file], isLoose: true })),
  ];
}

/**
 * Whether a folder holds several people's work. In doubt it does, since a card too many is seen and
 * a student too few is not.
 * @param {Handed[]} files
 * @param {Set<string>} layout names of folders that its neighbours have too
 * @returns {boolean}
 */
function isSection(files, layout) {
  const { loose, folders } = split(files);
  const usual = stemOf(USUAL_NAME);
  const people = folders.filter(([name]) => !PART.test(name));
  const shared = sharedNames(people.map(([, files]) => files.map(({ own }) => stemOf(own))));
  if (shared.has(usual)) return true;
  if (loose.some(({ own }) => stemOf(own) === usual)) return false;

  const work = loose.filter(({ own }) => !isPaperwork(own));
  const owners = [...byOwner(work)];
  const isSeveral = owners.length > 1 || owners.some(([owner]) => /\d{3}/.test(owner));
  if (isSeveral && isMost(owners.flatMap(([, files]) => files).length, work.length)) return true;

  const worlds = people.flatMap(([, files]) => files).filter(({ own }) => isAuthored(own));
  if (work.some(({ own }) => isSource(own))) return false;
  if (worlds.some(({ own }) => shared.has(stemOf(own)))) return true;
  if (work.some(({ own }) => isAuthored(own))) return false;
  const strangers = people.filter(([name]) => !layout.has(name));
  return strangers.length > 1 || strangers.some(([, files]) => isSection(files, layout));
}

/**
 * Parts the files at the top from those in each folder, whose name is taken off their paths. Litter
 * at the top is in neither.
 * @param {Handed[]} files
 */
function split(files) {
  /** @type {Map<string, Handed[]>} */
  const folders = new Map();
  const loose = [];
  for (const file of files) {
    const [, folder, own] = /^([^/]*\/)?(.*)$/s.exec(file.own) ?? [];
    if (isLitter(folder ?? own)) continue;
    if (folder) addTo(folders, folder.slice(0, -1), { ...file, own });
    else if (own) loose.push(file);
  }
  return { loose, folders: [...folders] };
}
