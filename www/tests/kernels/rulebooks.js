// Random rulebooks, each as its lines and as a step that is worked out here, from the manual alone.

const RING = [
  "above-left",
  "above",
  "above-right",
  "left",
  "right",
  "below-left",
  "below",
  "below-right",
];
const OFFSETS = [-1, 0, 1].flatMap((dy) => [-1, 0, 1].map((dx) => [dx, dy])).toSpliced(4, 1);

/** For each place, the neighbours that it stands for under some dice. */
const PLACES = {
  ...Object.fromEntries(RING.map((name, way) => [name, () => [way]])),
  side: (dice) => [dice & 1 ? 4 : 3],
  "below-side": (dice) => [dice & 1 ? 7 : 5],
  "above-other-side": (dice) => [dice & 1 ? 0 : 2],
  around: (dice) => [(dice >> 1) & 7],
  any: () => [...RING.keys()],
};

function mix(value) {
  let x = Math.imul(value ^ (value >>> 16), 0x7feb352d);
  x = Math.imul(x ^ (x >>> 15), 0x846ca68b);
  return (x ^ (x >>> 16)) >>> 0;
}

function randomRule(roll, materials) {
  const names = Object.keys(PLACES);
  const tests = Array.from({ length: 1 + (roll(3) >> 1) }, () => ({
    place: names[roll(names.length)],
    not: roll(4) === 0,
    material: roll(2) * roll(materials),
  }));
  const swaps = tests[0].place !== "any" && roll(3) > 0;
  const [made, became] = [roll(materials), roll(materials)];
  return { tests, oneIn: [1, 1, 2, 9][roll(4)], reach: swaps && 1 + roll(8), made, became };
}

function lineOf({ tests, oneIn, reach, made, became }) {
  const words = tests.map((it) => `${it.place} is ${it.not ? "not " : ""}m${it.material}`);
  const action = reach ? `swap up to ${reach}` : `make m${made}, become m${became}`;
  return `${words.join(" and ")}, 1 in ${oneIn}: ${action}`;
}

function step(before, tick, book, alternates) {
  const rows = before.map((row) => [...row]);
  const written = new Set();
  const write = ([x, y], material) => {
    rows[y][x] = material;
    written.add(`${x} ${y}`);
  };
  const turn = (x, y) => {
    const dice = mix(mix(tick) + y * 65536 + x);
    const at = (way, far = 1) => [x + OFFSETS[way][0] * far, y + OFFSETS[way][1] * far];
    const passes = ({ not, material }, [x, y]) =>
      rows[y]?.[x] !== undefined && (rows[y][x] === material) !== not;
    const ways = (test) => PLACES[test.place](dice).filter((way) => passes(test, at(way)));
    const rule = book[rows[y][x]].find(
      ({ tests, oneIn }, index) =>
        tests.every((test) => ways(test).length > 0) && mix(dice + index + 1) * oneIn < 2 ** 32,
    );
    if (!rule) return;
    const targets = ways(rule.tests[0]);
    if (!rule.reach) {
      for (const way of targets) write(at(way), rule.made);
      return write([x, y], rule.became);
    }
    let far = 1;
    while (far < rule.reach && passes(rule.tests[0], at(targets[0], far + 1))) far++;
    const [other, own] = [at(targets[0], far), rows[y][x]];
    write([x, y], rows[other[1]][other[0]]);
    write(other, own);
  };
  for (let y = rows.length - 1; y >= 0; y--) {
    const columns = [...rows[y].keys()];
    if (alternates && (tick + y) % 2 === 1) columns.reverse();
    for (const x of columns) if (!written.has(`${x} ${y}`)) turn(x, y);
  }
  return rows;
}

/** As in the course, the first two materials have no rules. */
export function randomRulebook(roll) {
  const [materials, alternates] = [4 + roll(5), roll(2) === 1];
  const book = Array.from({ length: materials }, (_, material) =>
    Array.from({ length: material < 2 ? 0 : 1 + roll(5) }, () => randomRule(roll, materials)),
  );
  const lines = [
    "rulebook Random",
    `scan ${alternates ? "alternating" : "left-to-right"}`,
    ...book.flatMap((rules, number) => [`material m${number} ${number}`, ...rules.map(lineOf)]),
  ];
  return { lines, materials, step: (rows, tick) => step(rows, tick, book, alternates) };
}
