// The fields for a Life world's rule and grid. What cannot be run holds their form back.
import { ruleFamilies } from "#engine";
import { element, setText } from "../../ui/dom.js";
import { choice } from "../../ui/fields.js";
import { runJob } from "../jobs.js";

/** @import { Grid, Rule } from "#engine" */
/** @import { App } from "../app.js" */
/** @typedef {{ rows(): number, cols(): number, set(size: { rows: number, cols: number }): void }} Size */

const USUAL_SHAPES = ["plane", "torus", "unbounded"];
/** Golly's suffix for each, of `w` columns and `h` rows. */
const OTHER_SHAPES = {
  "Klein bottle": "Kw*,h",
  "cross-surface": "Cw,h",
  sphere: "Sh",
  "shifted torus": "Tw+1,h",
  tube: "T0,h",
  strip: "P0,h",
};

/** @param {string} name */
const capitalized = (name) => name[0].toUpperCase() + name.slice(1);

/**
 * @param {Pick<App, "playback" | "tables">} app whose run, or opened files, may have a table that is named
 * @param {Size} size the fields for the sides of a plane or a torus
 * @param {{ rule: string, grid?: Grid }} first by default on a plane
 */
export function ruleFields({ playback, tables }, size, first) {
  const rule = typedOrPicked("Rule", "Well-known", ruleFamilies().map(familyOptions));
  const shapes = Object.keys(OTHER_SHAPES).map((name) => new Option(capitalized(name), name));
  const other = typedOrPicked("Grid, as in Golly", "Shape", shapes);
  const others = element("fieldset", { class: "group" }, ...other.roots);
  const usual = choice("Grid", [...USUAL_SHAPES.map(capitalized), "Other"]);
  const shape = () => USUAL_SHAPES[usual.index()] ?? "other";
  const suffix = () =>
    shape() === "other" ? other.input.value.replace(/^\s*:/, "") : usualSuffix(shape(), size);

  /** @param {Grid} grid */
  const showGrid = (grid) => {
    const index = USUAL_SHAPES.indexOf(grid.shape);
    usual.choose(index < 0 ? USUAL_SHAPES.length : index);
    if (index < 0) other.input.value = grid.suffix;
    size.set({ rows: grid.rows || size.rows(), cols: grid.cols || size.cols() });
  };
  const fillInShape = () => {
    const form = Object.entries(OTHER_SHAPES).find(([name]) => name === other.list.value)?.[1];
    other.input.value = (form ?? "").replace("w", `${size.cols()}`).replace("h", `${size.rows()}`);
  };

  /** @type {Map<Blob, string | undefined>} the opened files that have been named, once they are read */
  const texts = new Map();
  /** @param {string} text */
  const readRule = (text) => {
    const table = tables.atHand.get(text.split(":")[0].trim().toLowerCase());
    if (table instanceof Blob && !texts.has(table)) {
      texts.set(table, undefined);
      runJob("textOf", table).then((read) => {
        texts.set(table, read);
        rule.input.dispatchEvent(new Event("input", { bubbles: true }));
      }, rule.refuse);
    }
    return playback.player.readRule(text, table instanceof Blob ? texts.get(table) : table);
  };

  /** @type {Rule | undefined} */
  let read;
  /** @param {Event} [event] */
  const check = (event) => {
    if (event?.target === rule.list) rule.input.value = rule.list.value;
    if (event?.target === other.list) fillInShape();
    read = rule.check("Such as B36/S23, B2-a/S12, 345/2/4 or HighLife.", () => {
      const typed = readRule(rule.input.value);
      if (typed.grid && event?.target === rule.input) showGrid(typed.grid);
      return { ...typed, picked: typed.rule, words: inWords(typed, rule.input.value) };
    });
    others.hidden = others.disabled = shape() !== "other";
    if (!others.hidden && !other.input.value && event?.target !== other.input) {
      other.list.selectedIndex = 0;
      fillInShape();
    }
    // A rule with a range needs room, so the two are read together.
    const readBoth = () => readRule(`${read?.rule ?? "Life"}:${suffix()}`);
    if (others.hidden) {
      const isSized = [size.rows(), size.cols()].every(
        (side) => Number.isInteger(side) && side > 0,
      );
      if (read && isSized) rule.checkAlso(readBoth);
    } else {
      other.check("Such as K40*,30 or T40+5,30.", () => {
        const { grid } = readBoth();
        return { picked: grid?.shape ?? "", words: grid?.description ?? "" };
      });
    }
  };
  rule.input.value = first.rule;
  if (first.grid) showGrid(first.grid);
  return {
    roots: [...rule.roots, usual.root, others],
    input: rule.input,
    /** To be told of all input to the form. */
    check,
    shape,
    value: () => ({ rule: read?.rule ?? "", table: read?.table, suffix: suffix() }),
  };
}

/**
 * @param {string} shape
 * @param {Size} size
 */
function usualSuffix(shape, size) {
  return shape === "unbounded" ? "" : `${shape[0].toUpperCase()}${size.cols()},${size.rows()}`;
}

/** @param {import("#engine").Family} family */
function familyOptions({ name, rules }) {
  return element("optgroup", { label: name }, ...rules.map((it) => new Option(it.name, it.rule)));
}

/**
 * @param {Rule} read
 * @param {string} typed
 */
function inWords({ rule, description }, typed) {
  return typed.split(":")[0].trim() === rule ? description : `${rule} · ${description}`;
}

/**
 * A text field, a list from which to fill it in, and a line that says how it has been read.
 * @param {string} name
 * @param {string} listName
 * @param {HTMLElement[]} options
 */
function typedOrPicked(name, listName, options) {
  const id = `${listName.toLowerCase()}-reading`;
  const input = element("input", {
    required: "",
    autocomplete: "off",
    autocapitalize: "off",
    spellcheck: "false",
    "aria-describedby": id,
  });
  const none = Object.assign(new Option("Other", ""), { disabled: true });
  const list = element("select", { "aria-label": listName }, ...options, none);
  const reading = element("small", { id, class: "reading", "aria-live": "polite" });
  /** @type {(words: string, isFault: boolean) => void} */
  const say = (words, isFault) => {
    setText(reading, words);
    reading.classList.toggle("fault", isFault);
    input.setCustomValidity(isFault ? words : "");
  };
  /** @param {unknown} error */
  const refuse = (error) => say(error instanceof Error ? error.message : String(error), true);
  return {
    roots: [element("div", { class: "row" }, element("label", {}, name, input), list), reading],
    input,
    list,
    refuse,
    /**
     * @template {{ picked: string, words: string }} Read
     * @param {string} hint for while it is empty
     * @param {() => Read} read throws the fault
     */
    check(hint, read) {
      list.value = "";
      try {
        const outcome = read();
        list.value = outcome.picked;
        if (list.selectedIndex < 0) list.value = "";
        say(outcome.words, false);
        return outcome;
      } catch (error) {
        refuse(error);
      } finally {
        if (!input.value.trim()) {
          say(hint, false);
          input.setCustomValidity(hint);
        }
      }
    },
    /** @param {() => unknown} read throws any further fault */
    checkAlso(read) {
      try {
        read();
      } catch (error) {
        refuse(error);
      }
    },
  };
}
