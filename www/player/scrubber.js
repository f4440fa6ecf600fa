// The timeline: a native slider, for its keyboard and its role, over a sparkline of activity.
import { element, grouped, svg } from "../ui/dom.js";

/** @import { Playback } from "./playback.js" */

/** A slider holds floats. Up to this many steps a notch is a step; past it, a share of the run. */
const MOST_NOTCHES = 1_000_000_000n;
const SAMPLES = 200;

/** @param {Playback} playback */
export function scrubber(playback) {
  const slider = element("input", { type: "range", min: "0", "aria-label": "Timeline" });
  const [ahead, behind] = [svg("path"), svg("path")];
  const box = { viewBox: `0 0 ${SAMPLES - 1} 100`, preserveAspectRatio: "none" };
  const root = element(
    "div",
    { class: "scrubber" },
    svg("svg", { ...box, "aria-hidden": "true" }, ahead),
    svg("svg", { ...box, "aria-hidden": "true", class: "played" }, behind),
    slider,
  );

  // Play would lengthen the timeline under the pointer.
  slider.addEventListener("pointerdown", () => playback.pause());
  slider.addEventListener("input", () => {
    const step = (BigInt(slider.value) * playback.player.end) / BigInt(slider.max);
    playback.pause();
    playback.seek(step);
  });

  playback.on("change", () => {
    const { position, player } = playback;
    const end = player.end || 1n;
    const notches = end < MOST_NOTCHES ? end : MOST_NOTCHES;
    slider.max = String(notches);
    slider.value = String((position * notches) / end);
    slider.setAttribute("aria-valuetext", `step ${grouped(position)} of ${grouped(player.end)}`);
    root.style.setProperty("--played", String(Number(position) / Number(end)));

    const outline = sparkline(player.activity(SAMPLES));
    if (outline === ahead.getAttribute("d")) return;
    for (const path of [ahead, behind]) path.setAttribute("d", outline);
  });
  return root;
}

/** @param {Float32Array} activity from 0 to 1, or NaN where it is not known yet */
function sparkline(activity) {
  const points = Array.from(
    activity,
    (level, x) => `L${x} ${Math.round(100 - 100 * (level || 0))}`,
  );
  return `M0 100${points.join("")}V100z`;
}
