// Which of a student's files is the submission, and why each of the others is not.
import { byName, isLitter, isOutput, mayBeWorld, nameOf, stemOf } from "./names.js";
import { addTo, isMost } from "./students.js";

/** @import { Entry } from "./files.js" */
/** @import { Handed, Student } from "./students.js" */

/**
 * @typedef {object} Submission
 * @property {string} label
 * @property {File} [file] missing if the student handed in nothing that could be it
 * @property {string} [remark] what is irregular about the file, or why there is none
 */

/** In place of a name: a card for every file that may be a world. */
export const EVERY_WORLD = "";
/** In place of a name, where students chose their own: every world but those that most of them have. */
export const OWN_WORLDS = "/";
/** What the assignment asks for. */
const USUAL_NAME = "mine.txt";
const MOST_NAMED = 4;

/**
 * The names that the submission may have, the likeliest first. Everyone has the starter worlds too,
 * but those are all alike.
 * @param {Student[]} students
 */
export function candidateNames(students) {
  /** @type {Map<string, Handed[]>} */
  const named = new Map();
  for (const { files } of students.filter(({ isLoose }) => !isLoose)) {
    const worlds = files.filter(({ own }) => mayBeWorld(own));
    for (const [name, file] of new Map(worlds.map((file) => [keyOf(file), file])))
      addTo(named, name, file);
  }
  const candidates = [...named].map(([name, files]) => {
    const isCommon = files.length > 1 && isMost(files.length, students.length);
    const sizes = new Set(files.map(({ file }) => file.size)).size;
    const rank = [isOutput(name) ? 0 : 1, name === USUAL_NAME ? 1 : 0, sizes, files.length];
    return { name: nameOf(files[0].own), holders: files.length, isCommon, sizes, rank };
  });
  /** @type {(a: number[], b: number[]) => number} */
  const byRank = (a, b) => b.map((value, at) => value - a[at]).find(Boolean) ?? 0;
  return candidates.sort((a, b) => byRank(a.rank, b.rank) || byName(a.name, b.name));
}

/**
 * What to mark until the teacher chooses. It must not be a starter world, which everyone would pass.
 * @param {Student[]} students
 */
export function likeliestName(students) {
  const [best] = candidateNames(students);
  if (!best) return EVERY_WORLD;
  if (best.name.toLowerCase() === USUAL_NAME) return best.name;
  const starters = commonNames(students);
  const authors = students.filter(({ files }) => files.some((file) => isOwnWorld(file, starters)));
  // A starter world has at most two sizes: with each kind of line end.
  const isEveryones = best.isCommon && best.sizes > 2;
  return !isEveryones && isMost(authors.length, students.length) ? OWN_WORLDS : best.name;
}

/**
 * Names that most of the class has, and so no one's misnamed work.
 * @param {Student[]} students
 */
function commonNames(students) {
  const common = candidateNames(students).filter(({ isCommon }) => isCommon);
  return new Set(common.map(({ name }) => name.toLowerCase()));
}

/**
 * @param {Handed} file
 * @param {Set<string>} starters
 */
function isOwnWorld(file, starters) {
  return mayBeWorld(file.own) && !isOutput(file.own) && !starters.has(keyOf(file));
}

/**
 * At least one submission for each student, and every other entry under its reason.
 * @param {{ students: Student[], unowned: Entry[] }} roll
 * @param {string} name
 */
export function chooseSubmissions({ students, unowned }, name) {
  const starters = commonNames(students);
  const submissions = students.flatMap((student) => submissionsOf(student, name, starters));
  const chosen = new Set(submissions.map(({ file }) => file));

  /** @type {Map<string, string[]>} */
  const skipped = new Map();
  for (const { file, path, own } of students.flatMap(({ files }) => files)) {
    if (chosen.has(file)) continue;
    const reason = mayBeWorld(own) ? "Not the submission" : "Not named like a world file";
    addTo(skipped, isLitter(own) ? "Hidden, or a tool's own" : reason, path);
  }
  for (const { path } of unowned)
    addTo(skipped, isLitter(path) ? "Hidden, or a tool's own" : "Of no student", path);
  return { submissions: numbered(submissions), skipped };
}

/**
 * @param {Student} student
 * @param {string} name
 * @param {Set<string>} starters
 * @returns {Submission[]}
 */
function submissionsOf({ label, files, isLoose }, name, starters) {
  if (isLoose) return [{ label, file: files[0].file }];
  const depth = (/** @type {Handed} */ { own }) => own.split("/").length;
  const worlds = files
    .filter(({ own }) => mayBeWorld(own))
    .sort((a, b) => depth(a) - depth(b) || byName(a.own, b.own));
  const others = worlds.filter((file) => isOwnWorld(file, starters));
  const isNamed = name !== EVERY_WORLD && name !== OWN_WORLDS;
  const each = name === EVERY_WORLD ? worlds : others;
  if (!isNamed && each.length > 0)
    return each.map(({ file, own }) => ({ label: `${label}/${own}`, file }));

  const [exact, ...copies] = worlds.filter((file) => keyOf(file) === name.toLowerCase());
  if (exact) {
    const remark = copies.length > 0 ? `This is ${exact.own}, not ${listed(copies)}` : undefined;
    return [{ label, file: exact.file, remark }];
  }
  const alike = others.filter(({ own }) => stemOf(own).includes(stemOf(name)));
  const [likely, rival] = alike.length > 0 ? alike : others;
  if (likely && !rival) return [{ label, file: likely.file, remark: `${likely.own}, not ${name}` }];

  const isStarter = (/** @type {Handed} */ file) => Number(starters.has(keyOf(file)));
  const held = files.filter(({ own }) => own && !isLitter(own));
  held.sort((a, b) => isStarter(a) - isStarter(b) || byName(a.own, b.own));
  const wanted = isNamed ? name : "world of their own";
  return [{ label, remark: `No ${wanted}: found ${listed(held) || "nothing"}` }];
}

/** @param {Handed} file */
function keyOf({ own }) {
  return nameOf(own).toLowerCase();
}

/** @param {Handed[]} files */
function listed(files) {
  const names = files.slice(0, MOST_NAMED).map(({ own }) => own);
  const more = files.length - names.length;
  return names.join(", ") + (more > 0 ? ` and ${more} more` : "");
}

/**
 * Files that are dropped together may share a name.
 * @param {Submission[]} submissions sorted
 */
function numbered(submissions) {
  const labels = submissions.map(({ label }) => label);
  return submissions.map((submission, index) => {
    const { label } = submission;
    const first = labels.indexOf(label);
    if (first === labels.lastIndexOf(label)) return submission;
    return { ...submission, label: `${label} (${index - first + 1})` };
  });
}
