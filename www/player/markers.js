// Named steps: their pins on the scrubber, and the keys that make and visit them.
import { element, grouped } from "../ui/dom.js";
import { Scale } from "./scale.js";

/** @import { Keys } from "../ui/keys.js" */
/** @import { Playback } from "./playback.js" */

/**
 * The markers that lie on the timeline, in order.
 * @param {Playback} playback
 */
export function markersInReach(playback) {
  const scale = new Scale(playback);
  return playback.player.markers.filter(({ step }) => playback.grows || scale.covers(step));
}

/**
 * Marks the current step, and says whether it was unmarked.
 * @param {Playback} playback
 */
export function addMarker(playback) {
  const { player, position } = playback;
  const { markers } = player;
  if (markers.some(({ step }) => step === position)) return false;
  const names = new Set(markers.map(({ name }) => name));
  let number = markers.length + 1;
  while (names.has(`Marker ${number}`)) number += 1;
  player.setMarker(position, `Marker ${number}`);
  playback.edited();
  return true;
}

/**
 * @param {Playback} playback
 * @param {bigint | undefined} step
 */
export function visit(playback, step) {
  if (step === undefined) return;
  playback.pause();
  playback.seek(step);
}

/**
 * @param {Playback} playback
 * @param {Keys} keys
 * @param {() => void} rename lets the user name the marker at the current step
 */
export function addMarkerKeys(playback, keys, rename) {
  const steps = () => markersInReach(playback).map(({ step }) => step);
  const previous = () => steps().findLast((step) => step < playback.position);
  const next = () => steps().find((step) => step > playback.position);
  keys.add("Time", "To the previous or next marker", {
    "[": () => visit(playback, previous()),
    "]": () => visit(playback, next()),
  });
  if (!playback.grows) return;
  keys.add("Time", "Add a marker; again to name it", { m: () => addMarker(playback) || rename() });
}

/**
 * The pins are for the pointer alone: keyboards and screen readers have the keys and the list.
 * @param {Playback} playback
 */
export function markerPins(playback) {
  const root = element("div", { class: "pins", "aria-hidden": "true" });
  /** @type {{ step: bigint, pin: HTMLElement }[]} */
  let pins = [];
  let placedFor = -1n;

  const place = () => {
    const scale = new Scale(playback);
    placedFor = playback.player.end;
    for (const { step, pin } of pins) {
      pin.hidden = !scale.covers(step);
      pin.style.setProperty("--at", String(scale.shareOf(step)));
    }
  };
  const rebuild = () => {
    pins = playback.player.markers.map(({ step, name }) => {
      const hint = element("span", { class: "hint" }, `${grouped(step)} · ${name}`);
      const pin = element("div", { class: "pin" }, hint);
      pin.addEventListener("click", () => visit(playback, step));
      return { step, pin };
    });
    root.replaceChildren();
    for (const { pin } of pins) root.append(pin);
    place();
  };
  playback.on("run", rebuild);
  playback.on("change", () => playback.player.end !== placedFor && place());
  return root;
}
