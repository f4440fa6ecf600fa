// One student's marks, and a class's scores, as the dialog shows them.
import { button } from "../../ui/buttons.js";
import { element } from "../../ui/dom.js";
import { describeProblem } from "../../ui/notices.js";
import { paragraphs } from "../explain/parts.js";

/** @import { Check, Counterexample, Marks, Picture, Place } from "#jobs" */
/** @import { Marked } from "../../jobs/grading.js" */

/**
 * @param {Marked} student
 * @param {boolean} hint
 * @param {() => void} compare opens their smallest wrong run
 */
export function describeMarks({ name, marks, trouble }, hint, compare) {
  if (!marks) {
    const heading = element("strong", { class: "verdict" }, `Could not mark ${name}`);
    return [heading, ...(trouble ? [describeProblem(trouble)] : [])];
  }
  const { program, title, checks, passed, doubt, compilerErrors, comparable } = marks;
  const smallest = hint ? marks.hinted : marks.smallest;
  const verdict = `${name} passes ${passed} of ${checks.length} checks.`;
  const failuresFirst = checks.toSorted((a, b) => Number(!a.fault) - Number(!b.fault));
  const opener = comparable ? [button("Open in Compare", compare, "compare")] : [];
  return [
    element("strong", { class: `verdict ${isPerfect(marks) ? "right" : "wrong"}` }, verdict),
    ...paragraphs([`The program is ${program}, tested as ${title}.`, ...(doubt ? [doubt] : [])]),
    ...(compilerErrors ? [element("h3", {}, "The compiler said"), code(compilerErrors)] : []),
    ...(smallest ? describeSmallest(smallest, opener) : []),
    element("h3", {}, "Checks"),
    element("ul", { class: "checks" }, ...failuresFirst.map((check) => describeCheck(check, hint))),
  ];
}

/**
 * @param {Marked[]} students
 * @param {(student: Marked) => void} choose
 */
export function describeScores(students, choose) {
  const isMixed = new Set(students.flatMap(({ marks }) => marks?.title ?? [])).size > 1;
  const rows = students.map((student) => {
    const { name, marks, trouble } = student;
    const firstFailed = marks?.checks.find(({ fault }) => fault)?.name;
    const note = [
      isMixed && marks && `Tested as ${marks.title}`,
      marks?.doubt && "Not this release's inputs",
      firstFailed,
      trouble?.message,
    ];
    return element(
      "tr",
      { "data-passes": `${isPerfect(marks)}` },
      element(
        "th",
        { scope: "row" },
        button(name, () => choose(student)),
      ),
      element("td", {}, marks ? `${marks.passed} of ${marks.checks.length}` : "–"),
      element("td", {}, note.filter(Boolean).join(" · ")),
    );
  });
  const headings = ["Student", "Passed", "First failure"].map((text) =>
    element("th", { scope: "col" }, text),
  );
  const perfect = students.filter(({ marks }) => isPerfect(marks)).length;
  return [
    element("strong", {}, `${perfect} of ${students.length} pass every check.`),
    element(
      "table",
      {},
      element("thead", {}, element("tr", {}, ...headings)),
      element("tbody", {}, ...rows),
    ),
  ];
}

/** @param {Marks} [marks] */
function isPerfect(marks) {
  return marks !== undefined && marks.passed === marks.checks.length;
}

/**
 * @param {Check} check
 * @param {boolean} hint
 */
function describeCheck(check, hint) {
  const fault = hint ? check.hint : check.fault;
  const sign = element(
    "span",
    { role: "img", "aria-label": fault ? "Fails" : "Passes" },
    fault ? "✗" : "✓",
  );
  const why = fault ? element("small", {}, fault) : "";
  return element("li", { "data-passes": `${!fault}` }, sign, check.name, why);
}

/**
 * @param {Counterexample} smallest
 * @param {HTMLElement[]} actions
 */
function describeSmallest(
  { check, input, fault, world, pictures, cell, rule, mistakes, test },
  actions,
) {
  const known = mistakes.map(({ name, cause }) => `A known mistake fits, ${name}: ${cause}`);
  const file = world === undefined ? [] : [folded("The file", world || "(empty)")];
  return [
    element("h3", {}, "The smallest failure"),
    element("p", {}, `It is ${input}, from the check “${check}”.`),
    element("strong", {}, fault[0].toUpperCase() + fault.slice(1)),
    element("div", { class: "grids" }, ...pictures.map((picture) => grid(picture, cell))),
    ...paragraphs([...(rule ? [rule] : []), ...known]),
    element("div", { class: "offers" }, ...actions),
    ...file,
    ...(test ? [folded("The same case as a test", test)] : []),
  ];
}

/**
 * In the characters of the student's own files.
 * @param {Picture} picture
 * @param {Place} [marked]
 */
function grid({ title, patch: { corner, rows } }, marked) {
  const isMarked = (/** @type {number} */ x, /** @type {number} */ y) =>
    marked?.x === corner.x + BigInt(x) && marked.y === corner.y + BigInt(y);
  const cells = rows.flatMap((row, y) => [
    ...Array.from(row, (symbol, x) => element(isMarked(x, y) ? "mark" : "span", {}, symbol)),
    "\n",
  ]);
  const from = corner.x || corner.y ? `, from row ${corner.y}, column ${corner.x}` : "";
  return element(
    "figure",
    {},
    element("pre", {}, ...cells),
    element("figcaption", {}, title + from),
  );
}

/** @param {string} text */
function code(text) {
  return element("pre", { class: "listing", tabindex: "0" }, text);
}

/**
 * @param {string} summary
 * @param {string} text
 */
function folded(summary, text) {
  const copy = button("Copy", async () => {
    const isCopied = await navigator.clipboard?.writeText(text).then(
      () => true,
      () => false,
    );
    copy.textContent = isCopied ? "Copied" : "Select it, and copy it by hand";
  });
  return element("details", {}, element("summary", {}, summary), code(text), copy);
}
