// What is stored of a piece of work. docs/recording.md has the format.

/** In version 1 the recording is a string, and in version 2 a Blob. They differ in nothing else. */
const VERSIONS = { text: 1, blob: 2 };

/**
 * A longer recording is stored as a Blob, which takes the page no time to write or to fetch. A
 * shorter one may have to go into Web Storage, which takes only strings, and no more than this.
 */
const MOST_TEXT_BYTES = 5 << 20;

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
 * @property {string} [end] of the timeline, which may be newer than the recording's
 * @property {[string, string]} [range] the first and the last step of the loop
 * @property {Typing} [typing]
 * @property {string} [draft] text in the Rules panel that has not been applied
 * @property {boolean} [copy] whether it is a second tab's copy that has not been edited since
 */

/**
 * Text in the Source panel that has an error, or has yet to be read.
 * @typedef {object} Typing
 * @property {string} text
 * @property {string} shown the last text that was step 0
 * @property {import("#engine").Problem} problem
 * @property {boolean} [unread] whether `problem` only stands in for the verdict
 */

/**
 * One write. Without a recording, the stored one still holds. A quiet one is no sign that someone
 * is at work here, and so does not choose what the next visit opens.
 * @typedef {{ entry: Entry, recording?: string | Blob, quiet?: boolean }} Save
 */

/** @param {Blob} recording */
export async function asStored(recording) {
  return recording.size <= MOST_TEXT_BYTES ? recording.text() : recording;
}

/** @param {string | Blob} recording */
export function versionFor(recording) {
  return typeof recording === "string" ? VERSIONS.text : VERSIONS.blob;
}

/** Unlike `crypto.randomUUID`, this also works on a page that is served without TLS. */
export function newId() {
  return crypto.getRandomValues(new BigUint64Array(1))[0].toString(36);
}

/**
 * Why this release cannot read an entry, if it cannot.
 * @param {Entry} entry
 */
export function faultOf({ version, title, step, savedAt, end = step, range = [step, step] }) {
  if (version > VERSIONS.blob) return `It was saved by a newer Sandbox, in version ${version}.`;
  const hasSteps = /^\d+,\d+,\d+,\d+$/.test(`${[step, end, range]}`);
  const whole = typeof title === "string" && hasSteps && Number.isFinite(savedAt);
  return Object.values(VERSIONS).includes(version) && whole ? undefined : "Its record is damaged.";
}
