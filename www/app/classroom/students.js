// Whose file is whose. A class comes as a folder for each student, perhaps inside a folder for each
// section, or as one folder whose files begin with their owners' names.
import { byName, isLitter, isOutput, mayBeWorld } from "./names.js";

/** @import { Entry } from "./files.js" */
/** @typedef {Entry & { own: string }} Handed `own` is the path as its student wrote it */
/** @typedef {{ label: string, files: Handed[], isLoose?: boolean }} Student loose: known by one file */

/** `1002_mine.txt`, or as a course's site names it, `doe_LATE_1002_77031_mine.txt`. */
const OWNER = /^([^_]+)(?:_LATE)?(?:(_\d+)(?:_\d+)?)?_(.+)$/;
const STUDENT_NUMBER = /(^|_)\d{3,}$/;
/** What a teacher keeps beside the submissions. */
const TEACHERS_OWN =
  /^(readme.*|makefile|cmakelists\.txt|.*\.(c|cc|cpp|h|hpp|csv|xlsx?|md|json))$/i;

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
  const students = studentsIn(files, "").filter(
    ({ isLoose, files }) => isChosenByHand || !isLoose || !TEACHERS_OWN.test(files[0].own),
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
  const hasSections = isMost(
    folders.filter(([, files]) => isSection(files)).length,
    folders.length,
  );
  const inFolders = folders.flatMap(([name, files]) =>
    hasSections && isSection(files)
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
 * Whether a folder holds several people's work under one name, and no world of its own.
 * @param {Handed[]} files
 */
function isSection(files) {
  const { loose, folders } = split(files);
  if (areNumbered([...byOwner(loose).keys()])) return true;
  return !loose.some(({ own }) => mayBeWorld(own)) && shareAName(folders.map(([, files]) => files));
}

/**
 * Files by the owner that their names begin with, if the beginnings are students' numbers or most of
 * them go on alike. Otherwise there are none: `john_doe.txt` and `john_roe.txt` are two students'.
 * @param {Handed[]} files
 */
function byOwner(files) {
  /** @type {Map<string, Handed[]>} */
  const owners = new Map();
  for (const file of files) {
    const [, name, number = "", own] = OWNER.exec(file.own) ?? [];
    if (own) addTo(owners, name + number, { ...file, own });
  }
  const areOwners =
    shareAName([...owners.values()]) || (owners.size > 2 && areNumbered([...owners.keys()]));
  if (!areOwners) owners.clear();
  return owners;
}

/** @param {string[]} owners */
function areNumbered(owners) {
  return isMost(owners.filter((owner) => STUDENT_NUMBER.test(owner)).length, owners.length);
}

/**
 * Whether several of these people, and most, have a world file of one name.
 * @param {Handed[][]} people
 */
function shareAName(people) {
  /** @type {Map<string, Handed[][]>} */
  const holders = new Map();
  for (const files of people) {
    for (const name of new Set(files.map(({ own }) => own.toLowerCase())))
      if (mayBeWorld(name) && !isOutput(name)) addTo(holders, name, files);
  }
  return [...holders.values()].some(({ length }) => length > 1 && isMost(length, people.length));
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

/** @type {(some: number, all: number) => boolean} */
export const isMost = (some, all) => 2 * some > all;

/**
 * @template T
 * @param {Map<string, T[]>} groups
 * @param {string} key
 * @param {T} item
 */
export function addTo(groups, key, item) {
  const group = groups.get(key);
  if (group) group.push(item);
  else groups.set(key, [item]);
}
