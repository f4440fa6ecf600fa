// Writes down the Rust API of a release: node crates/promises/derive/main.mjs CHECKOUT
// It ends by compiling what it wrote against that checkout, so the lists claim nothing false.
import { execFileSync, spawnSync } from "node:child_process";
import { copyFileSync, mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { join, resolve } from "node:path";
import { fileURLToPath } from "node:url";
import { AUTO_TRAITS, Listing } from "./listing.mjs";

const HOME = fileURLToPath(new URL("..", import.meta.url));
const checkout = resolve(process.argv[2]);
const target = join(checkout, "target");

function describe(name) {
  const json = ["-Zunstable-options", "--output-format=json"];
  execFileSync("cargo", ["rustdoc", "--quiet", "--lib", "--package", name, "--", ...json], {
    cwd: checkout,
    env: { ...process.env, RUSTC_BOOTSTRAP: "1", CARGO_TARGET_DIR: target },
    stdio: "inherit",
  });
  return JSON.parse(readFileSync(join(target, "doc", `${name.replace("-", "_")}.json`), "utf8"));
}

/** Compiles a listing against the checkout, and gives each error with the line that it is about. */
function errorsIn(text) {
  const probe = join(target, "probe");
  mkdirSync(join(probe, "src"), { recursive: true });
  const manifest = readFileSync(join(HOME, "Cargo.toml"), "utf8");
  const dependencies = manifest.match(/^[\w-]+ = "[\d.]+"$/gm);
  const ours = ["core", "web"].map(
    (name) => `sandbox-${name}.path = ${JSON.stringify(join(checkout, "crates", name))}`,
  );
  const head = '[workspace]\n[package]\nname = "probe"\nedition = "2024"\n[dependencies]';
  writeFileSync(
    join(probe, "Cargo.toml"),
    [head, 'wasm-bindgen = "0.2"', ...dependencies, ...ours].join("\n"),
  );
  copyFileSync(join(checkout, "Cargo.lock"), join(probe, "Cargo.lock"));
  const claims = readFileSync(join(HOME, "src/claims.rs"), "utf8");
  writeFileSync(join(probe, "src/lib.rs"), `${claims}\n${text}`);
  const command = ["check", "--quiet", "--message-format=json", "--target-dir", target];
  const options = { cwd: probe, encoding: "utf8", maxBuffer: Infinity };
  const { stdout, stderr, status } = spawnSync("cargo", command, options);
  const messages = stdout.split("\n").flatMap((line) => (line && JSON.parse(line).message) || []);
  const errors = messages.filter(({ level, spans }) => level === "error" && spans.length > 0);
  if (status !== 0 && errors.length === 0) throw new Error(stderr);
  return errors.map(({ rendered, spans }) => ({ rendered, line: spans[0].text[0].text }));
}

for (const name of ["sandbox-core", "sandbox-web"]) {
  const crate = describe(name);
  // Rustdoc does not say which automatic traits an `impl Trait` has, so the compiler is asked.
  const refusals = AUTO_TRAITS.map((trait) => errorsIn(new Listing(crate, () => [trait]).text()));
  const autoTraitsOf = (called) =>
    AUTO_TRAITS.filter((_, index) =>
      refusals[index].every(({ line }) => !new RegExp(`fn ${called}\\b`).test(line)),
    );
  const text = new Listing(crate, autoTraitsOf).text();
  const errors = errorsIn(text);
  if (errors.length > 0) throw new Error(errors.map(({ rendered }) => rendered).join(""));

  const folder = join(HOME, "src", `v${crate.crate_version.replaceAll(".", "_")}`);
  const file = join(folder, `${name.replace("-", "_")}.rs`);
  mkdirSync(folder, { recursive: true });
  const heading = `//! ${name} ${crate.crate_version}, as derive/main.mjs found it. Never edit this.`;
  // A checkout whose version was not raised must not replace the lists of the release before it.
  writeFileSync(file, `${heading}\n\n${text}\n`, { flag: "wx" });
  console.log(`Wrote ${file}`);
}
