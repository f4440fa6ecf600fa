// What `sandbox test` costs, beside the time that the student's program takes by itself.
import { execFileSync } from "node:child_process";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { gradingPrograms } from "./builds.mjs";
import { duration, inTurns } from "./rounds.mjs";

/** A program in C starts soonest, and so leaves us the largest share. */
const SOURCE = "crates/cli/tests/programs/sand.c";

export const grading = {
  name: "testing a right program",
  async *measure() {
    const { command, bare } = gradingPrograms();
    const cwd = mkdtempSync(join(tmpdir(), "sandbox-bench-"));
    const program = join(cwd, "sand");
    /** @type {(file: string, ...words: string[]) => string} */
    const run = (file, ...words) => execFileSync(file, words, { cwd, encoding: "utf8" }).trim();
    const whole = () => {
      const began = performance.now();
      run(command, "test", program);
      return `${performance.now() - began}`;
    };
    try {
      run("cc", "-O2", "-w", resolve(SOURCE), "-o", program);
      const [ours, theirs] = await inTurns([whole, () => run(bare, program)]);
      const share = `${Math.round(100 * (1 - theirs.time / ours.time))}%`;
      const from = `${duration(ours.time)} in all, ${duration(theirs.time)} in the program`;
      yield ["runs", theirs.words[0], "2,000 at most", ""];
      yield ["our share of the time", share, "under 50%", from];
    } finally {
      rmSync(cwd, { recursive: true });
    }
  },
};
