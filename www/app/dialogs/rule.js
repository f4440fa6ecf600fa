// The dialog that changes a Life world's rule and grid, as one edit that can be undone.
import { maxSide } from "#engine";
import { showDialog } from "../../ui/dialog.js";
import { element, grouped } from "../../ui/dom.js";
import { numberField } from "../../ui/fields.js";
import { ruleField, topologyField } from "./rule-fields.js";

/** @import { Player } from "#engine" */
/** @import { App } from "../app.js" */

/** The least side offered for a grid around an unbounded pattern. */
const ROOMY = 64;

/** @param {App} app */
export function showRuleDialog({ playback, notices, editor }) {
  playback.pause();
  const { player } = playback;
  const rule = ruleField(player.rule ?? "", (grid) => {
    topology.set(grid.topology);
    rows.input.valueAsNumber = grid.rows;
    cols.input.valueAsNumber = grid.cols;
  });
  const topology = topologyField(player.topology);
  const rows = numberField("Rows", sideFor(player, player.rows), 1, maxSide());
  const cols = numberField("Columns", sideFor(player, player.cols), 1, maxSide());
  const size = element("fieldset", { class: "row" }, rows.label, cols.label);
  const form = element(
    "form",
    { class: "form", method: "dialog" },
    ...rule.roots,
    topology.root,
    size,
    element("small", {}, "Applies from this step on, and can be undone."),
    element("button", { class: "button main" }, "Apply"),
  );
  const showWhatApplies = () => {
    size.hidden = size.disabled = topology.value() === "unbounded";
  };
  showWhatApplies();
  form.addEventListener("input", showWhatApplies);

  form.addEventListener("submit", (event) => {
    event.preventDefault();
    dialog.close();
    const population = () => player.counts[0].count;
    const before = population();
    editor.change(() => {
      const ruled = player.changeRule(rule.value());
      return player.changeGrid(topology.value(), rows.value(), cols.value()) || ruled;
    }, "Could not change the rule or grid");
    const dropped = before - population();
    if (dropped > 0n) notices.showDone(`Cells outside the grid were dropped: ${grouped(dropped)}`);
  });
  const dialog = showDialog("Rule and grid", form);
  rule.input.focus();
  rule.input.select();
}

/**
 * The grid's own side or, if there is no grid, twice the pattern's.
 * @param {Player} player
 * @param {bigint} cells
 */
function sideFor({ bounds }, cells) {
  return bounds ? Number(cells) : Math.min(Math.max(2 * Number(cells), ROOMY), maxSide());
}
