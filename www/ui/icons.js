// Icons: one stroked path each on a 20 × 20 grid, in the colour of the text around them.
import { svg } from "./dom.js";

const PATHS = {
  play: "M6.5 4.2v11.6L16 10z",
  pause: "M5.5 4.5h2v11h-2zM12.5 4.5h2v11h-2z",
  start: "M5 5v10M15 5v10l-7-5z",
  previous: "M12.5 5l-5 5 5 5",
  next: "M7.5 5l5 5-5 5",
  more: "M6.5 8.5l3.5 3.5 3.5-3.5",
  close: "M5.5 5.5l9 9M14.5 5.5l-9 9",
  zoomIn: "M9 3.5a5.5 5.5 0 1 0 0 11 5.5 5.5 0 0 0 0-11zM13 13l3.5 3.5M7 9h4M9 7v4",
  zoomOut: "M9 3.5a5.5 5.5 0 1 0 0 11 5.5 5.5 0 0 0 0-11zM13 13l3.5 3.5M7 9h4",
  fit: "M3.5 7V4.5H6M14 4.5h2.5V7M16.5 13v2.5H14M6 15.5H3.5V13M7.5 8h5v4h-5z",
  fullScreen: "M12 4h4v4M16 4l-4.5 4.5M8 16H4v-4M4 16l4.5-4.5",
  worlds: "M3.5 3.5h5v5h-5zM11.5 3.5h5v5h-5zM3.5 11.5h5v5h-5zM11.5 11.5h5v5h-5z",
  open: "M2.5 15.5v-11h5l1.5 2h6.5V9M2.5 15.5L5 9h13l-2.5 6.5z",
  save: "M10 3.5v9M6.5 9l3.5 3.5L13.5 9M4 13.5v3h12v-3",
  replay: "M3 4.5h14v11H3zM8.5 7.7v4.6l3.8-2.3z",
  help: "M7 7.2a3 3 0 1 1 4.4 2.7c-.9.5-1.4 1-1.4 2.1M10 15.4v.2",
  problem: "M10 2.8a7.2 7.2 0 1 0 0 14.4 7.2 7.2 0 0 0 0-14.4zM10 6.5v4M10 13.4v.1",
};

/** @typedef {keyof typeof PATHS} IconName */

/** @param {IconName} name */
export function icon(name) {
  const attributes = { class: `icon icon-${name}`, viewBox: "0 0 20 20", "aria-hidden": "true" };
  return svg("svg", attributes, svg("path", { d: PATHS[name] }));
}
