// A service worker, so that the site opens again with no network. It always asks the network first,
// and it touches only the site's own files, as other pages may share its folder.

// The site's command fills in both. A new version changes this file, which renews the copies.
const FINGERPRINT = "";
/** @type {string[]} */
const FILES = [];

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
const { scope } = worker.registration;
const [prefix, urls] = [`wordsieve ${scope} `, ["./", ...FILES].map((file) => new URL(file, scope).href)];

async function keep() {
  const cache = await caches.open(prefix + FINGERPRINT);
  const [folder, ...files] = urls.map((url) => new Request(url, { cache: "no-cache" }));
  await cache.addAll(files);
  await cache.add(folder).catch(() => {}); // not every host serves a folder's index
  await worker.skipWaiting();
}

async function dropOlder() {
  const older = (await caches.keys()).filter((name) => name.startsWith(prefix) && name !== prefix + FINGERPRINT);
  await Promise.all(older.map((name) => caches.delete(name)));
  await worker.clients.claim();
}

worker.addEventListener("install", (event) => event.waitUntil(keep()));
worker.addEventListener("activate", (event) => event.waitUntil(dropOlder()));
worker.addEventListener("fetch", (event) => {
  const [url] = event.request.url.split(/[?#]/);
  if (event.request.method !== "GET" || !urls.includes(url)) return;
  const kept = async () =>
    (await caches.match(url, { cacheName: prefix + FINGERPRINT, ignoreVary: true })) ?? Response.error();
  event.respondWith(fetch(event.request).catch(kept));
});
