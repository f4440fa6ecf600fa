// Writes down what a release's command does: node crates/promises/derive/command.mjs BINARY FILE
// Each `$` line of the file is run, and gets its exit status, the files that it made, and its JSON.
import { execFileSync, spawnSync } from "node:child_process";
import { cpSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join, resolve } from "node:path";

const [binary, file] = process.argv.slice(2).map((path) => resolve(path));
const lines = readFileSync(file, "utf8").match(/^([$#].*)?\n/gm);

const help = (...words) => execFileSync(binary, [...words, "--help"], { encoding: "utf8" });
const commands = help()
  .match(/^Commands:\n(.+\n)+/m)[0]
  .match(/(?<=^ {2})\w+/gm);
for (const command of ["", ...commands]) {
  const uses = lines
    .map((line) => line.split(/[\s=]/))
    .filter(([, first]) => (commands.includes(first) ? first : "") === command);
  for (const flag of (command ? help(command) : help()).match(/(?<=^ +(-\w, )?)--[\w-]+/gm)) {
    if (flag === "--help" || uses.some((words) => words.includes(flag))) continue;
    throw new Error(`No line tries: sandbox ${command} ${flag}`);
  }
}

const cwd = mkdtempSync(join(tmpdir(), "sandbox-"));
cpSync(join(dirname(file), "inputs"), cwd, { recursive: true });
const withOutcome = (line) => {
  if (!line.startsWith("$")) return line;
  const [words, source] = line.slice(2).trim().split(" < ");
  const before = readdirSync(cwd);
  const input = source ? readFileSync(join(cwd, source)) : "";
  const { status, stdout } = spawnSync(binary, words.split(" "), { cwd, input, encoding: "utf8" });
  const made = readdirSync(cwd).filter((name) => !before.includes(name));
  return `${line}${[status, ...made.sort()].join(" ")}\n${words.includes("--json") ? stdout : ""}`;
};
writeFileSync(file, lines.map(withOutcome).join(""));
rmSync(cwd, { recursive: true });
