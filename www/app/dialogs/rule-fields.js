// The fields for a Life world's rule and the shape of its grid.
import { namedRules, readRule } from "#engine";
import { element, setText } from "../../ui/dom.js";
import { choice } from "../../ui/fields.js";

/** @import { Grid, Topology } from "#engine" */

/** @type {Topology[]} */
const TOPOLOGIES = ["plane", "torus", "unbounded"];

/**
 * A rule, typed in any spelling or picked from the well-known ones. A bad one holds its form back.
 * @param {string} rule
 * @param {(grid: Grid) => void} onGrid called when the text names a grid too, as Golly's does
 */
export function ruleField(rule, onGrid) {
  const input = element("input", {
    value: rule,
    required: "",
    autocomplete: "off",
    autocapitalize: "off",
    spellcheck: "false",
    "aria-describedby": "rule-reading",
  });
  const other = Object.assign(new Option("Other", ""), { disabled: true });
  const known = namedRules().map(({ rule, name }) => new Option(name, rule));
  const list = element("select", { "aria-label": "Well-known" }, ...known, other);
  const reading = element("small", { id: "rule-reading", "aria-live": "polite" });

  const check = () => {
    let fault = "";
    try {
      const { rule, name, grid } = readRule(input.value);
      if (grid) onGrid(grid);
      list.value = name ? rule : "";
      setText(reading, inWords(rule));
    } catch (error) {
      fault = error instanceof Error ? error.message : String(error);
      list.value = "";
      setText(reading, input.value.trim() ? fault : "Such as B36/S23, 23/36 or HighLife.");
    }
    input.setCustomValidity(fault);
    reading.classList.toggle("fault", fault !== "" && input.value.trim() !== "");
  };
  input.addEventListener("input", check);
  list.addEventListener("input", () => {
    input.value = list.value;
    check();
  });
  check();
  const row = element("div", { class: "row" }, element("label", {}, "Rule", input), list);
  return { roots: [row, reading], input, value: () => readRule(input.value).rule };
}

/** @param {Topology} topology */
export function topologyField(topology) {
  const names = TOPOLOGIES.map((name) => name[0].toUpperCase() + name.slice(1));
  const { root, index, choose } = choice("Grid", names);
  /** @param {Topology} chosen */
  const set = (chosen) => choose(TOPOLOGIES.indexOf(chosen));
  set(topology);
  return { root, set, value: () => TOPOLOGIES[index()] };
}

/** @param {string} rule in the form `B3/S23` */
function inWords(rule) {
  const either = new Intl.ListFormat("en-GB", { type: "disjunction" });
  const [birth, survival] = rule.split("/").map((half) => either.format([...half.slice(1)]));
  const born = birth ? `Born with ${birth} live neighbours` : "Never born";
  return `${born}; ${survival ? `survives with ${survival}` : "never survives"}.`;
}
