// While a course world is being drawn, says whether Save world would give a file that meets the
// assignment's rubric. Most people have no assignment, so it is quiet and a click sends it away.
import { element, find, setText } from "../../ui/dom.js";

/** @import { App } from "../app.js" */

/** A world much larger than the course allows is not meant for it. */
const MOST_CELLS = 256n * 256n;

/** @param {App} app */
export function addRubricBadge({ playback, view }) {
  const badge = element("button", { type: "button", class: "rubric", hidden: "" });
  badge.addEventListener("click", () => {
    badge.remove();
    view.canvas.focus();
  });
  find("#stage").append(badge);
  playback.on("frame", () => {
    const { player } = playback;
    badge.hidden = !(
      player.kind === "sand" &&
      player.rulebookTitle === undefined &&
      player.canUndo &&
      player.rows * player.cols <= MOST_CELLS
    );
    if (badge.hidden) return;
    const problems = player.checkRubric();
    const phrases = problems.map((problem) => problem.split(":")[0]).join(", ");
    badge.dataset.passes = String(!phrases);
    badge.title = [...problems, "Click to hide"].join("\n");
    setText(badge, phrases ? `Course rubric: ${phrases}` : "Meets the course rubric");
  });
}
