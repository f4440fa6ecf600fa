// Which of a student's files is the submission, and why each of the others is not.
import { addTo, isMost, sharedNames } from "./groups.js";
import {
  byName,
  isAuthored,
  isLitter,
  isOutput,
  mayBeWorld,
  nameOf,
  stemOf,
  USUAL_NAME,
} from "./names.js";

/** @import { Entry } from "./files.js" */
/** @import { Handed, Student } from "./students.js" */

/**
 * @typedef {object} Submission
 * @property {string} label
 * @property {File} [file] missing if the student handed in nothing that could be it
 * @property {string} [remark] what is irregular about the file, or why there is none
 * @property {string} [rulebook] the one under which the class's worlds are read
 * @property {boolean} [isGuess] whether the file may not be the submission, and so cannot pass
 */

/** In place of a name: a card for every file that may be a world. */
export const EVERY_WORLD = "";
/** In place of a name, where students chose their own: every world but those that most of them have. */
export const OWN_WORLDS = "/";
const MOST_NAMED = 4;
/** What follows a world's name in the name of its run's output. */
const RUN = /[-_ .](out|output|result|replay|expected)(?![a-z])/;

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
    return {
      name: files[0].original ?? nameOf(files[0].own),
      holders: files.length,
      isCommon,
      sizes,
      rank,
    };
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
  return isAuthored(file.own) && !starters.has(keyOf(file));
}

/**
 * At least one submission for each student, and every other entry under its reason. However the
 * students were told apart, each file of the chosen name is a submission of its own.
 * @param {{ students: Student[], unowned: Entry[] }} roll
 * @param {string} name
 */
export function chooseSubmissions({ students, unowned }, name) {
  const starters = commonNames(students);
  const shared = sharedNames(students.map(({ files }) => files.map(keyOf)));
  const isNamed = name !== EVERY_WORLD && name !== OWN_WORLDS;
  const isLooseOdd =
    isNamed && !isMost(students.filter((it) => it.isLoose).length, students.length);
  const handedIn = students.map((student) => {
    if (student.isLoose) return [looseSubmission(student, isLooseOdd ? name : undefined)];
    const found = isNamed ? named(student, name, shared) : unnamed(student, name, starters, shared);
    const wanted = isNamed ? name : "world of their own";
    return found.length > 0 ? found : [missing(student, wanted, starters)];
  });
  const submissions = handedIn.flat();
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
  const strays = skipped.get("Of no student")?.length ?? 0;
  const repeaters = isNamed ? handedIn.filter(({ length }) => length > 1).length : 0;
  return { submissions: numbered(submissions), skipped, strays, repeaters };
}

/**
 * @param {Student} student
 * @param {string} [name] what the rest of the class called theirs
 * @returns {Submission}
 */
function looseSubmission({ label, files: [only] }, name) {
  const isGuess = name !== undefined && mayBeWorld(only.own) && keyOf(only) !== name.toLowerCase();
  return { label, file: only.file, isGuess, remark: isGuess ? `Not ${name}` : undefined };
}

/**
 * The files of this name and their other versions, or else what may stand for one.
 * @param {Student} student
 * @param {string} name
 * @param {Set<string>} shared names that several students have
 * @returns {Submission[]}
 */
function named({ label, files }, name, shared) {
  const [worlds, stem] = [worldsIn(files), stemOf(name)];
  const isExact = (/** @type {Handed} */ file) => keyOf(file) === name.toLowerCase();
  const others = worlds.filter((file) => !isExact(file) && isAuthored(file.own));
  const alike = others.filter(({ own }) => stemOf(own).includes(stem) && !RUN.test(stemOf(own)));
  const isTheirs = (/** @type {Handed} */ file) => !shared.has(keyOf(file));

  let chosen = worlds.filter(isExact);
  if (chosen.length > 0) {
    // Many may have a `mine-1.txt`, but a `mine_template.txt` that many have is a starter.
    chosen.push(...alike.filter((file) => isTheirs(file) || /\d\)?$/.test(stemOf(file.own))));
  } else if (!files.some(({ own }) => stemOf(own) === stem && !mayBeWorld(own))) {
    const likely = (alike.length > 0 ? alike : others).filter(isTheirs);
    chosen = alike.length > 0 || likely.length === 1 ? likely : [];
  }
  // Such a file may be another student's, whose name was not seen for one.
  const isPrefixed = (/** @type {Handed} */ file) => keyOf(file).endsWith(`_${name.toLowerCase()}`);
  chosen = [...new Set([...chosen, ...worlds.filter(isPrefixed)])];
  const passedOver = alike.filter((file) => !chosen.includes(file));
  return chosen.map((handed) => {
    const { file, own, path } = handed;
    const remarks = [
      chosen.length > 1 && `One of ${chosen.length}: ${own.includes("/") ? own : nameOf(path)}`,
      !isExact(handed) && (chosen.length > 1 ? `not ${name}` : `${own}, not ${name}`),
      passedOver.length > 0 && `beside ${listed(passedOver)}`,
    ];
    const remark = remarks.filter(Boolean).join(", ") || undefined;
    return { label, file, remark, isGuess: !isExact(handed) };
  });
}

/**
 * @param {Student} student
 * @param {string} which `EVERY_WORLD` or `OWN_WORLDS`
 * @param {Set<string>} starters
 * @param {Set<string>} shared names that several students have
 * @returns {Submission[]}
 */
function unnamed({ label, files }, which, starters, shared) {
  const worlds = worldsIn(files).filter((it) => which === EVERY_WORLD || isOwnWorld(it, starters));
  return worlds.map((handed) => {
    const isGuess = which === OWN_WORLDS && shared.has(keyOf(handed));
    const remark = isGuess ? "Another student has a file of this name" : undefined;
    return { label: `${label}/${handed.own}`, file: handed.file, remark, isGuess };
  });
}

/**
 * @param {Student} student
 * @param {string} wanted
 * @param {Set<string>} starters
 * @returns {Submission}
 */
function missing({ label, files }, wanted, starters) {
  const isStarter = (/** @type {Handed} */ file) => Number(starters.has(keyOf(file)));
  const held = files.filter(({ own }) => own && !isLitter(own));
  held.sort((a, b) => isStarter(a) - isStarter(b) || byName(a.own, b.own));
  return { label, remark: `No ${wanted}: found ${listed(held) || "nothing"}` };
}

/** @param {Handed[]} files */
function worldsIn(files) {
  const depth = (/** @type {Handed} */ { own }) => own.split("/").length;
  const worlds = files.filter(({ own }) => mayBeWorld(own));
  return worlds.sort((a, b) => depth(a) - depth(b) || byName(a.path, b.path));
}

/** @param {Handed} file */
function keyOf({ own, original }) {
  return (original ?? nameOf(own)).toLowerCase();
}

/** @param {Handed[]} files */
function listed(files) {
  const names = files.slice(0, MOST_NAMED).map(({ own }) => own);
  const more = files.length - names.length;
  return names.join(", ") + (more > 0 ? ` and ${more} more` : "");
}

/**
 * Versions share their student's label, and files that are dropped together may share a name.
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
