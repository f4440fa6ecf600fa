// Whose file is whose. A class comes as a folder for each student, perhaps inside a folder for each
// section, or as one folder whose files begin with their owners' names.
import { byName, isLitter, mayBeWorld } from "./names.js";

/** @import { Entry } from "./files.js" */
/** @typedef {Entry & { own: string }} Handed `own` is the path as its student wrote it */
/** @typedef {{ label: string, files: Handed[], isLoose?: boolean }} Student loose: known by one file */

/** `1002_mine.txt`, or as a course's site names it, `doe_LATE_1002_77031_mine.txt`. */
const OWNER = /^([^_]+)(?:_LATE)?(?:(_\d+)(?:_\d+)?)?_(.+)$/;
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
    const [only, another] = [...folders].filter(([name]) => !isLitter(`${name}/`));
    if (!only || another || loose.some(({ own }) => !isLitter(own))) break;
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
  const inFolders = [...folders]
    .filter(([name]) => !isLitter(`${name}/`))
    .flatMap(([name, files]) =>
      isSection(files)
        ? studentsIn(files, `${section}${name}/`)
        : [{ label: section + name, files }],
    );
  const visible = loose.filter(({ own }) => own && !isLitter(own));
  const named = byOwner(visible);
  const owned = new Set([...named.values()].flat().map(({ file }) => file));
  return [
    ...inFolders,
    ...[...named].map(([owner, files]) => ({ label: section + owner, files })),
    ...visible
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
  if (byOwner(loose).size > 0) return true;
  if (loose.some(({ own }) => mayBeWorld(own))) return false;
  return (
    mostHolders([...folders].filter(([name]) => !isLitter(`${name}/`)).map(([, it]) => it)) > 1
  );
}

/**
 * Files by the owner that their names begin with. Only where most of those owners have a file of one
 * name is that what the beginnings are: `john_doe.txt` and `john_roe.txt` are two students'.
 * @param {Handed[]} files
 */
function byOwner(files) {
  /** @type {Map<string, Handed[]>} */
  const owners = new Map();
  for (const file of files) {
    const [, name, number = "", own] = OWNER.exec(file.own) ?? [];
    if (own) addTo(owners, name + number, { ...file, own });
  }
  const holders = mostHolders([...owners.values()]);
  if (holders < 2 || 2 * holders <= owners.size) owners.clear();
  return owners;
}

/**
 * The most of these people who have a world file of one name.
 * @param {Handed[][]} people
 */
function mostHolders(people) {
  /** @type {Map<string, Handed[][]>} */
  const holders = new Map();
  for (const files of people) {
    const names = new Set(files.map(({ own }) => own.toLowerCase()).filter(mayBeWorld));
    for (const name of names) addTo(holders, name, files);
  }
  return [...holders.values()].reduce((most, { length }) => Math.max(most, length), 0);
}

/**
 * Parts the files at the top from those in each folder, whose name is taken off their paths.
 * @param {Handed[]} files
 */
function split(files) {
  /** @type {Map<string, Handed[]>} */
  const folders = new Map();
  const loose = [];
  for (const file of files) {
    const slash = file.own.indexOf("/");
    if (slash < 0) loose.push(file);
    else addTo(folders, file.own.slice(0, slash), { ...file, own: file.own.slice(slash + 1) });
  }
  return { loose, folders };
}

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
