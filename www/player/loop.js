// Choosing the range that play loops: a button, keys, and a handle at each end on the scrubber.
import { iconButton } from "../ui/buttons.js";
import { element } from "../ui/dom.js";
import { Scale } from "./scale.js";
import { stepSlider } from "./step-slider.js";

/** @import { Keys } from "../ui/keys.js" */
/** @import { Playback } from "./playback.js" */

/** How much of the scrubber a new range takes: enough to tell its handles apart on a phone. */
const FIRST_SHARE = 0.25;

/**
 * @param {Playback} playback
 * @param {Keys} keys
 */
export function loopButton(playback, keys) {
  const toggle = () => playback.setRange(playback.range ? undefined : rangeAtPlayhead(playback));
  keys.add("Time", "Loop from here, or up to here", {
    i() {
      const { position, range, player } = playback;
      const to = range && range.to > position ? range.to : player.end;
      playback.setRange({ from: position, to });
    },
    u() {
      const { position, range, first } = playback;
      const from = range && range.from < position ? range.from : first;
      playback.setRange({ from, to: position });
    },
  });
  keys.add("Time", "Loop or stop looping", { "Shift+l": toggle });

  const button = iconButton("Loop", toggle, "loop");
  playback.on("change", () => button.setAttribute("aria-pressed", String(!!playback.range)));
  return button;
}

/** @param {Playback} playback */
function rangeAtPlayhead(playback) {
  const scale = new Scale(playback);
  const share = scale.shareOf(playback.position);
  const from = share + FIRST_SHARE > 1 ? scale.stepAtShare(1 - FIRST_SHARE) : playback.position;
  const to = scale.stepAtShare(share + FIRST_SHARE);
  return from < to ? { from, to } : { from: playback.first, to: playback.player.end };
}

/** @param {Playback} playback */
export function rangeHandles(playback) {
  const band = element("div", { class: "band" });
  playback.on("change", () => {
    const { range } = playback;
    band.hidden = !range;
    if (!range) return;
    const scale = new Scale(playback);
    band.style.setProperty("--from", String(scale.shareOf(range.from)));
    band.style.setProperty("--to", String(scale.shareOf(range.to)));
  });

  /** @type {(label: string, end: "from" | "to") => HTMLElement} */
  const handle = (label, end) => {
    /** @param {bigint} step */
    const move = (step) => {
      if (!playback.range) return;
      const { from, to } = playback.range;
      // A handle stops short of the other one.
      if (end === "from") playback.setRange({ from: step < to ? step : to - 1n, to });
      else playback.setRange({ from, to: step > from ? step : from + 1n });
    };
    const slider = stepSlider(playback, label, () => playback.range?.[end], move);
    slider.classList.add("handle", end);
    return slider;
  };
  return [band, handle("Loop start", "from"), handle("Loop end", "to")];
}
