// A comparison's report, as the panel shows it.
import { button } from "../../ui/buttons.js";
import { element } from "../../ui/dom.js";
import { describeProblem } from "../../ui/notices.js";
import { paragraphs, patchFigure, ruleList } from "../explain/parts.js";

/** @import { State } from "#engine" */
/** @import { Difference, Mistake, Report } from "#jobs" */
/**
 * @typedef {object} Options
 * @property {boolean} hint
 * @property {State[]} states
 * @property {(difference: Difference) => void} goTo
 * @property {() => void} askLength
 */

/**
 * @param {Report} report
 * @param {Options} options
 */
export function describeReport(report, options) {
  const { headline, flaws, symptoms, consistentWith, difference, origin, notes } = report;
  const verdict = report.match ? "right" : report.undecided ? "undecided" : "wrong";
  const question = element("div", {}, button("Give the length of the run", options.askLength));
  const title = origin ? "What it led to" : "First difference";
  return [
    element("strong", { class: `verdict ${verdict}` }, headline),
    ...(report.stepGuessed ? [question] : []),
    ...flaws.map(describeProblem),
    ...(symptoms.length > 0 ? [terms(symptoms.map(({ name, message }) => [name, message]))] : []),
    // By the time of a lone grid, the first cell that differs is only a consequence.
    ...(origin ? describeDifference(report.originTitle ?? "", origin, options) : []),
    ...consistentWith.flatMap(describeSet),
    ...(difference ? describeDifference(title, difference, options) : []),
    ...paragraphs(notes),
  ];
}

/**
 * @param {Report} report
 * @param {string[]} names of symptoms, and of sets of mistakes joined by `and`
 * @returns {Report}
 */
export function withoutCauses(report, names) {
  const stands = (/** @type {{ name: string }[]} */ set) =>
    !names.includes(set.map(({ name }) => name).join(" and "));
  const consistentWith = report.consistentWith.filter(stands);
  const symptoms = report.symptoms.filter((symptom) => stands([symptom]));
  const origin = consistentWith[0] === report.consistentWith[0] ? report.origin : undefined;
  return { ...report, consistentWith, symptoms, origin };
}

/**
 * @param {Mistake[]} set
 * @param {number} index
 */
function describeSet(set, index) {
  const title = index === 0 ? "Consistent with" : "Or with";
  return [element("h3", {}, title), terms(set.map(({ name, cause }) => [name, cause]))];
}

/** @param {string[][]} entries each a name and its sentence */
function terms(entries) {
  const nodes = entries.flatMap(([name, text]) => [
    element("dt", {}, name),
    element("dd", {}, text),
  ]);
  return element("dl", { class: "mistakes" }, ...nodes);
}

/**
 * @param {string} title
 * @param {Difference} difference
 * @param {Options} options
 */
function describeDifference(title, difference, { hint, states, goTo }) {
  const { place, before, expected, found, rule, turn } = difference;
  const patches = hint ? { Found: found } : { Before: before, Expected: expected, Found: found };
  const figures = Object.entries(patches).flatMap(([caption, patch]) =>
    patch ? [patchFigure(caption, patch, place, states)] : [],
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
