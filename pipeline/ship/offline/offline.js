// A service worker, so that the site opens again when its host fails or is out of reach. It touches
// only the site's own files, as other pages may share its folder.

// The site's command fills in both. A new version changes this file, which renews the copies.
const FINGERPRINT = "";
/** @type {string[]} */
const FILES = [];
const PATIENCE_MS = 2500;

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
const { scope } = worker.registration;
const [page, ...files] = ["index.html", ...FILES].map((file) => new URL(file, scope).href);
const prefix = `wordsieve ${scope} `;

const kept = (/** @type {string} */ url) => caches.match(url, { cacheName: prefix + FINGERPRINT, ignoreVary: true });

async function keep() {
  const response = await fetch(page, { cache: "no-cache" });
  const html = await response.text();
  if (!html.includes(FINGERPRINT)) throw new Error("the host has another version of the page");
  const cache = await caches.open(prefix + FINGERPRINT);
  await cache.addAll(files);
  // A new response, since a browser does not open a page from one that was redirected.
  await cache.put(page, new Response(html, { headers: response.headers }));
  await worker.skipWaiting();
}

async function dropOlder() {
  const older = (await caches.keys()).filter((name) => name.startsWith(prefix) && name !== prefix + FINGERPRINT);
  await Promise.all(older.map((name) => caches.delete(name)));
  await worker.clients.claim();
}

/**
 * The host's newest page, past the browser's own cache, unless the host fails or is slow.
 * @param {Request} request
 */
async function newestPage(request) {
  const asking = fetch(request, { cache: "no-cache" });
  const whole = asking.then(async (response) => {
    await response.clone().arrayBuffer();
    return response.status < 500 && response.status !== 429 ? response : undefined;
  });
  /** @type {Promise<undefined>} */
  const late = new Promise((giveUp) => setTimeout(giveUp, PATIENCE_MS));
  return (await Promise.race([whole.catch(() => undefined), late])) ?? (await kept(page)) ?? asking;
}

worker.addEventListener("install", (event) => event.waitUntil(keep()));
worker.addEventListener("activate", (event) => event.waitUntil(dropOlder()));
worker.addEventListener("fetch", (event) => {
  const { request } = event;
  const [url] = request.url.split(/[?#]/);
  if (request.method !== "GET") return;
  if (url === scope || url === page) event.respondWith(newestPage(request));
  // Their addresses carry the fingerprint, so they never change.
  else if (files.includes(url)) event.respondWith(kept(url).then((copy) => copy ?? fetch(request)));
});
