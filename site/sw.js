// @ts-check
// The service worker. It keeps one whole release, and serves the site from it with no network.

/**
 * The build fills this in: the release's name, and each file's SHA-256 by its path.
 * @type {{name: string, files: Record<string, string>}}
 */
const RELEASE = { name: "", files: {} };

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
const SITE = worker.registration.scope;
const OURS = `pocket24 ${SITE} `;
const CACHE = OURS + RELEASE.name;

// If any file is missing, cut short or another release's, this fails, and the old release stays.
worker.addEventListener("install", (event) => {
  event.waitUntil(Promise.all(Object.keys(RELEASE.files).map(keep)));
});

// The page says when no game is open.
worker.addEventListener("message", () => worker.skipWaiting());

worker.addEventListener("activate", (event) => event.waitUntil(takeOver()));

worker.addEventListener("fetch", (event) => {
  const [address] = event.request.url.split(/[?#]/);
  const path = address.slice(SITE.length).replace(/(^|\/)$/, "$1index.html");
  if (event.request.method !== "GET" || !address.startsWith(SITE) || !(path in RELEASE.files))
    return;
  const kept = caches.match(SITE + path, { cacheName: CACHE, ignoreVary: true });
  event.respondWith(kept.then((response) => response ?? fetch(event.request)));
});

/** @param {string} path */
async function keep(path) {
  const address = SITE + path;
  const sources = [
    () => caches.match(address, { ignoreVary: true }),
    () => fetch(address, { cache: "force-cache" }),
    () => fetch(address, { cache: "reload" }),
  ];
  for (const source of sources) {
    const response = await source();
    const body = await response?.arrayBuffer();
    if (response && body && (await digestOf(body)) === RELEASE.files[path]) {
      return (await caches.open(CACHE)).put(
        address,
        new Response(body, { headers: response.headers }),
      );
    }
  }
  throw new Error(`${path} is not as release ${RELEASE.name} has it`);
}

/** @param {ArrayBuffer} body */
async function digestOf(body) {
  const digest = new Uint8Array(await crypto.subtle.digest("SHA-256", body));
  return Array.from(digest, (byte) => byte.toString(16).padStart(2, "0")).join("");
}

async function takeOver() {
  // A still newer release may be filling its own cache just now.
  const names = worker.registration.installing ? [] : await caches.keys();
  await Promise.all(
    names
      .filter((name) => name.startsWith(OURS) && name !== CACHE)
      .map((name) => caches.delete(name)),
  );
  await worker.clients.claim();
}
