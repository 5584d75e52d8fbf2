// Browsers allow a service worker only over HTTPS or on loopback. Without one, a page that is open
// still goes on working.
navigator.serviceWorker?.register("offline.js").catch(() => {});

// This is a classic script, so it also runs where the page's modules are refused.
if (location.protocol === "file:") {
  document.querySelector("#status")?.replaceChildren("This page needs a web server: copy its folder to your host.");
}
