// The buttons and keys for Worlds, New, the rule and Source. What they show is fetched on demand.
import { button, iconButton } from "../ui/buttons.js";
import { find } from "../ui/dom.js";
import { atFirstUse } from "./fetching.js";

/** @import { App } from "./app.js" */
/** @typedef {typeof import("./dialogs/index.js")} Dialogs */

const loadDialogs = () =>
  import("./dialogs/index.js").catch(() => {
    throw new Error("Part of the page did not load. Reload to try again.");
  });

/** @param {App} app */
export function addOpeners(app) {
  const { actions, keys, playback } = app;
  atFirstUse(loadDialogs);

  const showWorlds = opener(app, "the worlds", (dialogs) => dialogs.showWorlds(app));
  actions.prepend(button("Worlds", showWorlds, "worlds"));
  keys.add("Files", "Browse the worlds", { w: showWorlds });

  const showNew = opener(app, "the form", (dialogs) => dialogs.showNewWorld(app));
  find("#open").before(button("New", showNew, "add"));
  keys.add("Files", "Make a new world", { n: showNew });

  const hasRules = () => playback.player.hasChoiceOfRules;
  const openRule = opener(app, "the rule", (dialogs) => hasRules() && dialogs.showRuleDialog(app));
  const showRule = () => hasRules() && openRule();
  const ruleButton = iconButton("Rule and grid", showRule, "more");
  const summary = find("#heading .grid");
  summary.after(ruleButton);
  summary.addEventListener("click", showRule);
  playback.on("run", () => {
    ruleButton.hidden = !hasRules();
    summary.classList.toggle("renamable", hasRules());
  });
  keys.add("Draw", "Change Life's rule or grid", { "Shift+r": showRule });

  /** @type {InstanceType<Dialogs["SourcePanel"]> | undefined} */
  let source;
  /** @param {"toggle" | "open"} verb */
  const sourceOpener = (verb) =>
    opener(app, "the source", ({ SourcePanel }) => {
      source ??= new SourcePanel(app, sourceButton);
      return source[verb]();
    });
  const [toggleSource, openSource] = [sourceOpener("toggle"), sourceOpener("open")];
  const sourceButton = iconButton("Source", toggleSource, "source");
  sourceButton.setAttribute("aria-pressed", "false");
  find(".transport .camera").prepend(sourceButton);
  keys.add("Files", "Show the world as text", { c: toggleSource });
  playback.on("load", () => app.autosave.work.typing && openSource());
}

/**
 * An action that shows its progress on a slow host, and takes no second press meanwhile.
 * @param {App} app
 * @param {string} what
 * @param {(dialogs: Dialogs) => unknown} show
 */
function opener({ notices, busy }, what, show) {
  let waiting = false;
  const fetchAndShow = async () => {
    const dialogs = await notices.waitFor(`Fetching ${what}`, loadDialogs());
    if (dialogs) await show(dialogs);
  };
  return async () => {
    if (waiting) return;
    waiting = true;
    await notices.attempt(`Could not show ${what}`, () => busy.during(fetchAndShow));
    waiting = false;
  };
}
