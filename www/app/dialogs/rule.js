// The dialog that changes a Life world's rule and grid, as one edit that can be undone.
import { maxSide } from "#engine";
import { showDialog } from "../../ui/dialog.js";
import { element, grouped } from "../../ui/dom.js";
import { numberField } from "../../ui/fields.js";
import { ruleFields } from "./rule-fields.js";

/** @import { Player } from "#engine" */
/** @import { App } from "../app.js" */

/** The least side offered for a grid around an unbounded pattern. */
const ROOMY = 64;

/** @param {App} app */
export function showRuleDialog({ playback, notices, editor, tables }) {
  playback.pause();
  const { player } = playback;
  const rows = numberField("Rows", sideFor(player, player.rows), 1, maxSide());
  const cols = numberField("Columns", sideFor(player, player.cols), 1, maxSide());
  const size = element("fieldset", { class: "row" }, rows.label, cols.label);
  /** @param {{ rows: number, cols: number }} sides */
  const set = (sides) => {
    rows.input.valueAsNumber = sides.rows;
    cols.input.valueAsNumber = sides.cols;
  };
  const first = { rule: player.rule ?? "", grid: player.lifeGrid };
  const laws = ruleFields({ playback, tables }, { rows: rows.value, cols: cols.value, set }, first);
  const form = element(
    "form",
    { class: "form", method: "dialog" },
    ...laws.roots,
    size,
    element("small", {}, "Applies from this step on, and can be undone."),
    element("button", { class: "button main" }, "Apply"),
  );
  /** @param {Event} [event] */
  const showWhatApplies = (event) => {
    laws.check(event);
    size.hidden = size.disabled = !["plane", "torus"].includes(laws.shape());
  };
  showWhatApplies();
  form.addEventListener("input", showWhatApplies);

  form.addEventListener("submit", (event) => {
    event.preventDefault();
    dialog.close();
    const { rule, table, suffix } = laws.value();
    let dropped = 0n;
    editor.change((player) => {
      const isRuled = player.changeRule(table ?? rule);
      const before = population(player);
      const isMoved = player.changeGrid(suffix);
      dropped = before - population(player);
      return isRuled || isMoved;
    }, "Could not change the rule or grid");
    if (dropped === 0n) return;
    const said = `Cells outside the grid were dropped: ${grouped(dropped)}`;
    notices.showDone(editor.replaced ? `${said}. ${editor.replaced}` : said);
  });
  const dialog = showDialog("Rule and grid", form);
  laws.input.focus();
  laws.input.select();
}

/** @param {Player} player */
function population({ counts }) {
  return counts.reduce((sum, { count }) => sum + count, 0n);
}

/**
 * The grid's own side or, if there is no grid, twice the pattern's.
 * @param {Player} player
 * @param {bigint} cells
 */
function sideFor({ bounds }, cells) {
  return bounds ? Number(cells) : Math.min(Math.max(2 * Number(cells), ROOMY), maxSide());
}
