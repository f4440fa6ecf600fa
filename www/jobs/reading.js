// Whatever is opened, pasted, typed or made, as the recording that the page's engine takes.
import { isResults, isRulebook, Reading, randomLife, randomSand, readClip } from "#jobs";
import { plainProblem } from "./problems.js";
import { textOf } from "./text.js";

/** @import { Topology } from "#jobs" */
/** @import { Wrapped } from "./text.js" */
/** @typedef {{ rows: number, cols: number, shares: number[], seed: number }} Fill percentages */

/** Up to this length, a recording crosses sooner as text than as a Blob. */
export const SHORT_BYTES = 1 << 18;

/**
 * Gives a run or, if that is what the file holds, a rulebook's text or a kit's results.
 * @param {{ source: Wrapped, name: string, rulebook?: string }} file the name matters only where two formats fit
 */
export async function readRun({ source, name, rulebook }) {
  const text = await textOf(source);
  if (isResults(text)) return { results: new Blob([text]) };
  return isRulebook(text) ? { rulebook: text } : handOver(new Reading(text, name, rulebook));
}

/** @param {string} text of the Source panel */
export function readTyped(text) {
  return handOver(Reading.typed(text));
}

/** @param {{ text: string, world: Blob }} paste `world` is a recording of the kind pasted into */
export async function readPiece({ text, world }) {
  return readClip(text, await world.text());
}

/** @param {Fill} fill */
export function newSand({ rows, cols, shares: [wall, sand, water], seed }) {
  return handOver(randomSand(rows, cols, wall, sand, water, seed));
}

/** @param {Fill & { rule: string, topology: Topology }} fill */
export function newLife({ rows, cols, shares: [alive], seed, rule, topology }) {
  return handOver(randomLife(rows, cols, alive, seed, rule, topology));
}

/** @param {Reading} reading is freed */
export function handOver(reading) {
  try {
    const bytes = /** @type {Uint8Array<ArrayBuffer>} */ (reading.recording());
    return {
      recording: bytes.length <= SHORT_BYTES ? new TextDecoder().decode(bytes) : new Blob([bytes]),
      warnings: reading.warnings.map(plainProblem),
      hasAbout: reading.hasAbout,
    };
  } finally {
    reading.free();
  }
}
