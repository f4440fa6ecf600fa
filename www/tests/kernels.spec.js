// The kernels as they ship: built for size, through wasm-opt, and taken from where users get them.
import { pathToFileURL } from "node:url";
import { gunzipSync } from "node:zlib";
import { expect, Sandbox, test } from "./helpers.js";
import { STEPS, TRIALS } from "./kernels/trials.js";

/** Starts a module with the script that was generated for it, and gives the means to open runs. */
async function opener(name, [first, rest]) {
  const { initSync, Opening } = await import(pathToFileURL(`target/bindings/sandbox-${name}.js`));
  const primary = initSync({ module: first });
  if (rest) await WebAssembly.instantiate(rest, { primary });
  return (recording) => {
    const opening = new Opening(0);
    opening.push(Buffer.from(recording));
    while (!opening.work());
    return opening.finish();
  };
}

/** The pieces of the module that plays a recording in the app, and of the one in its live replay. */
async function shippedModules(page, recording) {
  const pieces = [/engine-first.*\.wasm$/, /engine-rest.*\.wasm$/];
  const fetched = Promise.all(pieces.map(async (it) => (await page.waitForResponse(it)).body()));
  const app = await new Sandbox(page).visit();
  await app.open("trial.sandbox", recording);
  const { text } = await app.download("Export replay");
  const carried = text.matchAll(/id="sandbox-(?:engine|rest)">([^<]+)</g);
  const play = Array.from(carried, ([, piece]) => gunzipSync(Buffer.from(piece, "base64")));
  return { web: await fetched, play };
}

/** The first cell at which a player's frame is not `rows`, in words. */
function difference(player, rows, { corner: [left, top] = [0n, 0n], isCounted }) {
  for (const [y, row] of rows.entries()) {
    const x = row.findIndex((state, x) => player.cell(left + BigInt(x), top + BigInt(y)) !== state);
    if (x >= 0) return `column ${x} of row ${y} should be ${row[x]}`;
  }
  // Counting finds what lies outside the rows, such as a bit in a word's unused end.
  const counted = player.counts.reduce((sum, { count }) => sum + Number(count), 0);
  isCounted ??= player.counts.length > 1 ? (state) => state > 1 : (state) => state > 0;
  const expected = rows.reduce((sum, row) => sum + row.filter(isCounted).length, 0);
  return counted === expected ? undefined : `${counted} cells are counted, of ${expected}`;
}

for (const [kind, make] of Object.entries(TRIALS)) {
  test(`${kind} follows the plain rules, in the app's module and a replay's`, async ({ page }) => {
    const trials = [...make()];
    const modules = Object.entries(await shippedModules(page, trials[0].text));
    const openers = [];
    for (const [where, module] of modules) openers.push([where, await opener(where, module)]);

    const faults = [];
    for (const { name, text, rows: first, step: plainStep, ...trial } of trials) {
      const players = openers.map(([where, open]) => [where, open(text)]);
      let [rows, reached] = [first, 0];
      for (const step of STEPS) {
        for (; reached < step; reached++) rows = plainStep(rows, reached);
        for (const [where, player] of players) {
          player.seek(BigInt(step));
          while (player.step !== player.target) player.work();
          const fault = difference(player, rows, trial);
          if (fault) faults.push(`${where}: ${name}, step ${step}: ${fault}`);
        }
      }
      for (const [, player] of players) player.free();
    }
    expect(faults.slice(0, 10)).toEqual([]);
  });
}

test("a step of a very large sand world takes many slices, and shows whole frames", async ({
  page,
}) => {
  const world = `world sand 8192 4096\ncells A(${4096 * Math.ceil(8192 / 3)})`;
  const text = `sandbox recording 1\n${world}\nedit 0 fill 0 0 8192 4000 2\nend 1\neof\n`;
  const { web } = await shippedModules(page, text);
  const player = (await opener("web", web))(text);
  const isSand = (y) => player.cell(8191n, BigInt(y)) === 2;
  let slices = 0;
  for (player.seek(1n); player.step === 0n; player.work(), slices++) {
    expect([0, 3999, 4000].map(isSand)).toEqual([true, true, false]);
  }
  expect([0, 1, 4000, 4001].map(isSand)).toEqual([false, true, true, false]);
  expect(slices).toBeGreaterThan(8);
});
