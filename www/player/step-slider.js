// A native slider, for its keyboard, touch and role, whose value is a step.
import { element, grouped } from "../ui/dom.js";
import { Scale } from "./scale.js";

/** @import { Playback } from "./playback.js" */

/**
 * @param {Playback} playback
 * @param {string} label
 * @param {() => bigint | undefined} read the step to show; with none, the slider is hidden
 * @param {(step: bigint) => void} choose
 */
export function stepSlider(playback, label, read, choose) {
  const slider = element("input", { type: "range", "aria-label": label });
  slider.addEventListener("input", () => {
    choose(new Scale(playback).stepAtNotch(slider.valueAsNumber));
  });
  playback.on("change", () => {
    const step = read();
    slider.hidden = step === undefined;
    if (step === undefined) return;
    const scale = new Scale(playback);
    slider.min = String(scale.min);
    slider.max = String(scale.max);
    slider.value = String(scale.notchOf(step));
    const spoken = `step ${grouped(step)} of ${grouped(playback.player.end)}`;
    slider.setAttribute("aria-valuetext", spoken);
  });
  return slider;
}
