// Buttons and keys for the camera.
import { iconButton } from "../ui/buttons.js";
import { element } from "../ui/dom.js";

/** @import { Keys } from "../ui/keys.js" */
/** @import { Playback } from "./playback.js" */
/** @import { View } from "./view.js" */

const ZOOM_FACTOR = 1.5;
const PAN_CSS_PIXELS = 64;

/**
 * @param {View} view
 * @param {Playback} playback
 * @param {Keys} keys
 */
export function viewControls(view, playback, keys) {
  const zoomIn = () => view.zoom(ZOOM_FACTOR);
  const zoomOut = () => view.zoom(1 / ZOOM_FACTOR);
  const fit = () => view.fit();
  /** @type {(x: number, y: number) => () => void} */
  const look = (x, y) => () => {
    const distance = Math.round(PAN_CSS_PIXELS * devicePixelRatio);
    view.pan(-x * distance, -y * distance);
  };

  keys.add("View", "Zoom in", { "+": zoomIn, "=": zoomIn });
  keys.add("View", "Zoom out", { "-": zoomOut });
  keys.add("View", "Fit the world", { 0: fit });
  keys.add("View", "Look around", {
    "Shift+ArrowLeft": look(-1, 0),
    "Shift+ArrowUp": look(0, -1),
    "Shift+ArrowDown": look(0, 1),
    "Shift+ArrowRight": look(1, 0),
  });
  const controls = element(
    "div",
    { class: "camera" },
    iconButton("Zoom out", zoomOut, "zoomOut"),
    iconButton("Zoom in", zoomIn, "zoomIn"),
    iconButton("Fit", fit, "fit"),
    followButton(view, playback, keys),
  );
  if (document.fullscreenEnabled) {
    keys.add("View", "Full screen", { f: toggleFullScreen });
    controls.append(iconButton("Full screen", toggleFullScreen, "fullScreen"));
  }
  return controls;
}

/**
 * @param {View} view
 * @param {Playback} playback
 * @param {Keys} keys
 */
function followButton(view, playback, keys) {
  const toggle = () => {
    view.following = !view.following;
    if (view.following) view.fit();
  };
  const button = iconButton("Follow", toggle, "follow");
  view.onFollow = () => button.setAttribute("aria-pressed", String(view.following));
  playback.on("frame", () => {
    button.hidden = playback.player.bounds !== undefined;
  });
  button.hidden = true;
  keys.add("View", "Follow an unbounded pattern", { "Shift+f": toggle });
  return button;
}

function toggleFullScreen() {
  if (document.fullscreenElement) document.exitFullscreen();
  else document.documentElement.requestFullscreen();
}
