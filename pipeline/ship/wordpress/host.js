// Runs in the WordPress page: gives each solver's frame the height that it asks for, and the whole
// window's width where its layout is "page". static/place.js is the other end.
(() => {
  const all = (/** @type {string} */ holder) =>
    [...document.querySelectorAll(`${holder} > iframe`)].filter((frame) => frame instanceof HTMLIFrameElement);

  addEventListener("message", ({ source, data }) => {
    const frame = all(".wordsieve").find(({ contentWindow }) => contentWindow === source);
    if (Number.isFinite(data?.wordsieveHeight))
      frame?.style.setProperty("height", `${data.wordsieveHeight}px`, "important");
  });
  // A frame may have asked before this script came.
  for (const frame of all(".wordsieve")) frame.contentWindow?.postMessage("wordsieve?", "*");

  // Where the solver is the page, it takes the keys at once.
  if (document.activeElement === document.body) all(".wordsieve-page")[0]?.focus({ preventScroll: true });

  // 100vw would count the scroll bar, and the frame's column need not be in the middle.
  new ResizeObserver(() => {
    const width = document.documentElement.clientWidth;
    for (const frame of all(".wordsieve-page")) {
      const { left, right } = (frame.parentElement ?? frame).getBoundingClientRect();
      const lengths = { width, left: -left, right: right - width };
      for (const [name, length] of Object.entries(lengths))
        frame.style.setProperty(`--wordsieve-${name}`, `${length}px`);
    }
  }).observe(document.documentElement);
})();
