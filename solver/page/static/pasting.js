// The grid of squares that a game lets its player share, however it arrives.

/** @import { Board } from "./board.js" */

import { $ } from "./dom.js";
import { FIRST_DATE, dateOf, dayOf } from "./engine/dates.js";
import { MARKS } from "./link.js";

// Slack writes a square as :large_green_square: or :black_large_square:, and Discord as :green_square:.
const NAMED = /:(?:large_)?(green|yellow|orange|blue|black|white)(?:_large)?_square:/g;
/** @type {Record<string, string>} */
const SQUARES = { green: "🟩", yellow: "🟨", orange: "🟧", blue: "🟦", black: "⬛", white: "⬜" };
const PAUSE_MS = 400; // a keyboard may send a grid one square at a time

/**
 * The marks of each row. A text field drops the line ends, so one run of squares may be several rows.
 * @type {(text: string, length: number) => string[]}
 */
export function gridIn(text, length) {
  const squares = text.replace(NAMED, (_, colour) => SQUARES[colour]).replace(/[\ufe0e\ufe0f\u200b]/g, "");
  const runs = (squares.match(/[🟩🟧🟨🟦⬛⬜]{2,}/gu) ?? []).map((run) => [...run].map((sign) => MARKS[sign]).join(""));
  if (runs.some((run) => (runs.length > 1 ? run.length !== length : run.length % length))) return [];
  return runs.join("").match(new RegExp(`.{${length}}`, "g")) ?? [];
}

/**
 * A new board for the grid in some text, if it has one.
 * @type {(text: string, board: Board) => Board | undefined}
 */
function sharedIn(text, board) {
  const { length, max_rows: most, has_history: hasDays } = board.game;
  const grid = gridIn(text, length);
  if (!grid.length || grid.length > most) return undefined;
  const shared = Object.assign(board.cleared(), { shared: grid });
  shared.height = Math.max(shared.height, grid.length);
  const number = text.match(/Wordle #?(\d{1,2}[,.'\u00a0\u202f ]\d{3}|\d{1,5})\s/i)?.[1];
  if (number && hasDays && shared.kind !== "clone") {
    shared.borrow("daily");
    shared.date = dateOf(dayOf(FIRST_DATE) + Number(number.replace(/\D/g, "")));
  }
  if (/\/\d+\*/.test(text)) shared.borrow("hard");
  return shared;
}

/**
 * A phone's keyboard puts its clipboard in a field as typed text, with no paste event.
 * @type {(current: () => Board, onGrid: (board: Board) => void) => void}
 */
export function listenToPastes(current, onGrid) {
  const field = $("#answer", HTMLInputElement);
  /** @param {string} text */
  const take = (text) => {
    const shared = sharedIn(text, current());
    if (!shared) return false;
    field.value = "";
    onGrid(shared);
    return true;
  };
  document.addEventListener("paste", (event) => {
    if (take(event.clipboardData?.getData("text") ?? "")) event.preventDefault();
  });
  /** @type {ReturnType<typeof setTimeout> | undefined} */
  let pause;
  field.addEventListener("input", () => {
    clearTimeout(pause);
    pause = setTimeout(() => take(field.value), PAUSE_MS);
  });
}
