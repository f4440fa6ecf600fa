// The kit that tests a student's program, and the marks in what it writes.
import { Gradebook, isResults, testKit } from "#jobs";
import { plainProblem } from "./problems.js";
import { textOf } from "./text.js";

/** @import { Marks } from "#jobs" */
/** @import { Problem } from "../ui/notices.js" */
/** @import { Progress } from "./index.js" */
/** @typedef {{ name: string, file?: Blob }} Handed a student, with their results if they have any */
/** @typedef {{ name: string, marks?: Marks, trouble?: Problem }} Marked */

/** Enough for the first line, in any encoding. */
const OPENING_BYTES = 256;

/** @param {string | undefined} rules a rulebook's text or a Life rule, or none for the course's sand */
export function kitFor(rules) {
  return testKit(rules);
}

/** @param {Blob[]} files */
export function whichAreResults(files) {
  const holds = (/** @type {Blob} */ file) => textOf(file.slice(0, OPENING_BYTES)).then(isResults);
  return Promise.all(files.map((file) => holds(file).catch(() => false)));
}

/**
 * One student's bad file stops no one else's.
 * @param {Handed[]} handed
 * @param {Progress} progress
 */
export async function markResults(handed, progress) {
  const book = new Gradebook();
  /** @type {Marked[]} */
  const students = [];
  for (const { name, file } of handed) {
    try {
      if (!file) throw new Error("there is no results.txt in this folder");
      students.push({ name, marks: book.mark(name, await textOf(file)) });
    } catch (error) {
      if (error instanceof WebAssembly.RuntimeError) throw error;
      const trouble = plainProblem(error);
      book.addUnmarked(name, trouble.message);
      students.push({ name, trouble });
    }
    progress(students.length / handed.length);
  }
  const csv = book.csv();
  book.free();
  return { students, csv };
}
