// What the Rules panel and the Playground ask for.
import { blankUnder, handout, isRulebook, language } from "#jobs";
import { handOver } from "./reading.js";
import { textOf } from "./text.js";

/** @param {Blob} file */
export async function holdsRulebook(file) {
  return isRulebook(await textOf(file));
}

export function rulebookLanguage() {
  return language();
}

/** @param {string} text */
export function handoutOf(text) {
  return handout(text);
}

/**
 * A blank world under a rulebook, by default the Playground's.
 * @param {{ rows: number, cols: number, rulebook?: string }} order
 */
export function newUnder({ rows, cols, rulebook }) {
  const playground = () => language().shipped.find(({ name }) => name === "playground")?.text;
  return handOver(blankUnder(rulebook ?? playground() ?? "", rows, cols));
}
