// A second picture beside the view, through the same camera, for the other program's frames.
import { Screen } from "#engine";
import { Gestures } from "../../player/gestures.js";
import { darkTheme } from "../../player/view.js";
import { element } from "../../ui/dom.js";

/** @import { Player } from "#engine" */
/** @import { Painter, View } from "../../player/view.js" */

export class Twin {
  #canvas = element("canvas", { role: "img", "aria-label": "Their frame" });
  element = element("div", { class: "view twin" }, this.#canvas);
  #screen = new Screen(this.#canvas);
  #view;

  /** @param {View} view */
  constructor(view) {
    this.#view = view;
    const canvas = this.#canvas;
    new Gestures({
      canvas,
      pointOf: (event) => view.pointOf(event, canvas),
      pan: (dx, dy) => view.pan(dx, dy),
      zoom: (factor, about) => view.zoom(factor, about),
      fit: () => view.fit(),
    });
  }

  /**
   * @param {Player | undefined} theirs
   * @param {Painter} painter marks it
   */
  draw(theirs, painter) {
    this.#view.mirrorOn(this.#screen);
    const { width, height } = this.#view.canvas.style;
    Object.assign(this.#canvas.style, { width, height });
    const context = this.#canvas.getContext("2d");
    if (!theirs || !context) return;
    this.#screen.dark = darkTheme.matches;
    this.#screen.draw(theirs);
    painter(context);
  }
}
