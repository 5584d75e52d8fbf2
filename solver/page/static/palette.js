import { $ } from "./dom.js";
import { sayAll } from "./say.js";

/**
 * The palette belongs to the visitor and not to the board, so it stays out of the URL.
 * @param {() => void} onChange
 */
export function startPalette(onChange) {
  const menu = $("#palette", HTMLSelectElement);
  const apply = () => sayAll((document.documentElement.dataset.palette = menu.value ||= "auto"));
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
