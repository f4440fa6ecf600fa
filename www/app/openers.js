// The buttons and keys for Worlds, New, testing, the rule and Source.
// What they show is fetched on demand.
import { isPlayground } from "../player/states.js";
import { button, iconButton } from "../ui/buttons.js";
import { find } from "../ui/dom.js";
import { completeEngine } from "./engine.js";
import { atFirstUse, notLoaded, opener as openerOf } from "./fetching.js";
import { addRulesButton } from "./rules/button.js";
import { addTester } from "./testing/opener.js";

/** @import { App } from "./app.js" */
/** @typedef {typeof import("./dialogs/index.js")} Dialogs */

const loadDialogs = () => import("./dialogs/index.js").catch(notLoaded);

/** @param {App} app */
export function addOpeners(app) {
  const { actions, keys, playback } = app;
  atFirstUse(loadDialogs);

  const showWorlds = opener(app, "the worlds", (dialogs) => dialogs.showWorlds(app));
  actions.prepend(button("Worlds", showWorlds, "worlds"));
  keys.add("Files", "Browse the worlds", { w: showWorlds });

  // The form reads Life's rules over any run.
  const loadForm = async () => (await Promise.all([loadDialogs(), completeEngine()]))[0];
  const showNew = openerOf(app, "the form", loadForm, (dialogs) => dialogs.showNewWorld(app));
  find("#open").before(button("New", showNew, "add"));
  keys.add("Files", "Make a new world", { n: showNew });

  const showPlayground = opener(app, "the Playground", (dialogs) => dialogs.openPlayground(app));
  keys.add("Files", "Open a blank Playground", { "Shift+p": showPlayground });
  offerOnFirstScreen(app, button("Try the Playground", showPlayground, "flame"));

  addTester(app);
  const testing = app.tester.offer();
  testing.classList.add("testing");
  offerOnFirstScreen(app, testing);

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
  const toggleRules = addRulesButton(app);
  keys.add("Draw", "Change the rules, or Life's grid", {
    "Shift+r": () => (hasRules() ? openRule() : toggleRules()),
  });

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
 * Puts a button on the stage until the first world is changed or replaced.
 * @param {App} app
 * @param {HTMLElement} offer
 */
function offerOnFirstScreen({ playback }, offer) {
  const first = playback.player;
  offer.classList.add("offer");
  find("#stage").append(offer);
  playback.on("edit", () => offer.remove());
  playback.on("load", () => {
    if (playback.player !== first || isPlayground(playback.states)) offer.remove();
  });
}

/**
 * @param {App} app
 * @param {string} what
 * @param {(dialogs: Dialogs) => unknown} show
 */
function opener(app, what, show) {
  return openerOf(app, what, loadDialogs, show);
}
