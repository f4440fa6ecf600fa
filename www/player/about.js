// What a pattern's file says of it: its name, its author and its comments.
import { iconButton } from "../ui/buttons.js";
import { showDialog } from "../ui/dialog.js";
import { element, grouped } from "../ui/dom.js";

/** @import { Player } from "#engine" */
/** @import { Playback } from "./playback.js" */

const TITLE = "About this pattern";

/** @param {Playback} playback */
export function aboutButton(playback) {
  const opener = iconButton(TITLE, () => showDialog(TITLE, about(playback.player)), "about");
  playback.on("run", () => {
    opener.hidden = !playback.player.author && !playback.player.comments;
  });
  return opener;
}

/** @param {Player} player */
function about({ title, author, generation, comments }) {
  const facts = Object.entries({ Name: title, Author: author, Generation: grouped(generation) })
    .filter(([, value]) => value)
    .flatMap(([name, value]) => [element("dt", {}, name), element("dd", {}, value)]);
  return element(
    "div",
    { class: "form about-pattern", tabindex: "0" },
    element("dl", {}, ...facts),
    comments && element("p", {}, comments),
  );
}
