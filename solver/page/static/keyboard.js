/** @import { Board } from "./board.js" */
/** @import { About } from "./types.js" */

import { $, buttonsIn, capitals, make } from "./dom.js";
import { say } from "./say.js";

export const keysBlock = () => $("#key-mode [value=block]", HTMLInputElement).checked;

/** @type {(game: About, onKey: (letter: string) => void, onErase: () => void) => void} */
export function buildKeyboard(game, onKey, onErase) {
  /** @type {(properties: Partial<HTMLButtonElement>, text: string) => HTMLButtonElement} */
  const key = (properties, text) => make("button", { type: "button", tabIndex: -1, ...properties }, text);
  const rows = game.keyboard.map((letters) =>
    [...letters].map((value) => key({ className: "key", value, onclick: () => onKey(value) }, capitals(game, value))),
  );
  const erase = key({ className: "key erase", onclick: onErase }, "⌫");
  erase.setAttribute("aria-label", say("backspace"));
  rows[rows.length - 1].push(erase);
  rows[0][0].tabIndex = 0;
  $("#keyboard").style.setProperty("--keys", String(Math.max(...rows.map((keys) => keys.length))));
  $("#keyboard").append(...rows.map((keys) => make("div", {}, ...keys)));
}

/** @type {(board: Board, ruledOut: string) => void} */
export function drawKeyboard(board, ruledOut) {
  for (const key of buttonsIn($("#keyboard")).filter(({ value }) => value)) {
    const [isBlocked, isOut] = [board.blocked.has(key.value), ruledOut.includes(key.value)];
    key.classList.toggle("blocked", isBlocked);
    key.classList.toggle("ruled-out", isOut);
    const what = isOut ? say("ruled_out", { what: key.textContent }) : key.textContent;
    key.setAttribute("aria-label", isBlocked ? say("blocked", { what }) : what);
    if (keysBlock()) key.setAttribute("aria-pressed", String(isBlocked));
    else key.removeAttribute("aria-pressed");
  }
}
