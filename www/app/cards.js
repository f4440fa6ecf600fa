// A world as a card in the Worlds dialog.
import { Screen } from "#engine";
import { darkTheme } from "../player/view.js";
import { element } from "../ui/dom.js";

/** @import { Player } from "#engine" */

/**
 * @param {HTMLElement} picture
 * @param {string} title
 * @param {string} about
 * @param {() => void} choose
 */
export function card(picture, title, about, choose) {
  const caption = [element("b", {}, title), " ", element("small", {}, about)];
  const node = element("button", { type: "button", class: "card" }, picture, ...caption);
  picture.setAttribute("aria-hidden", "true");
  node.addEventListener("click", choose);
  return node;
}

/**
 * Draws the whole of a player's current frame on a canvas.
 * @param {HTMLCanvasElement} canvas
 * @param {Player} player
 */
export function drawThumbnail(canvas, player) {
  const screen = new Screen(canvas);
  screen.dark = darkTheme.matches;
  screen.fit(player);
  screen.draw(player);
  screen.free();
}
