// Builds the plain implementation's program before any test, so that none spends its time on that.
import { execFileSync } from "node:child_process";

export default function buildOracle() {
  // With the whole workspace's features, it is the program that `cargo test` has already built.
  const command = "build --workspace --example plain --locked --message-format json".split(" ");
  const said = execFileSync("cargo", command, { encoding: "utf8", maxBuffer: 1e8 });
  const messages = said.trim().split("\n");
  process.env.SANDBOX_ORACLE = messages
    .map((line) => JSON.parse(line).executable)
    .findLast(Boolean);
}
