// If a script, a style or the messages do not arrive, this says so and loads the page again. It is a
// classic script whose text is in the page itself, so that it needs no other file. A page may load it twice.
(() => {
  const [PATIENCE_MS, FIRST_PAUSE_MS, LONGEST_PAUSE_MS] = [10000, 3000, 60000];
  const root = document.documentElement;
  if (root.dataset.watched || location.protocol === "file:") return;
  root.dataset.watched = "1";
  /** @type {Record<string, string>} By language, as index.py writes them. */
  const texts = JSON.parse(document.querySelector("meta[name=wordsieve-languages]")?.getAttribute("content") ?? "{}");

  const key = `wordsieve tries ${location.pathname}`;
  const banner = Object.assign(document.createElement("p"), { id: "unloaded" });
  banner.setAttribute("role", "alert");
  banner.style.cssText = "position: fixed; inset: 0 0 auto; z-index: 9; margin: 0; padding: 1em; text-align: center";
  Object.assign(banner.style, { color: "#fff", background: "#b3261e" });
  let [isBroken, isRetrying] = [false, false];
  /** @type {string[]} The engine's files, for as long as they fail to load. */
  let engine = [];

  const styles = () => [...document.querySelectorAll("link")].filter(({ rel }) => rel === "stylesheet");
  const main = () => document.querySelector("script[type=module]")?.getAttribute("src") ?? "";
  const isWhole = () => root.dataset.started && !isBroken && !engine.length && styles().every(hasRules);

  /** @param {HTMLLinkElement} link */
  function hasRules(link) {
    try {
      return Boolean(link.sheet?.cssRules.length);
    } catch {
      return false;
    }
  }

  /** Each pause is twice the last. The count outlives a reload, but not a few minutes without a fault. */
  function nextPause() {
    try {
      const [pause, time] = JSON.parse(sessionStorage.getItem(key) ?? "[0, 0]");
      const next = Date.now() - time > 5 * LONGEST_PAUSE_MS ? FIRST_PAUSE_MS : Math.min(2 * pause, LONGEST_PAUSE_MS);
      sessionStorage.setItem(key, JSON.stringify([next, Date.now()]));
      return next;
    } catch {
      return LONGEST_PAUSE_MS / 2; // a frame may be denied storage
    }
  }

  /** @param {string} url */
  const fetchAnew = (url) => fetch(url, { cache: "reload", signal: AbortSignal.timeout(PATIENCE_MS) });

  /**
   * A browser may have cached the failure, and a reload would not ask again. So ask for a file and its imports.
   * @type {(url: string, seen: Set<string>) => Promise<unknown>}
   */
  async function renew(url, seen) {
    if (seen.has(url)) return;
    seen.add(url);
    const imports = (await (await fetchAnew(url)).text()).matchAll(/"(\.[\w./-]+\.js)";/g);
    return Promise.allSettled([...imports].map(([, path]) => renew(new URL(path, url).href, seen)));
  }

  async function retry() {
    const files = performance.getEntriesByType("resource").map(({ name }) => name);
    const [own, seen] = [files.filter((url) => url.includes("/static/")), new Set()];
    if (!isWhole()) await Promise.allSettled([...own, ...engine].map((url) => renew(url, seen)));
    // While the host is away, a reload would leave the visitor on the browser's error page for good.
    const page = isWhole() ? undefined : await fetchAnew(location.href).catch(() => undefined);
    isRetrying = false;
    if (page?.ok && !isWhole()) location.reload();
    else check();
  }

  function check() {
    if (isWhole()) return banner.remove();
    const tags = [new URLSearchParams(location.search).get("lang"), root.lang, "en"];
    const base = (/** @type {string | null} */ tag) => tag?.toLowerCase().split(/[-_]/)[0];
    [banner.lang] = tags.flatMap((tag) => Object.keys(texts).filter((code) => base(code) === base(tag)));
    if (!banner.isConnected) {
      banner.textContent = texts[banner.lang];
      document.body?.prepend(banner);
    }
    if (!isRetrying) setTimeout(retry, nextPause());
    isRetrying = true;
  }

  /** Importing the page's module again runs nothing twice, and tells how it fared. */
  function checkModules() {
    import(new URL(main(), location.href).href).catch(() => (isBroken = true)).then(check);
  }

  if (document.readyState === "complete") checkModules();
  else addEventListener("load", checkModules);
  setTimeout(() => {
    // A browser draws nothing while it waits for a style, unless that style is for print.
    for (const link of styles().filter(({ sheet }) => !sheet)) {
      link.media = "print";
      link.addEventListener("load", () => link.removeAttribute("media"));
    }
    check();
  }, PATIENCE_MS);
  // From api.js.
  addEventListener("wordsieve-engine", (event) => {
    engine = /** @type {CustomEvent<string[]>} */ (event).detail;
    if (engine.length || banner.isConnected) check();
  });
})();
