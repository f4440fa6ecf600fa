// A comparison that outlives a reload: their output, and the very world that it was compared with.
import { runJob } from "../jobs.js";
import { startAsText } from "../writing.js";
import { NOTE } from "./note.js";

/** @import { Player } from "#engine" */
/** @import { App } from "../app.js" */
/** @import { Output, Settings } from "./inquiry.js" */

/**
 * Step 0 and the output, each gzipped in base64.
 * @typedef {{ version: number, title: string, world: string, name: string, output: string }} Packed
 */

const VERSION = 1;
/** Every browser has room for this, with some to spare for the page's other notes. */
const MOST_CHARACTERS = 2_400_000;
const MOST_CELLS = 2048 * 2048;

/** @type {WeakMap<Output, Promise<string | undefined>>} an output is packed once, however the world changes */
const packedOutputs = new WeakMap();

/**
 * @param {Player} player
 * @param {Output} output
 * @param {AbortSignal} signal
 * @returns {Promise<Packed | undefined>} nothing if either is too large
 */
export async function packComparison(player, output, signal) {
  const { title } = player;
  const start = await startAsText(player, MOST_CELLS, { signal });
  if (start === undefined) return undefined;
  const world = await pack(start, signal);
  const packing = packedOutputs.get(output) ?? pack(output.text);
  packedOutputs.set(output, packing);
  const packed = await packing;
  if (world === undefined || packed === undefined) return undefined;
  return { version: VERSION, title, world, name: output.name, output: packed };
}

/**
 * @param {Blob | string} text
 * @param {AbortSignal} [signal]
 */
function pack(text, signal) {
  return runJob("packWithin", { text, longest: MOST_CHARACTERS }, { signal });
}

/**
 * Says whether it could be kept.
 * @param {Packed | undefined} packed
 * @param {Settings} settings
 */
export function keep(packed, settings) {
  discard();
  if (!packed || packed.world.length + packed.output.length > MOST_CHARACTERS) return false;
  try {
    sessionStorage.setItem(NOTE, JSON.stringify({ ...packed, settings }));
    return true;
  } catch {
    return false;
  }
}

export function discard() {
  try {
    sessionStorage.removeItem(NOTE);
  } catch {
    // Storage that is denied holds nothing.
  }
}

/**
 * Compares again if the stage has the same world. One from the gallery or a class's folder is no
 * work, so the reload has not brought it back, and it is opened from the note.
 * @param {App} app
 * @param {string} note
 * @param {Player | undefined} first what the page began with, unless that is not to stay
 */
export async function resume(app, note, first) {
  try {
    /** @type {Packed & { settings: Settings }} */
    const { version, title, name, settings, ...packed } = JSON.parse(note);
    if (version !== VERSION) return;
    const carrier = "stored comparison";
    const world = await runJob("textOf", { base64: packed.world, carrier });
    if (app.playback.player !== first || app.comparer.shown) return;
    const isWork = app.autosave.work.id !== "" || first.canUndo;
    const isOnStage = isWork
      ? (await startAsText(first, MOST_CELLS)) === world
      : await app.open(title, () => world, { shipped: true });
    if (isOnStage)
      await app.comparer.read(
        name,
        { base64: packed.output, carrier },
        { ...settings, stays: isWork },
      );
  } finally {
    if (!app.comparer.shown) discard();
  }
}
