// The Rules button, and the ways to its panel, whose contents are fetched when it first opens.
import { button } from "../../ui/buttons.js";
import { element, find } from "../../ui/dom.js";
import { completeEngine } from "../engine.js";
import { notLoaded, once, opener } from "../fetching.js";

/** @import { App } from "../app.js" */
/** @import { RulesPanel } from "./panel.js" */

/**
 * Gives the action of the button.
 * @param {App} app
 */
export function addRulesButton(app) {
  const { playback, rules } = app;
  /** @type {RulesPanel | undefined} */
  let panel;
  /** @type {string | undefined} */
  let chosen;
  const load = once(async () => {
    const [parts] = await Promise.all([import("./panel.js").catch(notLoaded), completeEngine()]);
    panel = await parts.RulesPanel.make(app, node);
    return panel;
  });
  /** @param {(panel: RulesPanel) => unknown} use */
  const action = (use) => opener(app, "the rules", load, use);

  const toggle = action((panel) => panel.toggle(chosen));
  const node = button("", toggle, "rules");
  Object.assign(node, { id: "rules", ariaPressed: "false" });
  node.append(element("span", {}, "Rules"));
  find("#heading").after(node);
  playback.on("states", () => {
    node.hidden = playback.player.rulebook === undefined;
  });
  playback.on("load", () => {
    chosen = undefined;
    if (app.autosave.work.draft !== undefined) action((panel) => panel.open())();
  });

  rules.choose = (name) => {
    chosen = name;
    panel?.showMaterial(name);
  };
  // Rules take longer to write than anything does to draw, and Undo does not outlive a reload.
  app.editor.rescueRules = (text) => {
    app.autosave.noteDraft(app.autosave.work.draft ?? text);
    panel?.follow();
  };
  rules.show = (line) => action((panel) => panel.showLine(line))();
  rules.take = async (name, text) => (await load()).take(name, text);
  return toggle;
}
