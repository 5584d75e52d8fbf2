import { $ } from "./dom.js";

/**
 * Text that names the marks' colours, with the names that they have in the visitor's palette.
 * @param {string} text
 */
export function inPalette(text) {
  if (document.documentElement.dataset.palette !== "colour-blind") return text;
  return text.replace(/\byellow\b/g, "blue").replace(/\bgreen\b/g, "orange");
}

/**
 * The palette belongs to the visitor and not to the board, so it stays out of the URL.
 * @param {() => void} onChange
 */
export function startPalette(onChange) {
  const menu = $("#palette", HTMLSelectElement);
  const helps = [...document.querySelectorAll(".help")].map((help) => ({ help, text: help.textContent }));
  const apply = () => {
    document.documentElement.dataset.palette = menu.value ||= "auto";
    for (const { help, text } of helps) help.textContent = inPalette(text);
  };
  menu.addEventListener("change", apply);
  menu.addEventListener("change", onChange);
  try {
    menu.value = localStorage.getItem("palette") ?? "auto";
    menu.addEventListener("change", () => localStorage.setItem("palette", menu.value));
  } catch {
    // An embedded page may be denied storage. The choice then lasts until it is reloaded.
  }
  apply();
}
