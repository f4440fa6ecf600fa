// What the parts of the site's build share.
import { createHash } from "node:crypto";
import { join } from "node:path";
import { build } from "esbuild";

export const site = process.env.TRUNK_STAGING_DIR ?? "";
if (!site) throw new Error("Run `trunk build`, which calls this script.");

/** Where `#engine` in package.json points, for esbuild and tsc alike. */
export const BINDINGS = "target/bindings";

/** @satisfies {import("esbuild").BuildOptions} */
export const OPTIONS = {
  bundle: true,
  format: "esm",
  target: ["chrome120", "firefox125", "safari17.2"],
  minify: process.env.TRUNK_PROFILE === "release",
  outdir: site,
  inject: ["www/player/guard.js"],
};

/** @param {string | Buffer} content */
export const integrityOf = (content) =>
  `sha256-${createHash("sha256").update(content).digest("base64")}`;
/** @param {string | Buffer} content */
export const shortHash = (content) =>
  createHash("sha256").update(content).digest("hex").slice(0, 8);

/** @param {string} name */
export const modulePath = (name) => join(BINDINGS, `sandbox-${name}_bg.wasm`);

/**
 * One file's bundle, as text.
 * @param {string} path
 * @param {import("esbuild").BuildOptions} [options]
 */
export async function bundled(path, options) {
  const { outputFiles } = await build({
    ...OPTIONS,
    entryPoints: [path],
    ...options,
    write: false,
  });
  return outputFiles[0].text;
}

/** @typedef {{ url: string, path: string }} SiteFile its address and its place, from the site's folder */
