// Whose file is whose in a folder where the names begin with their owners'. Nothing marks where an
// owner's name ends, so that is learnt from a course site's pattern, or from how the names end.
import { addTo, countHolders, isMost } from "./groups.js";
import { isAuthored, isOutput, isPaperwork, mayBeWorld, stemOf, USUAL_NAME } from "./names.js";

/** @import { Handed } from "./students.js" */
/** @typedef {{ owner: string, own: string, original?: string }} Claim */
/** @typedef {Map<Handed, Claim>} Claims */

const BLACKBOARD = /^(.+)_attempt_\d{4}(?:-\d\d){5}(?:_(.+)|\.txt)$/;
const D2L = /^(\d+-\d+) - (.+?) - .*?\d{4}.*? - (.+)$/;
const MOODLE = /^(.+_\d+)_assignsubmission_[a-z]+_(.+)$/;
const CANVAS = /^([^\d_][^\d]*?\d*)(?:_late)?(_\d+)_\d+_(.+)$/i;
const NUMBERED = /^((?:\D+_)?\d{3,})_(.+)$/;
const FIRST_WORD = /^([^_]+)_(.+)$/;

/**
 * Files by their owners. There are none where the names show no pattern: `john_doe.txt` and
 * `john_roe.txt` are two students'.
 * @param {Handed[]} files
 */
export function byOwner(files) {
  const onSite = claimEach(files, bySite);
  const rest = files.filter((file) => !onSite.has(file));
  const byHand =
    byEnding(rest, stemOf(USUAL_NAME)) ?? byBeginning(rest) ?? byEnding(rest, usualEnding(rest));
  /** @type {Map<string, Handed[]>} */
  const owners = new Map();
  for (const [file, { owner, ...names }] of [...onSite, ...(byHand ?? [])])
    addTo(owners, owner, { ...file, ...names });
  return owners;
}

/**
 * @param {string} name
 * @returns {Claim | undefined}
 */
function bySite(name) {
  const [, owner, own = "the site's receipt"] = BLACKBOARD.exec(name) ?? MOODLE.exec(name) ?? [];
  if (owner) return { owner, own };
  const d2l = D2L.exec(name);
  if (d2l) return { owner: `${d2l[2]} ${d2l[1]}`, own: d2l[3] };
  const canvas = CANVAS.exec(name);
  if (!canvas) return undefined;
  // Canvas numbers a file that is handed in again.
  const original = canvas[3].replace(/-\d+(?=\.\w+$)/, "");
  return { owner: canvas[1] + canvas[2], own: canvas[3], original };
}

/**
 * Whatever comes before the submission's name is an owner, and their other files begin alike.
 * @param {Handed[]} files
 * @param {string} stem of the submission's name, in letters and digits
 */
function byEnding(files, stem) {
  const ending = new RegExp(`^(.+?)([_ -]+)(${stem}(?:[-_ ]*\\(?v?\\d+\\)?)?\\.[\\w.]+)$`, "i");
  const separator = stem && files.map(({ own }) => ending.exec(own)?.[2]).find(Boolean);
  if (!separator) return undefined;
  const claims = claimEach(files, (name) => {
    const [, owner, , own] = ending.exec(name) ?? [];
    return owner ? { owner, own } : undefined;
  });
  const owners = new Set([...claims.values()].map(({ owner }) => owner));
  const authors = owners.size;
  const names = new Set(["main.c", "main.cpp"]);
  // A world comes last, as it may be named after its author alone.
  const order = (/** @type {Handed} */ { own }) =>
    own.split(separator).length + (isAuthored(own) ? 100 : 0);
  for (const file of files.toSorted((a, b) => order(a) - order(b))) {
    const claim = claims.get(file) ?? claimOther(file.own, separator, owners, names);
    if (!claim) continue;
    claims.set(file, claim);
    owners.add(claim.owner);
    if (!mayBeWorld(claim.own)) names.add(claim.own);
  }
  const strays = files.filter((file) => !claims.has(file) && isAuthored(file.own));
  return authors > strays.length ? claims : undefined;
}

/**
 * @param {string} name
 * @param {string} separator
 * @param {Set<string>} owners those known so far
 * @param {Set<string>} names what they call their other files
 * @returns {Claim | undefined}
 */
function claimOther(name, separator, owners, names) {
  const words = name.split(separator);
  const cuts = words.slice(1).map((_, at) => ({
    owner: words.slice(0, at + 1).join(separator),
    own: words.slice(at + 1).join(separator),
  }));
  const [known, last] = [cuts.findLast(({ owner }) => owners.has(owner)), cuts.at(-1)];
  const [, number, own] = NUMBERED.exec(name) ?? [];
  if (number) {
    const [owner, rival] = [...owners].filter((owner) => owner.startsWith(`${number}_`));
    return known ?? { owner: owner && !rival ? owner : number, own };
  }
  // `smith_j_main.cpp` is not one of smith's.
  if (last && names.has(last.own)) return last;
  return known ?? (last && !isAuthored(last.own) && !isPaperwork(name) ? last : undefined);
}

/**
 * The beginnings are owners if they are students' numbers, or most of them go on alike.
 * @param {Handed[]} files
 */
function byBeginning(files) {
  const claims = claimEach(files, (name) => {
    const [, owner, own] = NUMBERED.exec(name) ?? FIRST_WORD.exec(name) ?? [];
    return owner ? { owner, own } : undefined;
  });
  /** @type {Map<string, string[]>} */
  const names = new Map();
  for (const { owner, own } of claims.values()) addTo(names, owner, own.toLowerCase());
  const numbers = [...names.keys()].filter((owner) => /(^|_)\d{3,}$/.test(owner));
  const goOnAlike = [...countHolders([...names.values()])].some(
    ([name, count]) => isAuthored(name) && count > 1 && isMost(count, names.size),
  );
  return goOnAlike || (names.size > 2 && isMost(numbers.length, names.size)) ? claims : undefined;
}

/**
 * The last word of most worlds' names, or none.
 * @param {Handed[]} files
 */
function usualEnding(files) {
  const worlds = files.filter(({ own }) => isAuthored(own));
  const endings = worlds.map(({ own }) => /_([a-z\d]+)$/.exec(stemOf(own))?.slice(1) ?? []);
  const usual = [...countHolders(endings)].find(
    ([ending, count]) => count > 1 && isMost(count, worlds.length) && !isOutput(ending),
  );
  return usual?.[0] ?? "";
}

/**
 * @param {Handed[]} files
 * @param {(name: string) => Claim | undefined} claimOf
 * @returns {Claims}
 */
function claimEach(files, claimOf) {
  const claims = new Map();
  for (const file of files) {
    const claim = claimOf(file.own);
    if (claim) claims.set(file, claim);
  }
  return claims;
}
