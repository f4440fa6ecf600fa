// The button and the key that show a world as text. The panel is fetched when it is first used.
import { iconButton } from "../ui/buttons.js";
import { once } from "./fetching.js";

/** @import { App } from "./app.js" */

/** @param {App} app */
export function addSourcePanel(app) {
  const source = once(async () => new (await import("./source/panel.js")).SourcePanel(app, opener));
  /** @param {"toggle" | "open"} verb */
  const use = (verb) =>
    app.notices.attempt("Could not show the source", () =>
      app.busy.during(async () => (await source())[verb]()),
    );
  const opener = iconButton("Source", () => use("toggle"), "source");
  opener.setAttribute("aria-pressed", "false");
  document.querySelector(".transport .camera")?.prepend(opener);
  app.keys.add("Files", "Show the world as text", { c: () => use("toggle") });
  app.playback.on("load", () => app.autosave.work.typing && use("open"));
}
