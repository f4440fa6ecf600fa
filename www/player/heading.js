// The run's title, rule and grid, in the header.
import { element, find, setText } from "../ui/dom.js";
import { aboutButton } from "./about.js";
import { showRunDetails } from "./run-details.js";

/** @import { Player } from "#engine" */
/** @import { Playback } from "./playback.js" */

/** A MAP would leave no room for the grid. */
const LONG_RULE = /^(.{30}).{7,}/u;
/** Of a B/S rule with its grid. */
const USUAL_LENGTH = 32;

/** @param {Playback} playback */
export function heading(playback) {
  const name = element("b");
  const grid = element("span", { class: "grid" });
  find("#heading").replaceChildren(name, aboutButton(playback), " ", grid);
  playback.on("frame", () => {
    setText(grid, describeGrid(playback.player));
    grid.classList.toggle("long", grid.textContent.length > USUAL_LENGTH);
    grid.title = playback.player.bounds ? "Rows × columns" : "";
  });

  const show = () => {
    const { title } = playback.player;
    setText(name, title);
    name.title = title;
    setText(grid, describeGrid(playback.player));
  };
  playback.on("load", show);
  if (!playback.grows) return;

  playback.on("edit", () => {
    if (playback.player.title !== name.title) document.title = `${playback.player.title} · Sandbox`;
    show();
  });
  // A short cut for the pointer. As a button it would take its name from the user's text.
  name.classList.add("renamable");
  name.addEventListener("click", () => showRunDetails(playback, "title"));
}

/** @param {Player} player */
function describeGrid(player) {
  const { rule, gridDescription } = player;
  if (rule) return `${rule.replace(LONG_RULE, "$1…")} · ${gridDescription}`;
  const size = `${player.rows} × ${player.cols}`;
  const { rulebookTitle, title } = player;
  return rulebookTitle && rulebookTitle !== title ? `${rulebookTitle} · ${size}` : size;
}
