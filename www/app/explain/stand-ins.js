// The view takes one picture in place of the run's own, and Explain and Compare may each have one.

/** @import { Frame } from "#engine" */
/** @import { View } from "../../player/view.js" */
/** @typedef {() => Frame | undefined} StandIn */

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
