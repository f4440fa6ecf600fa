/** @import { Problem } from "../ui/notices.js" */

/**
 * An error as plain data, since a cloned one would lose its place in the file.
 * @param {unknown} error
 * @returns {Problem}
 */
export function plainProblem(error) {
  const { message, line, column, excerpt, caret, wantedTable } = /** @type {Problem} */ (error);
  return { message: message ?? String(error), line, column, excerpt, caret, wantedTable };
}
