// The page's place: its own tab, or a frame in someone's page. `embed=1` drops the band. `frame=NAME`
// lets the host fit the frame to the page, and keeps the board under that name, because a host that
// reloads gives its frame the first URL again.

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

export function keptQuery() {
  try {
    return new URLSearchParams((name !== null && sessionStorage.getItem(key)) || first);
  } catch {
    return first; // a frame may be denied storage
  }
}

/** @param {(query: URLSearchParams) => void} fill */
export function keepQuery(fill) {
  const url = new URL(location.href);
  fill(url.searchParams);
  try {
    history.replaceState(null, "", url);
    if (name !== null) sessionStorage.setItem(key, url.search);
  } catch {
    // Browsers also limit how often the URL may change. The board itself is unharmed.
  }
}
