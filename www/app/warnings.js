// What the reader forgave in a file, listed in the side panel.
import { element } from "../ui/dom.js";
import { describeProblem } from "../ui/notices.js";
import { warningsOf } from "./reading.js";

/** @import { App } from "./app.js" */

/** @param {App} app */
export function addWarnings({ playback, panel }) {
  const list = element("div", { class: "warnings", role: "status" });
  playback.on("load", () => {
    const warnings = warningsOf(playback.player);
    if (warnings.length === 0) return panel.close(list);
    panel.show(warnings.length === 1 ? "1 warning" : `${warnings.length} warnings`, list);
    list.replaceChildren(...warnings.map(describeProblem));
  });
}
