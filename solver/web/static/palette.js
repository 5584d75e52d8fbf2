import { $ } from "./dom.js";

/** The palette belongs to the visitor and not to the board, so it stays out of the URL. */
export function startPalette() {
  const menu = $("#palette");
  const apply = () => (document.documentElement.dataset.palette = menu.value ||= "auto");
  menu.addEventListener("change", apply);
  try {
    menu.value = localStorage.getItem("palette") ?? "auto";
    menu.addEventListener("change", () => localStorage.setItem("palette", menu.value));
  } catch {
    // An embedded page may be denied storage. The choice then lasts until it is reloaded.
  }
  apply();
}
