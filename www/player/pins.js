// The markers on the scrubber. A pin stands for its own marker and for those that it would overlap,
// so the scrubber's width bounds their number.
import { element, grouped, setText } from "../ui/dom.js";
import { visit } from "./markers.js";
import { Scale } from "./scale.js";

/** @import { Playback } from "./playback.js" */

/** The least distance between pins, which is the width of a pin's head. */
const PITCH_PIXELS = 12;

/**
 * The pins are for the pointer alone: keyboards and screen readers have the keys and the list.
 * @param {Playback} playback
 */
export function markerPins(playback) {
  const root = element("div", { class: "pins", "aria-hidden": "true" });
  /** @type {{ node: HTMLElement, hint: HTMLElement, place: number, share: number }[]} */
  const pins = [];
  let width = 0;
  let placedFor = -1n;

  const addPin = () => {
    const hint = element("span", { class: "hint" });
    const pin = { node: element("div", { class: "pin" }, hint), hint, place: 0, share: -1 };
    pin.node.addEventListener("click", () => visit(playback, pin.place));
    root.append(pin.node);
    pins.push(pin);
    return pin;
  };
  const update = () => {
    const { player } = playback;
    const scale = new Scale(playback);
    placedFor = player.end;
    let count = 0;
    for (let place = player.markersBefore(playback.first); width > 0; ) {
      const marker = player.marker(place);
      if (!marker || !scale.covers(marker.step)) break;
      const next = player.markersBefore(scale.stepPast(marker.step, PITCH_PIXELS / width));
      const more = next > place + 1 ? `, and ${grouped(next - place - 1)} more` : "";
      const [pin, share] = [pins[count++] ?? addPin(), scale.shareOf(marker.step)];
      setText(pin.hint, `${grouped(marker.step)} · ${marker.name}${more}`);
      if (pin.share !== share) pin.node.style.setProperty("--at", String(share));
      Object.assign(pin, { place, share });
      place = next;
    }
    for (const { node } of pins.splice(count)) node.remove();
  };
  new ResizeObserver(([{ contentRect }]) => {
    width = contentRect.width;
    update();
  }).observe(root);
  playback.on("run", update);
  playback.on("change", () => playback.player.end !== placedFor && update());
  return root;
}
