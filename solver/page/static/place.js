// The page's place: its own tab, or a frame in someone's page. `embed=1` drops the band. `frame=NAME`
// lets the host fit the frame to the page, and keeps the board under that name, because a host that
// reloads gives its frame the first URL again.

/** @import { About } from "./types.js" */

import { $ } from "./dom.js";

const first = new URLSearchParams(location.search);
const name = first.get("frame");
const key = `wordsieve ${location.pathname} ${name}`;

export function settleIn() {
  if (first.get("embed") === "1") {
    document.body.classList.add("embedded");
    $("#band").remove();
  }
  if (name === null) return;
  document.body.classList.replace("screen", "fitted");
  const tell = () =>
    parent.postMessage({ wordsieveHeight: Math.ceil(document.body.getBoundingClientRect().height) }, "*");
  new ResizeObserver(tell).observe(document.body);
  addEventListener("message", ({ source, data }) => source === parent && data === "wordsieve?" && tell());
}

/** The address of later days that the host gives its frame. A mere link may not choose one. */
export function hostsHistory() {
  const address = parent === window ? null : first.get("history");
  return address?.match(/^https?:\/\//i) ? address : undefined;
}

/** A board outlives a new version of the lists, but not another language, length or alphabet. */
const shapeOf = (/** @type {About} */ game) => `${game.language} ${game.length} ${Object.keys(game.capitals).join("")}`;

/**
 * The query to start from, and whether it was kept from an earlier visit, and under other lists.
 * @param {About} game
 */
export function keptQuery(game) {
  try {
    const kept = name !== null && sessionStorage.getItem(key);
    const isForeign = (sessionStorage.getItem(`${key} lists`) ?? shapeOf(game)) !== shapeOf(game);
    if (kept) return { query: new URLSearchParams(kept), isKept: true, isForeign };
  } catch {
    // A frame may be denied storage.
  }
  return { query: first, isKept: false, isForeign: false };
}

/** @type {(game: About, fill: (query: URLSearchParams) => void) => void} */
export function keepQuery(game, fill) {
  const url = new URL(location.href);
  fill(url.searchParams);
  try {
    history.replaceState(null, "", url);
    if (name === null) return;
    sessionStorage.setItem(key, url.search);
    sessionStorage.setItem(`${key} lists`, shapeOf(game));
  } catch {
    // Browsers also limit how often the URL may change. The board itself is unharmed.
  }
}
