// Life's other families, a rule for each kernel, as docs/families.md states them.

const DIGITS = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";

/** How many cells within `range` of a cell, itself included, pass a test. */
function count(at, range, passes) {
  let sum = 0;
  for (let y = -range; y <= range; y++) {
    for (let x = -range; x <= range; x++) sum += passes(at(x, y)) ? 1 : 0;
  }
  return sum;
}

function randomMap(roll) {
  const bits = Array.from({ length: 516 }, (_, nine) => (nine > 0 && nine < 512 ? roll(2) : 0));
  const digit = (_, index) =>
    DIGITS[Number.parseInt(bits.slice(6 * index, 6 * index + 6).join(""), 2)];
  const next = (at) => {
    let nine = 0;
    for (const y of [-1, 0, 1]) for (const x of [-1, 0, 1]) nine = 2 * nine + at(x, y);
    return bits[nine];
  };
  return {
    rule: `MAP${Array.from({ length: 86 }, digit).join("")}`,
    states: [0, 1],
    bits: 1,
    next,
  };
}

const STAR_WARS = {
  rule: "345/2/4",
  states: [0, 0, 1, 1, 2, 3],
  bits: 2,
  next(at) {
    const [own, alive] = [at(0, 0), count(at, 1, (state) => state === 1)];
    if (own === 0) return alive === 2 ? 1 : 0;
    return own === 1 && alive >= 4 && alive <= 6 ? 1 : (own + 1) % 4;
  },
};

const RANGE_TWO = {
  rule: "R2,C0,M1,S7..12,B7..9,NM",
  states: [0, 0, 1],
  bits: 1,
  range: 2,
  next(at) {
    const alive = count(at, 2, (state) => state === 1);
    return Number(alive >= 7 && alive <= (at(0, 0) ? 12 : 9));
  },
};

const HISTORY = {
  rule: "LifeHistory",
  states: [...Array(12).fill([0, 1]).flat(), 2, 3, 4, 5, 6],
  bits: 3,
  isCounted: (state) => state % 2 === 1,
  next(at) {
    const [own, alive] = [at(0, 0), count(at, 1, (state) => state % 2 === 1)];
    if (own % 2 === 0) return alive === 3 ? { 0: 1, 2: 1, 4: 3, 6: 6 }[own] : own;
    const survives = (alive === 3 || alive === 4) && count(at, 1, (state) => state === 6) === 0;
    return survives ? own : { 1: 2, 3: 4, 5: 4 }[own];
  },
};

const WIRE_WORLD = {
  rule: "WireWorld",
  states: [0, 0, 1, 2, 3, 3, 3, 3],
  bits: 2,
  next(at) {
    const heads = count(at, 1, (state) => state === 1);
    return [0, 2, 3, heads === 1 || heads === 2 ? 1 : 3][at(0, 0)];
  },
};

/** `states` are to be drawn from, and a recording has `bits` for a cell. */
export const families = (roll) => [randomMap(roll), STAR_WARS, RANGE_TWO, HISTORY, WIRE_WORLD];

export function stepOnTorus(rows, next) {
  const [height, width] = [rows.length, rows[0].length];
  const around = (x, y) => (right, down) =>
    rows[(y + down + height) % height][(x + right + width) % width];
  return rows.map((row, y) => row.map((_, x) => next(around(x, y))));
}
