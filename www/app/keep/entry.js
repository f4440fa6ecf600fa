// What is stored of a piece of work. docs/recording.md has the format.

export const VERSION = 1;

/**
 * All but the recording: small, so that it can be listed, and written at every move.
 * @typedef {object} Entry
 * @property {number} version
 * @property {string} id
 * @property {string} title
 * @property {string} step in decimal, as JSON has no integers that large
 * @property {number} savedAt milliseconds since 1970
 * @property {boolean} changed whether it holds anything typed or drawn, and so is never evicted
 * @property {string} thumbnail a data URL
 */

/**
 * One write. Without a recording, the stored one still holds.
 * @typedef {{ entry: Entry, recording?: string }} Save
 */

/** Unlike `crypto.randomUUID`, this also works on a page that is served without TLS. */
export function newId() {
  return crypto.getRandomValues(new BigUint64Array(1))[0].toString(36);
}

/**
 * Why this release cannot read an entry, if it cannot.
 * @param {Entry} entry
 */
export function faultOf({ version, title, step, savedAt }) {
  if (version > VERSION) return `It was saved by a newer Sandbox, in version ${version}.`;
  const whole = typeof title === "string" && /^\d+$/.test(step) && Number.isFinite(savedAt);
  return version === VERSION && whole ? undefined : "Its record is damaged.";
}
