// The dialog that makes a world: sand, Life or a Playground, of any size, blank or filled from a seed.
import { maxSide } from "#engine";
import { iconButton } from "../../ui/buttons.js";
import { showDialog } from "../../ui/dialog.js";
import { element } from "../../ui/dom.js";
import { choice, numberField } from "../../ui/fields.js";
import { runJob } from "../jobs.js";
import { playerOf } from "../reading.js";
import { ruleFields } from "./rule-fields.js";

/** @import { Task } from "../../player/task.js" */
/** @import { App } from "../app.js" */

/**
 * @typedef {object} Kind
 * @property {string} name
 * @property {Record<string, number>} shares what a random fill is made of, and its usual percentage
 * @property {"newSand" | "newLife" | "newUnder"} job
 */

/** @type {Kind[]} */
const KINDS = [
  {
    name: "Sand",
    shares: { Wall: 2, Sand: 20, Water: 20 },
    job: "newSand",
  },
  {
    name: "Life",
    shares: { Alive: 35 },
    job: "newLife",
  },
  { name: "Playground", shares: {}, job: "newUnder" },
];
const SIZES = [
  { name: "Tiny", rows: 16, cols: 24 },
  { name: "Small", rows: 64, cols: 128 },
  { name: "Medium", rows: 256, cols: 384 },
  { name: "Large", rows: 1024, cols: 1536 },
];
const LAST_SEED = 2 ** 32 - 1;

/**
 * The form outlives its dialog, so that the next world starts from the last one's settings.
 * @type {HTMLFormElement | undefined}
 */
let lastForm;

/** @param {App} app */
export function showNewWorld(app) {
  lastForm ??= newWorldForm(app);
  showDialog("New world", lastForm);
  lastForm.querySelector("input:checked")?.closest("input")?.focus();
}

/** @param {App} app */
function newWorldForm(app) {
  const kind = choice(
    "Kind",
    KINDS.map(({ name }) => name),
  );
  const size = sizeFields();
  const rule = ruleFields(app, size, { rule: "B3/S23" });
  const laws = element("fieldset", { class: "group" }, ...rule.roots);
  const sizing = element("fieldset", { class: "group" }, ...size.roots);
  const fill = choice("Fill", ["Blank", "Random"]);
  const mixes = KINDS.map(({ shares }) => shareFields(shares));
  const seed = numberField("Seed", 1, 0, LAST_SEED);
  const shuffle = () => {
    seed.input.valueAsNumber = Math.floor(Math.random() * 1e6);
  };
  const seedRow = element("fieldset", { class: "row" }, seed.label);
  seedRow.append(iconButton("Shuffle", shuffle, "dice"));
  const form = element(
    "form",
    { class: "form new-world", method: "dialog" },
    kind.root,
    laws,
    sizing,
    fill.root,
    ...mixes.map(({ root }) => root),
    seedRow,
    element("button", { class: "button main" }, "Create"),
  );

  const canFill = () => mixes[kind.index()].values().length > 0;
  const isRandom = () => canFill() && fill.index() === 1;
  /** @param {Event} [event] */
  const showWhatApplies = (event) => {
    rule.check(event);
    // A disabled field is not validated, so a hidden one cannot hold the form back.
    for (const [index, { root }] of mixes.entries()) {
      root.hidden = root.disabled = !isRandom() || index !== kind.index();
    }
    fill.root.hidden = !canFill();
    seedRow.hidden = seedRow.disabled = !isRandom();
    laws.hidden = laws.disabled = KINDS[kind.index()].name !== "Life";
    // An unbounded world's size is that of its random patch.
    const isEndless = !laws.hidden && rule.shape() === "unbounded";
    const isSizedElsewhere = !laws.hidden && rule.shape() === "other";
    sizing.hidden = sizing.disabled = isSizedElsewhere || (isEndless && !isRandom());
  };
  showWhatApplies();
  form.addEventListener("input", showWhatApplies);
  form.addEventListener("submit", async (event) => {
    event.preventDefault();
    form.closest("dialog")?.close();
    const { name, job } = KINDS[kind.index()];
    const shares = mixes[kind.index()].values().map((share) => (isRandom() ? share : 0));
    const title = isRandom() ? `${name} from seed ${seed.value()}` : `Blank ${name} world`;
    const { rows, cols } = sizing.disabled ? SIZES[1] : { rows: size.rows(), cols: size.cols() };
    const order = { rows, cols, shares, seed: seed.value(), ...rule.value() };
    /** @param {Task} task */
    const made = async (task) => playerOf(await runJob(job, order, task), title, task);
    if (await app.open(title, made)) app.view.canvas.focus();
  });
  return form;
}

function sizeFields() {
  const usual = SIZES[1];
  const rows = numberField("Rows", usual.rows, 1, maxSide());
  const cols = numberField("Columns", usual.cols, 1, maxSide());
  const presets = choice(
    "Size",
    SIZES.map(({ name }) => name),
  );
  const sides = element("div", { class: "row" }, rows.label, cols.label);
  const matchPreset = () =>
    presets.choose(
      SIZES.findIndex((size) => size.rows === rows.value() && size.cols === cols.value()),
    );
  matchPreset();
  sides.addEventListener("input", matchPreset);
  /** @param {{ rows: number, cols: number }} size */
  const set = (size) => {
    rows.input.valueAsNumber = size.rows;
    cols.input.valueAsNumber = size.cols;
    matchPreset();
  };
  presets.root.addEventListener("input", () => set(SIZES[presets.index()]));
  return { roots: [presets.root, sides], rows: rows.value, cols: cols.value, set };
}

/** @param {Kind["shares"]} usual */
function shareFields(usual) {
  const fields = Object.entries(usual).map(([name, n]) => numberField(`${name} %`, n, 0, 100));
  const root = element("fieldset", { class: "row" }, ...fields.map(({ label }) => label));
  const values = () => fields.map(({ value }) => value());
  root.addEventListener("input", () => {
    const total = values().reduce((sum, share) => sum + share);
    fields[0].input.setCustomValidity(total > 100 ? `The shares add up to ${total}%.` : "");
  });
  return { root, values };
}
