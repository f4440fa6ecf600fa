// A program written against this release. It uses every export, and must keep passing as it is.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import init, { initSync, LifeBoard, Player, Screen } from "../../../../target/npm/sandbox_web.js";

/** @param {string} name */
const packaged = (name) => readFileSync(new URL(`../../../../target/npm/${name}`, import.meta.url));
const module = packaged("sandbox_web_bg.wasm");
const { memory } = await init({ module_or_path: module });

const GRAIN = "3 2\n0\no.\n..\n##\n";
const GLIDER = "#N Glider\n#O Guy\n#C One\n#C Two\n#CXRLE Pos=0,0 Gen=7\nx = 3, y = 3\nbo$2bo$3o!";

/** @type {(player: Player, step: bigint) => Player} */
function goTo(player, step) {
  player.seek(step);
  while (player.step !== player.target) player.work();
  return player;
}

test("the package has its name and its files, and starts either way", () => {
  const { name, type, main, types } = JSON.parse(String(packaged("package.json")));
  assert.deepEqual(
    { name, type, main, types },
    { name: "sandbox-web", type: "module", main: "sandbox_web.js", types: "sandbox_web.d.ts" },
  );
  assert.ok(memory instanceof WebAssembly.Memory);
  assert.equal(initSync({ module }).memory, memory);
});

test("a board counts, updates and comes to rest", () => {
  const board = new LifeBoard(2, 2, [1, 1, 1, 0]);
  assert.deepEqual([board.countNeighbors(1, 1), board.isStable()], [3, false]);
  board.update();
  assert.deepEqual([board.cells(), board.isStable()], [Uint8Array.of(1, 1, 1, 1), true]);
  assert.throws(() => board.countNeighbors(2, 0), Error);
  assert.throws(() => new LifeBoard(2, 2, [1]), Error);
  board.free();
});

test("sand is whole as soon as it is opened, and seeks both ways", () => {
  const player = new Player(GRAIN, "grain.txt");
  const { title, kind, rule, topology, rows, cols, step, end, stable, warnings } = player;
  assert.deepEqual([title, kind, rule, topology], ["grain.txt", "sand", undefined, "plane"]);
  assert.deepEqual([rows, cols, step, end, stable, warnings], [3n, 2n, 0n, 600n, false, []]);
  assert.deepEqual([player.cell(0n, 0n), player.cell(1n, 0n), player.cell(1n, 2n)], [2, 0, 1]);
  const counts = player.counts.map(({ name, count }) => `${count} ${name}`);
  assert.deepEqual(counts, ["1 sand", "0 water"]);

  player.seek(10n ** 18n);
  assert.deepEqual([player.target, player.busy], [10n ** 18n, true]);
  while (player.busy) player.work();
  assert.deepEqual([player.step, player.end, player.stable], [10n ** 18n, 10n ** 18n, true]);
  assert.deepEqual([player.repeat?.from, player.repeat?.period], [1n, 1n]);
  assert.equal(player.save("world"), "3 2\n0\n..\no.\n##\n");
  assert.equal(goTo(player, 0n).save("world"), GRAIN);
  assert.throws(() => player.seek(-1n), Error);
  assert.throws(() => player.save("no such format"), Error);
});

test("a pattern keeps its notes, travels, and comes back from each of its formats", () => {
  const player = goTo(new Player(GLIDER, "glider.rle"), 4000n);
  const { title, author, comments, generation, kind, rule, topology } = player;
  assert.deepEqual([title, author, comments, generation], ["Glider", "Guy", "One\nTwo", 4007n]);
  assert.deepEqual([kind, rule, topology], ["life", "B3/S23", "unbounded"]);
  assert.equal(player.cell(1001n, 1000n), 1);
  while (player.busy) player.work();
  const { period, shift, speed } = player.repeat ?? {};
  assert.deepEqual([period, shift, speed], [4n, [1n, 1n], "c/4 diagonal"]);

  const { formats } = player;
  assert.equal(formats[0].name, "rle");
  for (const extension of ["rle", "cells", "lif", "mc"]) {
    const format = formats.find((format) => format.extension === extension);
    assert.ok(format?.label);
    const [{ name, count }] = new Player(player.save(format.name), `a.${extension}`).counts;
    assert.deepEqual([name, count], ["alive", 5n]);
  }
});

test("a recording opens at its playhead with its edits made, and a bookmark at its step", () => {
  const edited = "sandbox recording 1\nworld life 9 9\ncells A(18)\nedit 0 fill 3 4 3 1 1\n";
  const player = new Player(`${edited}edit 2 torus 0 0 9 9\nend 50\neof\n`, "blinker.sandbox");
  assert.deepEqual([player.counts[0].count, player.end], [3n, 50n]);
  player.title = "Renamed";
  const reopened = new Player(player.recording(5n), "a.sandbox");
  assert.deepEqual([reopened.title, reopened.target], ["Renamed", 5n]);
  assert.deepEqual([goTo(reopened, 5n).topology, reopened.cell(4n, 3n)], ["torus", 1]);
  assert.equal(new Player(player.recording(), "b.sandbox").target, 0n);
  assert.equal(new Player(reopened.bookmark(), "c.sandbox").target, 5n);
});

test("a problem is an error with its place, and a warning has a message", () => {
  const place = { line: 3, column: 2, excerpt: ".O", caret: 1 };
  assert.throws(() => new Player("1 2\n0\n.O\n", "bad.txt"), { message: /./, ...place });
  const { warnings } = new Player("<pre>1 2 1\n.o\n.o\n</pre>", "more.html");
  assert.match(warnings[0].message, /./);
});

test("a screen fits, pans, zooms, follows and draws", () => {
  let shown = { data: new Uint8ClampedArray(), width: 0 };
  class ImageData {
    /** @param {Uint8ClampedArray} data @param {number} width */
    constructor(data, width) {
      shown = { data: data.slice(), width };
    }
  }
  Object.assign(globalThis, { ImageData });
  const canvas = { width: 1, height: 1, getContext: () => ({ putImageData() {} }) };
  /** @type {(x: number, y: number) => number[]} */
  const pixel = (x, y) => [...shown.data.subarray(4 * (y * shown.width + x)).subarray(0, 4)];

  const screen = new Screen(/** @type {HTMLCanvasElement} */ (/** @type {unknown} */ (canvas)));
  const player = new Player(GRAIN, "grain.txt");
  screen.resize(40, 30);
  screen.fit(player);
  screen.draw(player);
  assert.deepEqual([canvas.width, canvas.height, screen.scale], [40, 30, 10]);
  const [sand, empty] = [pixel(15, 5), pixel(25, 5)];
  assert.notDeepEqual(sand, empty);
  assert.deepEqual([empty[3], pixel(9, 5)], [255, [0, 0, 0, 0]]);
  screen.dark = true;
  screen.draw(player);
  assert.ok(pixel(25, 5)[0] < empty[0]);

  screen.pan(3, 4);
  assert.deepEqual(screen.pixelAt(0n, 0n).map(Math.round), Float64Array.of(13, 4));
  screen.zoom(2, 13, 4);
  assert.deepEqual([screen.scale, screen.cellAt(34, 5)], [20, BigInt64Array.of(1n, 0n)]);
  screen.follow(goTo(new Player(GLIDER, "glider.rle"), 4000n));
  const [x, y] = screen.pixelAt(1001n, 1001n);
  assert.ok(x >= 0 && x < 40 && y >= 0 && y < 30);
  screen.free();
  player.free();
});
