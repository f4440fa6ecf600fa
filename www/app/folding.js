// On a phone the Playground folds away all but what drawing needs. The style sheet does the folding.
import { isPlayground } from "../player/states.js";
import { iconButton } from "../ui/buttons.js";
import { find } from "../ui/dom.js";

/** @param {import("./app.js").App} app */
export function addFolding({ playback }) {
  /** @param {boolean} isUnfolded */
  const show = (isUnfolded) => {
    document.body.classList.toggle("unfolded", isUnfolded);
    toggle.ariaExpanded = String(isUnfolded);
  };
  const toggle = iconButton("More controls", () => show(toggle.ariaExpanded !== "true"), "more");
  toggle.id = "fold";
  find("header").append(toggle);
  playback.on("load", () => show(false));
  playback.on("states", () => {
    toggle.hidden = !isPlayground(playback.states);
  });
}
