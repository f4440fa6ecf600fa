// The run at a glance, behind the scrubber: a curve of activity, and a tick wherever it was edited.
import { element, svg } from "../ui/dom.js";
import { Scale } from "./scale.js";

/** @import { Playback } from "./playback.js" */

/** While the engine is busy finding out, the curve is redrawn only this often. */
const REDRAW_MILLISECONDS = 120;
const WIDTH = 2000;
/** The powers of ten that a logarithmic scale names. */
const LANDMARKS = [3, 6, 9, 12, 15, 18];

/** @param {Playback} playback */
export function overview(playback) {
  const [ahead, played] = [layer("ahead"), layer("played")];
  const landmarks = element("div", { class: "landmarks", "aria-hidden": "true" });
  /** @type {Map<bigint, number>} */
  let levels = new Map();
  let drawn = { end: -1n, at: 0, complete: false };

  playback.on("load", () => {
    levels.clear();
    drawn.end = -1n;
  });
  playback.on("edit", () => draw());
  playback.on("change", () => {
    const { end, busy } = playback.player;
    const due = !busy || performance.now() - drawn.at > REDRAW_MILLISECONDS;
    if (end !== drawn.end || (due && !drawn.complete)) draw();
  });

  function draw() {
    const { player } = playback;
    const scale = new Scale(playback);
    const steps = scale.samples();
    const fresh = player.activityAt(steps);
    // An edit makes the future unknown for a moment. Its old curve stays until there is a new one.
    const level = (/** @type {bigint} */ step, /** @type {number} */ index) =>
      Number.isNaN(fresh[index]) ? (levels.get(step) ?? 0) : fresh[index];
    levels = new Map(Array.from(steps, (step, index) => [step, level(step, index)]));
    const isRough = player.busy && player.bounds === undefined;
    const complete = !isRough && !fresh.includes(Number.NaN);
    drawn = { end: player.end, at: performance.now(), complete };

    const x = (/** @type {bigint} */ step) => (scale.shareOf(step) * WIDTH).toFixed(1);
    // Growth over many powers of ten would otherwise be one spike at the end.
    const height = scale.logarithmic ? Math.log1p : Number;
    const peak = height(Math.max(1, ...levels.values()));
    const points = Array.from(
      levels,
      ([step, n]) => `L${x(step)} ${Math.round((-100 * height(n)) / peak)}`,
    );
    const edits = [...new Set(player.editsFrom(steps))].filter((step) => scale.covers(step));
    const ticks = edits.map((step) => `M${x(step)} 0v1`).join("");
    for (const { curve, edits } of [ahead, played]) {
      curve.setAttribute("d", `M0 0${points.join("")}V0z`);
      edits.setAttribute("d", ticks);
    }
    landmarks.replaceChildren(...(scale.logarithmic ? landmarksOf(scale) : []));
  }
  return [ahead.root, played.root, landmarks];
}

/** @param {Scale} scale */
function landmarksOf(scale) {
  return LANDMARKS.filter((power) => scale.covers(10n ** BigInt(power))).map((power) => {
    const label = element("span", {}, "10", element("sup", {}, `${power}`));
    label.style.setProperty("--at", String(scale.shareOf(10n ** BigInt(power))));
    return label;
  });
}

/**
 * There are two layers, in two colours, which the playhead divides.
 * @param {string} name
 */
function layer(name) {
  const [curve, edits] = [svg("path"), svg("path")];
  const stretched = { preserveAspectRatio: "none" };
  const root = element(
    "div",
    { class: `overview ${name}`, "aria-hidden": "true" },
    svg("svg", { ...stretched, class: "curve", viewBox: `0 -100 ${WIDTH} 100` }, curve),
    svg("svg", { ...stretched, class: "edits", viewBox: `0 0 ${WIDTH} 1` }, edits),
  );
  return { root, curve, edits };
}
