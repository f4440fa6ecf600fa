// The Submissions dialog: a card and a mark for each student, and an account of every other file.
import { element, grouped, setText } from "../../ui/dom.js";
import { card } from "../cards.js";
import { mark, showMark } from "./marking.js";
import { byName } from "./names.js";
import { EVERY_WORLD, OWN_WORLDS } from "./submissions.js";

/** @import { Submission } from "./submissions.js" */

const THUMBNAIL_SIZE = { width: "400", height: "225" };

/**
 * Fills the shelf, and then the tally.
 * @param {{ submissions: Submission[], strays: number, repeaters: number }} chosen with how many
 *   files are no student's, and how many students have several cards
 * @param {{ shelf: HTMLElement, tally: HTMLElement, choose: (index: number) => void }} dialog
 * @param {AbortSignal} signal stops the marking, which then throws its reason
 */
export async function showCards(
  { submissions, strays, repeaters },
  { shelf, tally, choose },
  signal,
) {
  const canvases = submissions.map(() => element("canvas", THUMBNAIL_SIZE));
  const cards = submissions.map(({ label }, at) =>
    card(canvases[at], label, "…", () => choose(at)),
  );
  shelf.replaceChildren(...cards);
  const bar = element("progress", { "aria-label": "Marking", max: `${cards.length}`, value: "0" });
  tally.replaceChildren(bar);
  const marks = [];
  for (const [at, submission] of submissions.entries()) {
    marks.push(await mark(submission, canvases[at], { signal }));
    signal.throwIfAborted();
    if (marks[at].isSandWorld) showMark(cards[at], submission, marks[at], true);
    bar.value = at + 1;
  }
  const byRubric = marks.some(({ isSandWorld }) => isSandWorld);
  const verdicts = marks.map((mark, at) => showMark(cards[at], submissions[at], mark, byRubric));
  const [passes, unsure] = [true, undefined].map((it) => verdicts.filter((is) => is === it).length);
  const sentences = [
    `${passes} of ${marks.length} ${byRubric ? "meet the rubric" : "open"}.`,
    submissions[0]?.rulebook && "They are read under the rulebook that came with them.",
    unsure && `${unsure} more would, but may be the wrong file.`,
    repeaters && `${repeaters} ${repeaters === 1 ? "student has" : "students have"} several cards.`,
    strays && `${grouped(strays)} ${strays === 1 ? "file belongs" : "files belong"} to no student.`,
  ];
  setText(tally, sentences.filter(Boolean).join(" "));
}

/**
 * @param {{ name: string, holders: number }[]} candidates
 * @param {string} chosen
 * @param {(name: string) => void} choose
 */
export function nameChooser(candidates, chosen, choose) {
  const options = candidates.map(({ name, holders }) =>
    element("option", { value: name }, `${name} (${holders})`),
  );
  const own = element("option", { value: OWN_WORLDS }, "All but the shared names");
  const every = element("option", { value: EVERY_WORLD }, "Every world file");
  const select = element("select", {}, ...options, own, every);
  select.value = chosen;
  select.addEventListener("change", () => choose(select.value));
  return element("label", {}, "Submission file", select);
}

/** @param {Map<string, string[]>} skipped paths, by the reason */
export function describeSkipped(skipped) {
  const count = [...skipped.values()].reduce((sum, { length }) => sum + length, 0);
  if (count === 0) return [];
  const summary = `${grouped(count)} other ${count === 1 ? "file is" : "files are"} not marked`;
  const groups = [...skipped].flatMap(([reason, paths]) => [
    element("dt", {}, `${reason} (${grouped(paths.length)})`),
    element("dd", {}, paths.toSorted(byName).join("\n")),
  ]);
  return [element("details", {}, element("summary", {}, summary), element("dl", {}, ...groups))];
}
