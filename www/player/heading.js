// The run's title and size, in the header.
import { element, find, setText } from "../ui/dom.js";
import { showRunDetails } from "./run-details.js";

/** @import { Playback } from "./playback.js" */

/** @param {Playback} playback */
export function heading(playback) {
  const name = element("b");
  const size = element("span", { title: "Rows × columns" });
  find("#heading").replaceChildren(name, " ", size);

  const show = () => {
    const { title, rows, cols } = playback.player;
    setText(name, title);
    name.title = title;
    setText(size, `${rows} × ${cols}`);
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
