// A world's states as the page shows them. The engine describes them, so no name or colour is here.
import { darkTheme } from "./view.js";

/** @import { Player, State } from "#engine" */

/** With more states than this, a list of them all needs a place of its own. */
export const FEW_STATES = 4;

/** @param {State} state */
export function inkOf({ light, dark }) {
  return darkTheme.matches ? dark : light;
}

/**
 * Gives an element the state's colour as `--ink`, in whichever theme.
 * @template {HTMLElement} Inked
 * @param {Inked} node
 * @param {State} state
 */
export function inked(node, { light, dark }) {
  node.classList.add("inked");
  node.style.setProperty("--light", light);
  node.style.setProperty("--dark", dark);
  return node;
}

/**
 * Grains are poured, and settle. Other cells are placed one by one, and may die out.
 * @param {State[]} states
 */
export function hasGrains(states) {
  return states.some(({ loose }) => loose);
}
