// Starts the service worker of www/offline. Browsers allow none without TLS or without storage,
// and the page then simply needs its network.

/** Ends once the service worker is on its way, or has been refused. */
export function keepOffline() {
  return start().catch(() => undefined);
}

async function start() {
  // While this is held, a newer release leaves this one's files in the cache.
  await new Promise((held, refused) => {
    const hold = () => new Promise(() => held(undefined));
    navigator.locks.request(import.meta.url, { mode: "shared" }, hold).catch(refused);
  });
  const registration = await navigator.serviceWorker.register("service-worker.js");
  registration.active?.postMessage("sweep");
  registration.update().catch(() => undefined);
}
