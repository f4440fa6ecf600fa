// The service worker, which keeps one whole release for use offline. The page itself comes from the
// network whenever there is one. It names all else by content, so releases cannot mix.

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
const { scope } = worker.registration;
/** Caches belong to the origin, which other copies of the site may share. */
const PREFIX = `sandbox ${scope} `;
const CACHE = PREFIX + RELEASE.name;
const FILES = RELEASE.files.map((file) => ({ ...file, url: new URL(file.url, scope).href }));
/** How long a network that neither answers nor fails is waited for. */
const PATIENCE_MILLISECONDS = 4000;

worker.addEventListener("install", (event) => event.waitUntil(install()));
worker.addEventListener("activate", (event) => event.waitUntil(worker.clients.claim().then(sweep)));
worker.addEventListener("message", (event) => event.waitUntil(sweep()));
worker.addEventListener("fetch", (event) => {
  const { request } = event;
  if (request.method !== "GET" || !request.url.startsWith(scope)) return;
  const path = request.url.replace(/(index\.html)?([?#].*)?$/, "");
  const file = FILES.find(({ url }) => url === path);
  if (file && !file.lasting) event.respondWith(freshOrKept(request, file.url));
  else if (request.mode !== "navigate") event.respondWith(keptOrFresh(request));
});

/** Stores nothing unless every file is this release's. The next visit then tries again. */
async function install() {
  const responses = await Promise.all(FILES.map(obtain));
  const cache = await caches.open(CACHE);
  await Promise.all(FILES.map(({ url }, index) => cache.put(url, responses[index])));
  await worker.skipWaiting();
}

/**
 * Takes a file from the nearest place: an earlier release, the browser's cache, or the server.
 * @param {(typeof FILES)[number]} file
 */
async function obtain({ url, integrity, lasting }) {
  return (
    (lasting && (await kept(url))) ||
    fetch(url, { integrity, cache: "force-cache" }).catch(() =>
      fetch(url, { integrity, cache: "reload" }),
    )
  );
}

/** Deletes the earlier releases that no tab runs. A tab holds a lock named after its script. */
async function sweep() {
  const [names, { held = [] }] = await Promise.all([ownCaches(), navigator.locks.query()]);
  // A later release may be filling its cache, and will sweep for itself.
  if (worker.registration.installing || worker.registration.waiting) return;
  const locks = held
    .map(({ name }) => name)
    .filter((name) => !FILES.some(({ url }) => url === name));
  for (const name of names.filter((name) => name !== CACHE)) {
    const files = await (await caches.open(name)).keys();
    if (!files.some(({ url }) => locks.includes(url))) await caches.delete(name);
  }
}

/**
 * @param {Request} request
 * @param {string} url under which it is kept
 */
async function freshOrKept(request, url) {
  const copy = await caches.match(url, { cacheName: CACHE, ignoreVary: true });
  if (!copy) return fetch(request);
  const fresh = fetch(request, { cache: "no-cache" }).then(
    (response) => (response.status < 500 ? response : copy),
    () => copy,
  );
  /** @type {Promise<Response>} */
  const late = new Promise((resolve) => setTimeout(resolve, PATIENCE_MILLISECONDS, copy));
  return Promise.race([fresh, late]);
}

/** @param {Request} request */
async function keptOrFresh(request) {
  return (await kept(request.url)) ?? fetch(request);
}

/** @param {string} url */
async function kept(url) {
  for (const cacheName of await ownCaches()) {
    const response = await caches.match(url, { cacheName, ignoreVary: true });
    if (response) return response;
  }
  return undefined;
}

async function ownCaches() {
  return (await caches.keys()).filter((name) => name.startsWith(PREFIX));
}
