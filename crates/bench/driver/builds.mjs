// What the benchmark runs, each built when it is first needed, so that a short run starts quickly.
import { execFileSync } from "node:child_process";
import { join, resolve } from "node:path";

const WASM = "wasm32-unknown-unknown";
const done = new Set();

/**
 * Runs a command in a checkout, unless that has been done.
 * @param {string} checkout
 * @param {string} command
 * @param {Record<string, string>} [settings]
 */
function once(checkout, command, settings) {
  const key = `${checkout} ${command}`;
  if (done.has(key)) return;
  const [program, ...words] = command.split(" ");
  const env = { ...process.env, CARGO_TARGET_DIR: "target", ...settings };
  execFileSync(program, words, { cwd: checkout, env, stdio: ["ignore", 2, 2] });
  done.add(key);
}

/** @param {string} checkout */
export function nativeTrials(checkout) {
  once(checkout, "cargo build --quiet --release --package sandbox-bench --bin trial");
  return join(checkout, "target/release/trial");
}

/**
 * Gives the script's address within the checkout's target/bench.
 * @param {string} checkout
 * @param {boolean} plain the plain loops get none of the settings that keep the page small
 */
export function browserTrials(checkout, plain) {
  const [profile, target] = plain ? ["release", "target/plain"] : ["page", "target"];
  const what = `--profile ${profile} --package sandbox-bench --lib --target ${WASM}`;
  const settings = plain ? { RUSTFLAGS: "-C target-feature=+simd128" } : {};
  once(checkout, `cargo build --quiet ${what} --target-dir ${target}`, settings);
  const module = `${target}/${WASM}/${profile}/sandbox_bench.wasm`;
  once(checkout, `wasm-bindgen --target web --out-dir target/bench/${profile} ${module}`);
  return `/${profile}/sandbox_bench.js`;
}

export function gradingPrograms() {
  once(".", "cargo build --quiet --release --bin sandbox --bin bare --workspace");
  return { command: resolve("target/release/sandbox"), bare: resolve("target/release/bare") };
}

export function builtSite() {
  once(".", "trunk build --release --log error");
  return "dist";
}
