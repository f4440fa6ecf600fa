// python-lifelib, which compiles itself for this processor when it is first run.
import { execFileSync } from "node:child_process";
import { existsSync } from "node:fs";
import { join } from "node:path";
import { SCRATCH } from "./hosts.mjs";
import { MEGABYTES } from "./races.mjs";

const VERSION = "2.5.6";
const FOLDER = join(SCRATCH, `lifelib-${VERSION}`);

/** @param {string[]} words */
function python(...words) {
  const env = { ...process.env, PYTHONPATH: FOLDER, TQDM_DISABLE: "1" };
  return execFileSync("python3", words, { env, encoding: "utf8", stdio: ["ignore", "pipe", 2] });
}

/**
 * @param {import("./races.mjs").Race} race
 * @returns {import("./races.mjs").Peer}
 */
export function lifelib({ path, steps }) {
  if (!existsSync(FOLDER)) {
    python("-m", "pip", "install", "--quiet", "--target", FOLDER, `python-lifelib==${VERSION}`);
  }
  const words = ["crates/bench/driver/lifelib_peer.py", `${MEGABYTES}`, path, `${steps}`];
  return {
    name: "lifelib",
    // It keeps a pattern's place only in a macrocell.
    extension: path.endsWith(".mc") ? "mc" : "rle",
    run: (out) =>
      python(...words, out ?? "")
        .trim()
        .split("\n")
        .at(-1),
  };
}
