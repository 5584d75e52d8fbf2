// Browsers allow a service worker only over HTTPS or on loopback. Without one, a page that is open
// still goes on working.
navigator.serviceWorker
  ?.register("offline.js")
  .then(async () => {
    // The address without its last slash is outside the folder, so the host must allow a worker there.
    const scope = new URL(".", location.href).pathname.slice(0, -1);
    const { headers } = await fetch("offline.js", { method: "HEAD" });
    if (scope && headers.get("Service-Worker-Allowed") === scope)
      await navigator.serviceWorker.register("offline.js", { scope });
  })
  .catch(() => {});

// This is a classic script, so it also runs where the page's modules are refused.
if (location.protocol === "file:") {
  document.querySelector("#status")?.replaceChildren("This page needs a web server: copy its folder to your host.");
}
