import { $, capitals, make } from "./dom.js";

export const keysBlock = () => $("#key-mode :checked").value === "block";

export function buildKeyboard(game, onKey, onErase) {
  const key = (properties, text) => make("button", { type: "button", tabIndex: -1, ...properties }, text);
  const rows = game.keyboard.map((letters) =>
    [...letters].map((value) => key({ className: "key", value, onclick: () => onKey(value) }, capitals(game, value))),
  );
  const erase = key({ className: "key erase", onclick: onErase }, "⌫");
  erase.setAttribute("aria-label", "Backspace");
  rows.at(-1).push(erase);
  rows[0][0].tabIndex = 0;
  $("#keyboard").style.setProperty("--keys", Math.max(...rows.map((keys) => keys.length)));
  $("#keyboard").append(...rows.map((keys) => make("div", {}, ...keys)));
  // A touch screen has no other way to type.
  if (matchMedia("(pointer: coarse)").matches) $("#key-mode [value=type]").checked = true;
}

export function drawKeyboard(board, advice) {
  for (const key of document.querySelectorAll(".key:not(.erase)")) {
    const blocked = board.blocked.has(key.value);
    const ruledOut = advice?.ruled_out.includes(key.value) ?? false;
    key.classList.toggle("blocked", blocked);
    key.classList.toggle("ruled-out", ruledOut);
    key.setAttribute("aria-label", key.textContent + (ruledOut ? ", ruled out" : "") + (blocked ? ", blocked" : ""));
    if (keysBlock()) key.setAttribute("aria-pressed", blocked);
    else key.removeAttribute("aria-pressed");
  }
}
