// What the Rules panel and the Playground ask for.
import { blankUnder, handout, language } from "#jobs";
import { handOver } from "./reading.js";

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
