// The little that is kept outside IndexedDB. Web Storage is small and may be denied, but it is
// written at once, where a closing page may be gone before IndexedDB has answered.

/** @import { Save } from "./entry.js" */

const CURRENT = "sandbox.current";
const OPENING = "sandbox.opening";
const RESCUE = "sandbox.rescue.";

/** The entry that this tab showed before a reload: "" for none, and nothing in a new tab. */
export function tabEntry() {
  return orNothing(() => sessionStorage.getItem(CURRENT) ?? undefined);
}

/** @param {string} id */
export function setTabEntry(id) {
  orNothing(() => sessionStorage.setItem(CURRENT, id));
}

/** The entry that a page began to open at its start, and has not finished opening. */
export function openingEntry() {
  return orNothing(() => localStorage.getItem(OPENING));
}

/** @param {string} id or "" for none */
export function setOpeningEntry(id) {
  orNothing(() => (id ? localStorage.setItem(OPENING, id) : localStorage.removeItem(OPENING)));
}

/**
 * Leaves a save for the next visit to finish, and says whether there was room.
 * @param {Save} save
 */
export function leaveRescue(save) {
  if (save.recording instanceof Blob) return false;
  const write = () => {
    localStorage.setItem(RESCUE + save.entry.id, JSON.stringify(save));
    return true;
  };
  return orNothing(write) ?? false;
}

/** @param {string} id */
export function dropRescue(id) {
  orNothing(() => localStorage.removeItem(RESCUE + id));
}

/** @returns {Save[]} */
export function rescues() {
  const keys = orNothing(() => Object.keys(localStorage)) ?? [];
  return keys
    .filter((key) => key.startsWith(RESCUE))
    .map((key) => orNothing(() => JSON.parse(localStorage[key])))
    .filter((save) => save?.entry);
}

/**
 * @template Result
 * @param {() => Result} access
 */
function orNothing(access) {
  try {
    return access();
  } catch {
    return undefined;
  }
}
