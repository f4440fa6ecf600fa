// Pictures that are no step of the run: a step half taken, or what another program made of it. Each
// is opened as a run of its own. The view takes one in place of the true frame, and Explain and
// Compare may each have one.

/** @import { Player } from "#engine" */
/** @import { View } from "../../player/view.js" */
/** @typedef {() => Player | undefined} StandIn */

/** @type {{ explain?: StandIn, compare?: StandIn }} */
const standIns = {};

/**
 * Explain's comes first, since its panel is the one in front.
 * @param {View} view
 * @param {keyof typeof standIns} owner
 * @param {StandIn} standIn gives nothing while it has nothing to show
 */
export function addStandIn(view, owner, standIn) {
  standIns[owner] = standIn;
  view.standIn = () => standIns.explain?.() ?? standIns.compare?.();
}
