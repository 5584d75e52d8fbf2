// What a real keyboard does.

/** @import { Board } from "./board.js" */

import { $ } from "./dom.js";
import { isAtRest, isMenuInUse, rest } from "./focus.js";

/**
 * The marks that a dead key may stand for. Outside a text field, browsers may give the next letter
 * bare, and say only "Dead" of the key. The alphabet then decides.
 * @type {Record<string, string>}
 */
const ACCENTS = {
  "~": "\u0303",
  "¨": "\u0308",
  '"': "\u0308",
  "´": "\u0301",
  "'": "\u0301",
  "°": "\u030a",
  Dead: "\u0308\u0303\u0301\u0328\u030a",
};

/** @type {(board: Board, key: string, marks: string) => string[]} */
function lettersOf(board, key, marks) {
  const bare = [...key].length === 1 ? board.fold(key) : [];
  const accented = [...marks].map((mark) => board.fold(key + mark));
  return bare.length ? (accented.find((letters) => letters.length && letters[0] !== bare[0]) ?? bare) : [];
}

/**
 * @param {() => Board} current
 * @param {{ type: (letters: string[]) => void, erase: () => void, enter: () => void, show: () => void }} actions
 */
export function listenToKeys(current, { type, erase, enter, show }) {
  let accent = "";
  document.addEventListener("keydown", (event) => {
    const { key, target } = event;
    if (["Shift", "AltGraph", "CapsLock"].includes(key) || isMenuInUse(target) || target === $("#answer")) return;
    const letters = lettersOf(current(), key, accent);
    accent = Object.hasOwn(ACCENTS, key) ? ACCENTS[key] : "";
    if ((event.ctrlKey || event.metaKey || event.altKey) && !event.getModifierState("AltGraph")) return;
    const isOnBoard = isAtRest(target) || (target instanceof Node && $("#grid").contains(target));
    if (letters.length) type(letters);
    else if (target === $("#rows")) return void (key === "Enter" && rest());
    else if (key === "Backspace") erase();
    else if (key === "Enter" && isOnBoard) enter();
    else if (key !== " " || target !== $("#grid")) return;
    event.preventDefault();
    rest();
    show();
  });
}
