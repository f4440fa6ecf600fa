// The <sandbox-player> element, for the site and for the npm package, and embed.html around it.
import { copyFile, mkdir, readFile, rm, writeFile } from "node:fs/promises";
import { dirname, join } from "node:path";
import { fill } from "../../www/ui/template.js";
import { BINDINGS, bundled, integrityOf, modulePath, shortHash, site } from "./shared.mjs";
import { split } from "./split.mjs";

const ELEMENT = "sandbox-player.js";
/** What scripts/setup adds to the npm package. */
const PACKAGED = join(BINDINGS, "element");
/** The first reads what is not the course's sand. The player has no use for the others. */
const LATE_EXPORTS =
  /^(readAnyFile|player_((add|set|remove)Marker|author|bookmark|comments|counts|formats|generation|grid\w+|kind|rule\w*|stable|topology)|screen_(cellAt|pixelAt|pan|zoom))$/;
const FRAME_STYLE =
  "html,body,main,sandbox-player{display:block;width:100%;height:100%;min-width:0;margin:0}";

/**
 * `?text` imports a style sheet as text. `?fresh` imports a function that runs a module anew with all
 * of its own imports, since the generated bindings can hold only one instance of the engine. It gives
 * the module's default export.
 * @param {import("esbuild").BuildOptions} options
 * @returns {import("esbuild").Plugin}
 */
const suffixes = (options) => ({
  name: "suffixes",
  setup: ({ onLoad }) =>
    onLoad({ filter: /./ }, async ({ path, suffix }) => {
      if (suffix === "?text") return { contents: await bundled(path), loader: "text" };
      if (suffix !== "?fresh") return undefined;
      // esbuild would export by getters, and V8 can keep those, and so an engine, in a shared shape.
      const contents = `import made from ${JSON.stringify(path)}; fresh = made;`;
      const entry = { entryPoints: [], stdin: { contents, resolveDir: dirname(path) } };
      const script = await bundled(path, { ...options, ...entry, format: "iife" });
      return { contents: `export default () => { let fresh; ${script}; return fresh; };` };
    }),
});

/**
 * Gives the names of its files in the site.
 * @param {string} library the site's file that `GZIP_MEMBERS` names
 */
export async function buildEmbedding(library) {
  await rm(PACKAGED, { recursive: true, force: true });
  await mkdir(PACKAGED);
  const pieces = [];
  for (const [piece, bytes] of Object.entries(await split(modulePath("embed"), LATE_EXPORTS))) {
    const name = `sandbox-player-${piece}-${shortHash(bytes)}.wasm`;
    for (const folder of [site, PACKAGED]) await writeFile(join(folder, name), bytes);
    pieces.push(name);
  }
  // The bindings would look for their module by this address only if they were not handed it.
  const ofStage = { "import.meta.url": '""', GZIP_MEMBERS: JSON.stringify(library) };
  const plugins = [suffixes({ conditions: ["embed"], define: ofStage })];
  const [first, rest] = pieces.map((name) => JSON.stringify(`./${name}`));
  for (const folder of [site, PACKAGED]) {
    const define = { ENGINE_FIRST: first, ENGINE_REST: rest, HAS_APP: `${folder === site}` };
    await writeFile(
      join(folder, ELEMENT),
      await bundled("www/embed/element.js", { plugins, define }),
    );
  }
  await copyFile(join(site, library), join(PACKAGED, library));
  await copyFile("www/embed/sandbox-player.d.ts", join(PACKAGED, "sandbox-player.d.ts"));

  const text = await bundled("www/embed/frame.js");
  const script = `embed-${shortHash(text)}.js`;
  await writeFile(join(site, script), text);
  const slots = { script, style: FRAME_STYLE, styleHash: integrityOf(FRAME_STYLE) };
  await writeFile(
    join(site, "embed.html"),
    fill(await readFile("www/embed/frame.html", "utf8"), slots),
  );
  return { fixed: [ELEMENT, "embed.html"], hashed: [...pieces, script] };
}
