// Browsers allow a service worker only over HTTPS or on loopback. Without one, a page that is open
// still goes on working.
navigator.serviceWorker?.register("offline.js").catch(() => {});
