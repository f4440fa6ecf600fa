// A soup and a structured pattern in each family of Life rules beyond B/S, beside Golly.
import { readFileSync, writeFileSync } from "node:fs";
import { basename, join } from "node:path";
import { golly, scratchCopy } from "./bgolly.mjs";
import { SCRATCH } from "./hosts.mjs";
import { beside } from "./races.mjs";

/** @import { Host } from "./hosts.mjs" */

const SOUP_STEPS = 1000;
const TWO_STATE = ["QuickLife", "HashLife"];

/**
 * A soup is a rule, a side, and the RLE tags among which each cell is drawn. A pattern is a file,
 * its steps, and a rule to put in place of its own.
 * @type {{ algorithms: string[], soup: [string, number, string], pattern: [string, number, string?] }[]}
 */
const FAMILIES = [
  {
    algorithms: TWO_STATE,
    soup: ["B3/S2-i34q", 1024, "bo"],
    pattern: ["Non-Totalistic/JustFriends/p8256c4dirtyrake.rle", 2 ** 17],
  },
  {
    // Golly 3.3 has no other algorithm for a background that blinks.
    algorithms: ["QuickLife"],
    soup: ["B013568/S01", 1024, "bo"],
    pattern: ["Life-Like/p168-knightship.rle", 2 ** 17],
  },
  {
    algorithms: ["Generations"],
    soup: ["345/2/4", 256, ".A"],
    pattern: ["Generations/Sawfish.rle", 2 ** 11],
  },
  {
    algorithms: ["Larger than Life"],
    soup: ["R5,C0,M1,S34..58,B34..45,NM", 512, "bo"],
    pattern: ["Larger-than-Life/GunCollection.rle", 1000],
  },
  {
    algorithms: ["RuleLoader"],
    soup: ["LifeHistory", 512, ".A"],
    pattern: ["Life/Signal-Circuitry/Turing-Machine-3-state.rle", 2 ** 16, "LifeHistory"],
  },
  {
    algorithms: ["RuleLoader"],
    soup: ["WireWorld", 512, "..ABCCCC"],
    pattern: ["WireWorld/primes.mc", 2 ** 16],
  },
];

export const families = {
  name: "Other rule families, beside Golly's best algorithm",
  /** @param {Host[]} hosts */
  measure(hosts) {
    const races = FAMILIES.flatMap(({ algorithms, soup, pattern: [source, steps, rule] }) => [
      { algorithms, path: soupFile(...soup), steps: SOUP_STEPS },
      { algorithms, path: rule ? underRule(source, rule) : scratchCopy(source), steps },
    ]);
    return beside(golly, hosts, races, { each: ["1×", ""], mean: ["2×", "1×"] });
  },
};

/** @type {(rule: string, side: number, tags: string) => string} */
function soupFile(rule, side, tags) {
  let state = 2026;
  const cell = () => {
    state = (state * 48271) % 0x7fffffff;
    return tags[(state >> 8) % tags.length];
  };
  const rows = Array.from({ length: side }, () => Array.from({ length: side }, cell).join(""));
  const path = join(SCRATCH, `soup-${rule.replace(/\W+/g, "_")}.rle`);
  writeFileSync(path, `x = ${side}, y = ${side}, rule = ${rule}\n${rows.join("$\n")}!\n`);
  return path;
}

/** @type {(source: string, rule: string) => string} */
function underRule(source, rule) {
  const path = join(SCRATCH, `${rule}-${basename(source)}`);
  const text = readFileSync(scratchCopy(source), "utf8");
  writeFileSync(path, text.replace(/^(x = \d+, y = \d+).*/m, `$1, rule = ${rule}`));
  return path;
}
