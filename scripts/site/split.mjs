// Cuts a WebAssembly module in two. The first piece plays the course's sand. The rest has the other
// automata, and joins the same instance when a run needs it: see www/player/engine.js.
import { execFileSync } from "node:child_process";
import { readFile, writeFile } from "node:fs/promises";
import { withLateText } from "./late-text.mjs";

/** As Binaryen writes their names. */
const OF_THE_REST = /^<?sandbox_core(\\5b\w+\\5d)?::(library|life|rulebook|view::hexagons)::/;
const PATTERN_LIBRARY = "crates/core/patterns/library.txt";
/** Functions with equal code are merged under one of their names, so a short one may be anyone's. */
const FEW_INSTRUCTIONS = 64;
const FEATURES = [
  "bulk-memory",
  "multivalue",
  "mutable-globals",
  "nontrapping-float-to-int",
  "reference-types",
  "sign-ext",
  "simd",
].map((name) => `--enable-${name}`);

/** @type {(program: string, ...args: string[]) => string} */
const binaryen = (program, ...args) =>
  execFileSync(program, [...FEATURES, "--quiet", ...args], { encoding: "utf8", maxBuffer: 1e8 });

/**
 * The functions that the exports and the table reach only through one of the rest.
 * @param {string} path
 * @param {RegExp} lateExports
 */
function functionsOfTheRest(path, lateExports) {
  const report = binaryen("wasm-opt", path, "--nm", "--print-call-graph");
  const sizes = new Map(
    Array.from(report.matchAll(/^ +(\S+) : (\d+)$/gm), (it) => [it[1], +it[2]]),
  );
  /** @type {Map<string, string[]>} */
  const callees = new Map(Array.from(sizes.keys(), (name) => [name, []]));
  for (const [, from, to] of report.matchAll(/^ {2}"(.+)" -> "(.+)";/gm)) {
    callees.get(from)?.push(to);
  }
  /** @param {string} name */
  const mayBeFirst = (name) =>
    !(OF_THE_REST.test(name) || lateExports.test(name)) ||
    (sizes.get(name) ?? 0) < FEW_INSTRUCTIONS;
  const roots = report.matchAll(/^ {2}"(.+)" \[style=.*(gray|rounded)/gm);
  const first = new Set(Array.from(roots, (it) => it[1]).filter(mayBeFirst));
  for (const name of first) {
    for (const callee of callees.get(name)?.filter(mayBeFirst) ?? []) first.add(callee);
  }
  return [...sizes.keys()].filter((name) => !first.has(name));
}

/**
 * Gives both pieces, without the names of their functions.
 * @param {string} path of a module that has those names
 * @param {RegExp} [lateExports] those that are not called until the rest has joined
 */
export async function split(path, lateExports = /^$/) {
  const [list, first, rest] = ["list", "first", "rest"].map((ending) => `${path}.${ending}`);
  await writeFile(list, functionsOfTheRest(path, lateExports).join("\n"));
  const outputs = ["-o1", first, "-o2", rest];
  binaryen("wasm-split", path, "--no-placeholders", `--split-funcs=@${list}`, ...outputs);
  const pieces = { first: await readFile(first), rest: await readFile(rest) };
  return withLateText(pieces, await readFile(PATTERN_LIBRARY));
}
