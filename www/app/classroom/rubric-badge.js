// While a sand world is being drawn, says whether Save world would give a file that meets the
// assignment's rubric.
import { element, find, setText } from "../../ui/dom.js";

/** @import { App } from "../app.js" */

/** A world much larger than the course allows is not meant for it. */
const MOST_CELLS = 256n * 256n;

/** @param {App} app */
export function addRubricBadge({ playback }) {
  const badge = element("p", { class: "rubric" });
  find("#stage").append(badge);
  playback.on("frame", () => {
    const { player } = playback;
    const isMarked =
      player.kind === "sand" && player.hasEdits && player.rows * player.cols <= MOST_CELLS;
    const [problem] = isMarked ? player.checkRubric() : [];
    badge.dataset.passes = String(!problem);
    setText(
      badge,
      isMarked ? (problem ? `Course rubric: ${problem}` : "Meets the course rubric") : "",
    );
  });
}
