// How much memory the engine may spend on making seeks quick. A browser kills a tab that takes too
// much of the device's, without a word, and a phone does so early.

/** What a device with this much memory or more gets. */
const FULL = { gibibytes: 8, checkpoints: 256 << 20, universes: 512 << 20 };
/** A phone that does not tell its memory, and the most that one is taken to have. */
const PHONE = { assumed: 2, most: 4 };
/** The shorter side of a screen, in CSS pixels, from which it is a tablet's. */
const TABLET_PIXELS = 600;

/** @returns {[checkpoints: number, universes: number]} in bytes */
export function memoryBudgets() {
  const { deviceMemory } = /** @type {{ deviceMemory?: number }} */ (navigator);
  const isPhone =
    matchMedia("(pointer: coarse)").matches &&
    Math.min(screen.width, screen.height) < TABLET_PIXELS;
  const gibibytes = isPhone
    ? Math.min(deviceMemory ?? PHONE.assumed, PHONE.most)
    : Math.min(deviceMemory ?? Infinity, FULL.gibibytes);
  const share = Math.max(gibibytes, 1) / FULL.gibibytes;
  return [FULL.checkpoints * share, FULL.universes * share];
}
