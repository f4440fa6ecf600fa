// Which of a student's files is the submission, and why each of the others is not.
import { byName, isLitter, isOutput, mayBeWorld, nameOf, stemOf } from "./names.js";
import { addTo } from "./students.js";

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
    const isCommon = 2 * files.length > students.length;
    const sizes = new Set(files.map(({ file }) => file.size)).size;
    const rank = [isOutput(name) ? 0 : 1, name === USUAL_NAME ? 1 : 0, sizes, files.length];
    return { name: nameOf(files[0].own), holders: files.length, isCommon, rank };
  });
  /** @type {(a: number[], b: number[]) => number} */
  const byRank = (a, b) => b.map((value, at) => value - a[at]).find(Boolean) ?? 0;
  return candidates.sort((a, b) => byRank(a.rank, b.rank) || byName(a.name, b.name));
}

/**
 * At least one submission for each student, and every other entry under its reason.
 * @param {{ students: Student[], unowned: Entry[] }} roll
 * @param {string} name
 */
export function chooseSubmissions({ students, unowned }, name) {
  const common = candidateNames(students).filter(({ isCommon }) => isCommon);
  const starters = new Set(common.map(({ name }) => name.toLowerCase()));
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
 * @param {Set<string>} starters names that most of the class has, and so no one's misnamed work
 * @returns {Submission[]}
 */
function submissionsOf({ label, files, isLoose }, name, starters) {
  if (isLoose) return [{ label, file: files[0].file }];
  const depth = (/** @type {Handed} */ { own }) => own.split("/").length;
  const worlds = files
    .filter(({ own }) => mayBeWorld(own))
    .sort((a, b) => depth(a) - depth(b) || byName(a.own, b.own));
  if (name === EVERY_WORLD && worlds.length > 0)
    return worlds.map(({ file, own }) => ({ label: `${label}/${own}`, file }));

  const [exact, ...copies] = worlds.filter((file) => keyOf(file) === name.toLowerCase());
  if (exact) {
    const remark = copies.length > 0 ? `This is ${exact.own}, not ${listed(copies)}` : undefined;
    return [{ label, file: exact.file, remark }];
  }
  const others = worlds.filter((file) => !starters.has(keyOf(file)) && !isOutput(file.own));
  const alike = others.filter(({ own }) => stemOf(own).includes(stemOf(name)));
  const [likely, rival] = alike.length > 0 ? alike : others;
  if (likely && !rival) return [{ label, file: likely.file, remark: `${likely.own}, not ${name}` }];

  const isStarter = (/** @type {Handed} */ file) => Number(starters.has(keyOf(file)));
  const held = files.filter(({ own }) => own && !isLitter(own));
  held.sort((a, b) => isStarter(a) - isStarter(b) || byName(a.own, b.own));
  return [{ label, remark: `No ${name || "world file"}: found ${listed(held) || "nothing"}` }];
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
