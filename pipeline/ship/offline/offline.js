// A service worker, so that the site opens again when its host fails, is out of reach or is being
// updated. It keeps one whole version, and touches only the site's own files, as other pages may
// share its folder.

const PATIENCE_MS = 2500;
const UPLOAD_MS = 3600000; // a site that is missing for longer was removed or replaced on purpose

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
const home = new URL(".", location.href).href;
const [bare, page, missing] = [home.slice(0, -1), `${home}index.html`, `${home}missing-since`];
const prefix = `wordsieve ${home} `;
const VERSIONED = /^([0-9a-f]{12}\/|wordsieve-boot\.js$)/;

const versions = async () => (await caches.keys()).filter((name) => name.startsWith(prefix));

/** The cache of the whole version, if there is one. The page goes in last. */
async function copy() {
  for (const cacheName of (await versions()).reverse()) {
    if (await caches.match(page, { cacheName })) return caches.open(cacheName);
  }
}

/**
 * A new response, since a browser does not open a page from one that was redirected.
 * @param {Response} response
 */
async function plain(response) {
  const body = await response.blob();
  if (!response.ok || !body.size) throw new Error(`${response.url} is not there yet`);
  const headers = new Headers(response.headers);
  headers.delete("Vary");
  return new Response(body, { headers });
}

/** @type {(url: string, cache?: RequestCache) => Promise<Response>} */
async function download(url, cache = "default") {
  try {
    const response = await plain(await fetch(url, { cache }));
    const isPage = response.headers.get("Content-Type")?.startsWith("text/html");
    if (isPage && !url.endsWith(".html")) throw new Error(`the host gave a page in place of ${url}`);
    return response;
  } catch (error) {
    if (cache === "reload") throw error;
    return download(url, "reload"); // the browser may have cached the failure
  }
}

/**
 * Keep this page and all its files in place of the last version. If one is lacking, this throws.
 * @param {Response} response
 */
async function keep(response) {
  const html = await response.clone().text();
  const folder = html.match(/(\w+)\/lists\.json[^]*<\/main>/)?.[1];
  if (!folder) throw new Error("the page is not whole");
  const cacheName = prefix + folder;
  if (!(await caches.match(page, { cacheName }))) {
    /** @type {string[]} */
    const names = await (await download(`${home}${folder}/files.json`)).json();
    const files = await Promise.all(names.map((name) => download(home + name)));
    const cache = await caches.open(cacheName);
    await Promise.all(names.map((name, n) => cache.put(home + name, files[n])));
  }
  const cache = await caches.open(cacheName);
  await cache.put(page, await plain(response));
  await cache.delete(missing);
  await Promise.all((await versions()).map((name) => name === cacheName || caches.delete(name)));
}

async function isRemoved() {
  const cache = await copy();
  const since = await cache?.match(missing);
  if (!since) await cache?.put(missing, new Response(String(Date.now())));
  return since && Date.now() - Number(await since.text()) > UPLOAD_MS;
}

/**
 * The host's answer if it is fit to show. An update may give any page for a while, even a list of files.
 * @param {Response} response
 */
async function ifFit(response) {
  if (response.status >= 500 || response.status === 429) return;
  if (!response.ok && ![403, 404].includes(response.status)) return response; // such as a redirect
  try {
    await keep(response.clone());
    return response;
  } catch {
    return (await isRemoved()) ? response : undefined;
  }
}

/**
 * The host's newest page, past the browser's own cache, unless it is slow to come or is not whole.
 * @param {FetchEvent} event
 */
async function newestPage(event) {
  const asking = fetch(event.request, { cache: "no-cache" });
  const fit = asking.then(ifFit).catch(() => undefined);
  event.waitUntil(fit);
  /** @type {Promise<undefined>} */
  const late = new Promise((giveUp) => setTimeout(giveUp, PATIENCE_MS));
  return (await Promise.race([fit, late])) ?? (await (await copy())?.match(page)) ?? (await asking).clone();
}

/**
 * These addresses name their version, so they never change. Some hosts drop the ending .html.
 * @param {Request} request
 */
async function file(request) {
  const [cache, [url]] = [await copy(), request.url.split("#")];
  const kept = (await cache?.match(url)) ?? (await cache?.match(`${url}.html`));
  if (!kept) return fetch(request);
  if (request.cache !== "reload" || request.destination) return kept;
  // boot.js asks in this way if the page does not start, as when a file was kept half uploaded.
  const fresh = await download(url, "reload").catch(() => undefined);
  if (fresh) await cache?.put(url, fresh.clone());
  return fresh ?? kept;
}

worker.addEventListener("install", (event) =>
  event.waitUntil(
    fetch(page, { cache: "no-cache" })
      .then(keep)
      .then(() => worker.skipWaiting()),
  ),
);
worker.addEventListener("activate", (event) => event.waitUntil(worker.clients.claim()));
worker.addEventListener("fetch", (event) => {
  const { request } = event;
  const [url] = request.url.split(/[?#]/);
  if (request.method !== "GET") return;
  if (url === bare) event.respondWith(Response.redirect(home + request.url.slice(bare.length)));
  else if ([home, page, `${home}index`].includes(url)) event.respondWith(newestPage(event));
  else if (url.startsWith(home) && VERSIONED.test(url.slice(home.length))) event.respondWith(file(request));
});
