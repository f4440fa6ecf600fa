/**
 * Fetches one of the site's own files.
 * @param {string} url
 */
export async function fetchFile(url) {
  const response = await fetch(url).catch(() => undefined);
  if (response?.ok) return response;
  const cause = response ? `the server answered ${response.status}` : "there is no connection";
  throw new Error(`Part of the page did not load: ${cause}. Try again, or reload.`);
}

/**
 * Loads something when it is first asked for, and again only if that failed.
 * @template T
 * @param {() => Promise<T>} load
 */
export function once(load) {
  /** @type {Promise<T> | undefined} */
  let loading;
  return () => {
    loading ??= load().catch((error) => {
      loading = undefined;
      throw error;
    });
    return loading;
  };
}

/**
 * Fetches something at the first sign of use, so that it is at hand even if the connection then
 * drops. A failure is left for whoever needs it to report.
 * @param {() => Promise<unknown>} load
 */
export function atFirstUse(load) {
  for (const type of ["pointerdown", "keydown", "change", "drop"]) {
    addEventListener(type, () => load().catch(() => {}), { once: true });
  }
}

/** @returns {never} */
export function notLoaded() {
  throw new Error("Part of the page did not load. Reload to try again.");
}

/**
 * An action on a part that is fetched first. It shows its progress on a slow host, and takes no
 * second press meanwhile.
 * @template Part
 * @param {Pick<import("./app.js").App, "notices" | "busy">} app
 * @param {string} what
 * @param {() => Promise<Part>} load
 * @param {(part: Part) => unknown} show
 */
export function opener({ notices, busy }, what, load, show) {
  let waiting = false;
  const fetchAndShow = async () => {
    const part = await notices.waitFor(`Fetching ${what}`, load());
    if (part) await show(part);
  };
  return async () => {
    if (waiting) return;
    waiting = true;
    await notices.attempt(`Could not show ${what}`, () => busy.during(fetchAndShow));
    waiting = false;
  };
}
