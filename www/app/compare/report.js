// A comparison's report, as the panel shows it.
import { button } from "../../ui/buttons.js";
import { element } from "../../ui/dom.js";
import { describeProblem } from "../../ui/notices.js";
import { paragraphs, patchFigure, ruleList } from "../explain/parts.js";

/** @import { Difference, Mistake, Report } from "#course" */
/** @typedef {{ hint: boolean, goTo: (difference: Difference) => void }} Options */

/**
 * @param {Report} report
 * @param {Options} options
 */
export function describeReport(report, options) {
  const { match, headline, flaws, consistentWith, difference, origin, notes } = report;
  return [
    element("strong", { class: match ? "verdict right" : "verdict" }, headline),
    ...flaws.map(describeProblem),
    ...consistentWith.flatMap(describeSet),
    ...(difference ? describeDifference("First difference", difference, options) : []),
    ...(origin ? describeDifference("Such a program first goes wrong here", origin, options) : []),
    ...paragraphs(notes),
  ];
}

/**
 * @param {Mistake[]} set
 * @param {number} index
 */
function describeSet(set, index) {
  const terms = set.flatMap(({ name, cause }) => [
    element("dt", {}, name),
    element("dd", {}, cause),
  ]);
  const title = index === 0 ? "Consistent with" : "Or with";
  return [element("h3", {}, title), element("dl", { class: "mistakes" }, ...terms)];
}

/**
 * @param {string} title
 * @param {Difference} difference
 * @param {Options} options
 */
function describeDifference(title, difference, { hint, goTo }) {
  const { place, before, expected, found, rule, turn } = difference;
  const patches = hint ? { Found: found } : { Before: before, Expected: expected, Found: found };
  const figures = Object.entries(patches).flatMap(([caption, patch]) =>
    patch ? [patchFigure(caption, patch, place)] : [],
  );
  return [
    element(
      "h3",
      {},
      title,
      button("Show", () => goTo(difference)),
    ),
    element("p", {}, hint ? difference.hint : difference.sentence),
    element("div", { class: "patches" }, ...figures),
    ...paragraphs(rule ? [rule] : []),
    ...(turn?.clauses.length && !hint ? [ruleList(turn.clauses)] : []),
  ];
}
