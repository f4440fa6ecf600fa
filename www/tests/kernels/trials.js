// Random worlds. Each is a recording, with its first frame and the plain step that it must follow.
import { readFileSync } from "node:fs";
import { families, stepOnTorus } from "./families.js";
import { EMPTY, SAND, stepLife, stepSand, WALL, WATER } from "./plain.js";
import { randomRulebook } from "./rulebooks.js";

/** Widths on both sides of a word, a vector and several vectors, with heights of every sort. */
const SIZES = [
  [1, 9],
  [2, 2],
  [3, 1],
  [63, 17],
  [64, 70],
  [65, 3],
  [127, 16],
  [128, 33],
  [129, 65],
  [191, 2],
  [193, 9],
  [255, 8],
  [256, 17],
  [257, 31],
  [511, 7],
  [512, 5],
  [513, 18],
  [4161, 9],
];
/** Between them, each count of neighbours from 1 to 8 both does and does not give life. */
const RULES = ["B3/S23", "B36/S23", "B3678/S34678", "B2/S", "B1357/S02468", "B2458/S1357"];
/** The frames that are compared. The gaps let the kernels take several steps at once. */
export const STEPS = [1, 2, 5, 21, 40];
const DIGITS = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789-_";

function dice(seed) {
  return (sides) => {
    seed = (seed * 48271) % 2147483647;
    return (seed >> 8) % sides;
  };
}

const grid = (width, height, cell) =>
  Array.from({ length: height }, (_, y) => Array.from({ length: width }, (_, x) => cell(x, y)));

const recording = (...lines) => ["sandbox recording 1", ...lines, "end 600", "eof\n"].join("\n");

function cellsLine(rows, bits) {
  const digits = rows.flatMap((row) =>
    Array.from({ length: Math.ceil((row.length * bits) / 6) }, (_, group) => {
      const cells = row.slice((group * 6) / bits, ((group + 1) * 6) / bits);
      return DIGITS[cells.reduceRight((digit, state) => (digit << bits) | state, 0)];
    }),
  );
  return `cells ${digits.join("")}`;
}

function* sand() {
  const roll = dice(1);
  const mixes = {
    busy: [EMPTY, EMPTY, EMPTY, EMPTY, WALL, SAND, SAND, WATER, WATER],
    // Long rows of water shift as one, across words.
    flooded: [EMPTY, SAND, ...Array(40).fill(WATER)],
    sparse: [WALL, SAND, WATER, ...Array(60).fill(EMPTY)],
  };
  for (const [width, height] of SIZES) {
    for (const [mixture, mix] of Object.entries(mixes)) {
      const rows = grid(width, height, () => mix[roll(mix.length)]);
      const columns = [0, 63, 64, 127, 128, width - 1, width - 1, roll(width)];
      const emitters = columns
        .filter((x) => x < width)
        .map((x) => ({ x, y: roll(Math.ceil(height / 2)), state: SAND + roll(2) }));
      const taps = emitters.map(({ x, y, state }) => `emitter ${x} ${y} ${state}`);
      const text = recording(`world sand ${width} ${height}`, cellsLine(rows, 2), ...taps);
      const step = (rows) => stepSand(rows, emitters);
      yield { name: `${mixture}, ${width} by ${height}`, text, rows, step };
    }
  }
}

function* boundedLife(wraps) {
  const roll = dice(2);
  for (const [width, height] of SIZES) {
    for (const rule of RULES) {
      const rows = grid(width, height, () => roll(2));
      const world = `world life ${width} ${height}${wraps ? " torus" : ""}`;
      const text = recording(world, `rule ${rule}`, cellsLine(rows, 1));
      const step = (rows) => stepLife(rows, rule, wraps);
      yield { name: `${rule}, ${width} by ${height}`, text, rows, step };
    }
  }
}

function* unboundedLife() {
  const roll = dice(3);
  // Nothing travels faster than a cell a step, so the plain grid's edge is never felt.
  const margin = STEPS.at(-1) + 1;
  const soups = [
    { width: 9, height: 7, corner: [-65n, -64n] },
    { width: 65, height: 33, corner: [-93n, 2n] },
    // Far past what a 32-bit address or a float could hold.
    { width: 129, height: 17, corner: [2n ** 59n - 120n, -(2n ** 40n) - 70n] },
  ];
  for (const { width, height, corner } of soups) {
    for (const rule of RULES) {
      const runs = [];
      const rows = grid(width + 2 * margin, height + 2 * margin, (x, y) => {
        const isInside = x >= margin && x < margin + width && y >= margin && y < margin + height;
        if (!isInside || roll(2) === 0) return 0;
        runs.push(`${corner[0] + BigInt(x)} ${corner[1] + BigInt(y)} 1 1`);
        return 1;
      });
      const start = ["world life unbounded", `rule ${rule}`, "tree 0 0"];
      const text = recording(...start, `edit 0 cells ${runs.join(" ")}`);
      const step = (rows) => stepLife(rows, rule, false);
      yield { name: `${rule}, ${width} by ${height}`, text, rows, step, corner };
    }
  }
}

function* otherFamilies() {
  const roll = dice(5);
  for (const { rule, states, bits, range = 1, isCounted = Boolean, next } of families(roll)) {
    const [cell, step] = [() => states[roll(states.length)], (rows) => stepOnTorus(rows, next)];
    const lines = [`rule ${rule}`];
    if (rule === "WireWorld") {
      const table = readFileSync(`crates/core/tables/${rule}.rule`, "utf8").trimEnd().split("\n");
      lines.push(...table.map((line) => `table "${line}"`));
    }
    for (const [width, height] of SIZES.slice(3, -1).filter(([, height]) => height >= 2 * range)) {
      const rows = grid(width, height, cell);
      const text = recording(`world life on T${width},${height}`, ...lines, cellsLine(rows, bits));
      yield { name: `${rule}, ${width} by ${height}`, text, rows, step, isCounted };
    }

    const [side, margin, runs] = [40, range * STEPS.at(-1) + 1, []];
    const rows = grid(side + 2 * margin, side + 2 * margin, (x, y) => {
      const state = Math.min(x, y) >= margin && Math.max(x, y) < margin + side ? cell() : 0;
      if (state) runs.push(`${x} ${y} 1 ${state}`);
      return state;
    });
    const start = ["world life unbounded", ...lines, "tree 0 0"];
    const text = recording(...start, `edit 0 cells ${runs.join(" ")}`);
    yield { name: `${rule}, unbounded`, text, rows, step, isCounted };
  }
}

function* rulebooks() {
  const roll = dice(4);
  for (const [width, height] of [...SIZES, ...SIZES]) {
    const { lines, materials, step } = randomRulebook(roll);
    const rows = grid(width, height, () => roll(2) * roll(materials));
    const rules = lines.map((line) => `rules "${line}"`);
    const text = recording(`world materials ${width} ${height} 0`, ...rules, cellsLine(rows, 6));
    yield { name: `${lines.join("; ")}, ${width} by ${height}`, text, rows, step };
  }
}

export const TRIALS = {
  "sand with emitters": sand,
  "a random rulebook": rulebooks,
  "Life on a plane": () => boundedLife(false),
  "Life on a torus": () => boundedLife(true),
  "unbounded Life": unboundedLife,
  "Life of other families": otherFamilies,
};
