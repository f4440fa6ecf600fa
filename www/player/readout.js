// What the frame holds, and whether the run has settled or begun to repeat.
import { element, grouped, setText } from "../ui/dom.js";

/** @import { Player } from "#engine" */
/** @import { Playback } from "./playback.js" */

/** @param {Playback} playback */
export function readout(playback) {
  const note = element("span", { class: "note", role: "status" });
  const counts = element("span", { class: "counts" });
  let stable = false;

  playback.on("frame", () => {
    stable = playback.player.stable;
    const entries = playback.player.counts.map(({ name, count }) =>
      element("span", { "data-of": name }, `${name} `, element("b", {}, grouped(count)), " "),
    );
    counts.replaceChildren(...entries);
  });
  playback.on("change", () => setText(note, describeRun(playback.player, stable)));
  return element("div", { class: "readout" }, note, counts);
}

/**
 * @param {Player} player
 * @param {boolean} stable
 */
function describeRun({ kind, repeat, step }, stable) {
  const atRest = kind === "life" ? "Stable" : "Settled";
  if (!repeat || step < repeat.from) return stable ? atRest : "";
  if (repeat.period === 1n) return `${atRest} at step ${grouped(repeat.from)}`;
  return `Period ${grouped(repeat.period)} from step ${grouped(repeat.from)}`;
}
