// Named steps, and the keys that make and visit them. A run may have any number, so the page never
// reads them all: it asks the engine for those that it shows, by their places in order of step.

/** @import { Keys } from "../ui/keys.js" */
/** @import { Playback } from "./playback.js" */

/** Past every step. */
const NEVER = 2n ** 63n;

/**
 * The place of the first marker that can be visited, and the place after the last.
 * @param {Playback} playback
 */
export function markersInReach({ player, first, grows }) {
  const to = player.markersBefore(grows ? NEVER : player.end + 1n);
  return { from: player.markersBefore(first), to };
}

/**
 * The marker at the current step, if there is one.
 * @param {Playback} playback
 */
export function currentMarker({ player, position }) {
  const marker = player.marker(player.markersBefore(position));
  return marker?.step === position ? marker : undefined;
}

/**
 * Marks the current step, and says whether it was unmarked.
 * @param {Playback} playback
 */
export function addMarker(playback) {
  if (currentMarker(playback)) return false;
  playback.player.addMarker(playback.position);
  playback.edited();
  return true;
}

/**
 * Goes to the marker at a place, if it is in reach.
 * @param {Playback} playback
 * @param {number} place
 */
export function visit(playback, place) {
  const { from, to } = markersInReach(playback);
  const marker = from <= place && place < to && playback.player.marker(place);
  if (!marker) return;
  playback.pause();
  playback.seek(marker.step);
}

/**
 * @param {Playback} playback
 * @param {Keys} keys
 * @param {() => void} rename lets the user name the marker at the current step
 */
export function addMarkerKeys(playback, keys, rename) {
  keys.add("Time", "To the previous or next marker", {
    "[": () => visit(playback, playback.player.markersBefore(playback.position) - 1),
    "]": () => visit(playback, playback.player.markersBefore(playback.position + 1n)),
  });
  if (!playback.grows) return;
  keys.add("Time", "Add a marker; again to name it", { m: () => addMarker(playback) || rename() });
}
