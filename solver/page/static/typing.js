// What a real keyboard does.

/** @import { Board } from "./board.js" */

import { $ } from "./dom.js";
import { isAtRest, isMenuInUse, rest } from "./focus.js";

/**
 * The marks that a dead key may stand for. Outside a text field, browsers may give the next letter
 * bare, and say only "Dead" of the key.
 * @type {Record<string, string>}
 */
const ACCENTS = {
  "~": "\u0303",
  "¨": "\u0308",
  '"': "\u0308",
  "´": "\u0301",
  "'": "\u0301",
  "°": "\u030a",
  "˚": "\u030a",
  "˙": "\u0307",
  ˇ: "\u030c",
  Dead: "\u0308\u0303\u0301\u0328\u030a\u0307\u030c\u0306\u0327",
};

/**
 * What a key types. An accent is added only if the alphabet leaves no doubt about which it was.
 * @type {(board: Board, key: string, marks?: string) => string[]}
 */
function lettersOf(board, key, marks = "") {
  const bare = [...key].length === 1 ? board.fold(key) : [];
  const accented = [...marks].map((mark) => board.fold(key + mark)).filter(([first]) => first && first !== bare[0]);
  return bare.length && accented.length === 1 ? accented[0] : bare;
}

/**
 * A Mac types Polish letters with Alt, and Windows with AltGr. Alt with a plain letter is a shortcut.
 * @param {KeyboardEvent} event
 */
function isShortcut(event) {
  if (event.getModifierState("AltGraph")) return false;
  return event.ctrlKey || event.metaKey || (event.altKey && !/^(?![a-z])\p{L}$/iu.test(event.key));
}

/**
 * @param {() => Board} current
 * @param {{ type: (letters: string[]) => void, erase: () => void, enter: () => void, show: () => void }} actions
 */
export function listenToKeys(current, { type, erase, enter, show }) {
  let accent = "";
  /** @type {{ key: string, code: string, letters: string[] } | undefined} The key after a dead one, with our guess at it. */
  let waiting;
  /** @type {(event: Event, act: () => void) => void} */
  const handle = (event, act) => {
    act();
    event.preventDefault();
    rest();
    show();
  };
  // Chromium gives the whole letter, such as ż, only in the keypress that follows the keydown.
  const finishAccent = (/** @type {KeyboardEvent} */ event) => {
    if (!waiting || (event.type === "keyup" && event.code !== waiting.code)) return;
    const isWhole = event.type === "keypress" && event.key !== waiting.key;
    const letters = isWhole ? lettersOf(current(), event.key) : waiting.letters;
    waiting = undefined;
    if (letters.length) handle(event, () => type(letters));
  };
  document.addEventListener("keypress", finishAccent);
  document.addEventListener("keyup", finishAccent);
  document.addEventListener("keydown", (event) => {
    const { key, target } = event;
    if (["Shift", "Alt", "AltGraph", "CapsLock"].includes(key) || isMenuInUse(target) || target === $("#answer"))
      return;
    const [letters, isAfterDead] = [lettersOf(current(), key, accent), accent === ACCENTS.Dead];
    accent = Object.hasOwn(ACCENTS, key) ? ACCENTS[key] : "";
    if (isShortcut(event)) return;
    const isOnBoard = isAtRest(target) || (target instanceof Node && $("#grid").contains(target));
    const isInField = target === $("#rows") || target === $("#date");
    if (letters.length && isAfterDead) waiting = { key, code: event.code, letters };
    else if (letters.length) handle(event, () => type(letters));
    else if (key === "Enter" && isInField) handle(event, () => {});
    else if (key === "Backspace" && !isInField) handle(event, erase);
    else if (key === "Enter" && isOnBoard) handle(event, enter);
    else if (key === " " && target === $("#grid")) handle(event, () => {});
  });
}
