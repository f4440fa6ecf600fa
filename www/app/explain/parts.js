// The pieces of an explanation, as the Explain and Compare panels show them.
import { element } from "../../ui/dom.js";

/** @import { Clause, Patch, Place } from "#engine" */

/** @type {Record<string, string>} */
const NAMES = { ".": "empty", "#": "wall", o: "sand", "~": "water", X: "alive", " ": "outside" };
const VERDICTS = { true: "Fires", false: "Fails", undefined: "Not reached" };

/**
 * A small picture of cells, with a ring around one.
 * @param {string} caption
 * @param {Patch} patch
 * @param {Place} marked
 */
export function patchFigure(caption, { corner, rows }, marked) {
  const [markedX, markedY] = [Number(marked.x - corner.x), Number(marked.y - corner.y)];
  const cells = rows.flatMap((row, y) =>
    Array.from(row, (symbol, x) => {
      const mark = x === markedX && y === markedY ? " marked" : "";
      return element("span", { class: NAMES[symbol] + mark });
    }),
  );
  const inWords = rows
    .filter((row) => row.trim())
    .map((row) => Array.from(row.trim(), (symbol) => NAMES[symbol]).join(" "));
  const picture = element("div", { role: "img", "aria-label": inWords.join("; ") }, ...cells);
  picture.style.setProperty("--side", String(rows.length));
  return element("figure", { class: "patch" }, picture, element("figcaption", {}, caption));
}

/** @param {Clause[]} clauses */
export function ruleList(clauses) {
  const items = clauses.map(({ text, fired, reason }) => {
    const verdict = VERDICTS[`${fired}`] + (reason && `: ${reason}`);
    return element("li", { "data-fired": `${fired}` }, text, element("small", {}, verdict));
  });
  return element("ol", { class: "rules" }, ...items);
}

/** @param {string[]} sentences */
export function paragraphs(sentences) {
  return sentences.map((sentence) => element("p", {}, sentence));
}
