// A submission's thumbnail and its mark.
import { element } from "../../ui/dom.js";
import { drawThumbnail } from "../cards.js";
import { prepareJobs, runJob } from "../jobs.js";
import { openFile } from "../reading.js";
import { mayBeWorld } from "./names.js";

/** @import { Task } from "../../player/task.js" */
/** @import { Submission } from "./submissions.js" */

/**
 * @typedef {object} Mark
 * @property {string[]} problems where it falls short of the rubric
 * @property {string} [size] missing if it does not open
 * @property {boolean} [isSandWorld] whether it is the kind of file that the rubric is for
 */

const WHOLE_RUN = /\.(html?|sandbox)(\.gz)?$/i;

/**
 * Throws, in words for the teacher, if there is no world to show.
 * @param {Submission} submission
 * @param {Task} task
 */
export async function openSubmission({ file, label, remark, rulebook }, task) {
  if (!file) throw new Error(remark);
  try {
    const player = await openFile(file, file.name, task, { rulebook });
    if (player.title === file.name) player.title = label;
    return { file, player };
  } catch (error) {
    // A reader's complaint about the first bytes of a document would help nobody.
    const isBinary = !mayBeWorld(file.name) && (await runJob("isBinary", file, task));
    throw isBinary ? new Error(`${file.name} is not a text file, so it is no world`) : error;
  }
}

/**
 * Marks a submission, and draws it if it opens.
 * @param {Submission} submission
 * @param {HTMLCanvasElement} canvas
 * @param {Task} task
 * @returns {Promise<Mark>}
 */
export async function mark(submission, canvas, task) {
  // A module that fails to load is no student's fault.
  await prepareJobs();
  try {
    const { file, player } = await openSubmission(submission, task);
    drawThumbnail(canvas, player);
    const size = `${player.rows} × ${player.cols}`;
    const isSandWorld =
      player.kind === "sand" && !player.rulebookTitle && !WHOLE_RUN.test(file.name);
    player.free();
    return { problems: await runJob("rubric", file, task), size, isSandWorld };
  } catch (error) {
    task.signal?.throwIfAborted();
    const { line, message } = /** @type {Error & { line?: number }} */ (error);
    return { problems: [line ? `line ${line}: ${message}` : message] };
  }
}

/**
 * Writes a mark on its card, and gives the verdict: a good file that is only a guess has none.
 * @param {HTMLElement} card
 * @param {Submission} submission
 * @param {Mark} mark
 * @param {boolean} byRubric or else, as in a class without a sand world, by whether it opens
 */
export function showMark(card, { file, remark, isGuess }, { problems, size }, byRubric) {
  const isGood = size !== undefined && (!byRubric || problems.length === 0);
  const praise = byRubric ? "Meets the rubric" : `Opens: ${size}`;
  const passes = isGood && isGuess ? undefined : isGood;
  const words = passes ? praise : "Would pass, if this is the submission";
  card.dataset.passes = String(passes ?? "unsure");
  card.querySelector("small")?.replaceChildren(isGood ? words : problems.join(". "));
  if (file && remark && !card.querySelector("i")) card.append(" ", element("i", {}, remark));
  return passes;
}
