// Only the tab that has claimed an entry writes to it. A claim is a Web Lock, which the browser
// lets go when the tab closes or crashes.

/** @typedef {() => void} Release */

const HANDOVER_MILLISECONDS = 400;

/**
 * Gives nothing if another tab has the entry, or if there are no locks to tell by, as without TLS.
 * @param {string} id
 * @returns {Promise<Release | undefined>}
 */
export function claim(id) {
  return new Promise((resolve) => {
    if (!navigator.locks) return resolve(undefined);
    /** @param {Lock | null} lock */
    const hold = (lock) =>
      lock ? new Promise((release) => resolve(() => release(undefined))) : resolve(undefined);
    navigator.locks.request(lockName(id), { ifAvailable: true }, hold).catch(() => hold(null));
  });
}

/**
 * Whether some tab has the entry on its stage.
 * @param {string} id
 */
export async function isClaimed(id) {
  const locks = await navigator.locks?.query().catch(() => undefined);
  return locks?.held?.some(({ name }) => name === lockName(id)) ?? false;
}

/**
 * Waits a moment for an entry to be free. A page that is being reloaded may not have let go yet.
 * @param {string} id
 */
export async function untilFree(id) {
  const signal = AbortSignal.timeout(HANDOVER_MILLISECONDS);
  await navigator.locks?.request(lockName(id), { signal }, () => undefined).catch(() => undefined);
}

/** @param {string} id */
function lockName(id) {
  return `sandbox.work.${id}`;
}
