// What the page says about a board.

/** @import { Adviser } from "./adviser.js" */
/** @import { Board } from "./board.js" */
/** @import { Advice, Suggestion } from "./types.js" */

import { capitals } from "./dom.js";

export const count = (/** @type {number} */ number) => number.toLocaleString("en");
export const words = (/** @type {number} */ number) => `${count(number)} ${number === 1 ? "word" : "words"}`;

/** @param {number} chance */
export function percent(chance) {
  if (chance < 0.001) return "<0.1%";
  if (chance > 0.999 && chance < 1) return ">99.9%";
  return `${(100 * chance).toFixed(1)}%`;
}

/**
 * The solver's notes end with advice for the command line, which a visitor cannot follow.
 * @param {string} note
 */
export function forVisitors(note) {
  const fact = note.replace(/; [^;]*(--|`).*$/, "");
  return `${fact[0].toUpperCase()}${fact.slice(1)}.`;
}

/**
 * The chance of the offensive words that fit, if the other words are few enough to tell.
 * @param {Advice} advice
 */
export function hiddenChance({ remaining, likeliest, candidates }) {
  if (remaining === candidates.length || likeliest.length < candidates.length) return 0;
  return 1 - likeliest.reduce((sum, { chance }) => sum + chance, 0);
}

/**
 * A strategy's figures leave the hidden words out, so they are not given where those count.
 * @type {(suggestion: Suggestion, advice: Advice) => string}
 */
export function figure({ expected, left, largest, worth, chance }, advice) {
  if (hiddenChance(advice) > 0.05) return chance ? `${percent(chance)} chance` : "cannot win";
  if (expected !== undefined) return `${expected.toFixed(2)} guesses`;
  if (left !== undefined) return `leaves ${left.toFixed(1)}`;
  if (largest !== undefined) return `at worst ${count(largest)} left`;
  return worth === undefined ? "" : `worth ${worth}`;
}

/**
 * The status line, or nothing while the one that stands may stay a moment longer.
 * @type {(board: Board, adviser: Adviser) => { text: string, isAlarm?: boolean } | undefined}
 */
export function status(board, { advice, failure, isWaiting, isSlow }) {
  if (failure && !advice) return { text: failure, isAlarm: true };
  if (board.open === "new") return { text: prompt(board, isWaiting ? undefined : advice) };
  if (isWaiting || !advice) return isSlow ? { text: "Thinking…" } : undefined;
  if (advice.conflict && !board.open) return { text: `No word fits. ${suspects(advice)}`, isAlarm: true };
  return { text: summary(board, advice) };
}

/** @type {(board: Board, advice?: Advice) => string} */
function prompt({ game, rows }, advice) {
  const { word } = rows[rows.length - 1];
  const shown = capitals(game, word);
  if (advice?.solution === word) return `The answer is ${shown}. Colour its tiles to finish.`;
  return `Play ${shown} in your game, then colour its tiles here to match.`;
}

/** @param {Advice} advice */
function suspects({ doubtful }) {
  const tiles = new Set(doubtful.map(({ row, tile }) => `${row} ${tile}`)).size;
  if (tiles > 1) return `Any of ${tiles} tiles may be wrong; ? marks the likeliest.`;
  return tiles ? "Check the tile with the question mark." : "Check your tiles.";
}

/** @type {(board: Board, advice: Advice) => string} */
function summary(board, advice) {
  const solution = capitals(board.game, advice.solution ?? "");
  if (advice.won) return `Solved: ${solution}!`;
  if (advice.conflict) return `Finish colouring row ${board.rows.length}. These colours leave nothing yet.`;
  const left = `${words(advice.remaining)} left`;
  const isSure = solution && !board.open;
  const fact = isSure ? `The answer is ${solution}.` : board.open ? `${left} with these colours.` : `${left}.`;
  if (board.isFull) return `${fact} The board is full${board.canGrow ? ": Add row gives another" : ""}.`;
  if (hiddenChance(advice) > 0.5) return `${fact} The likeliest is offensive, and is not shown.`;
  if (!advice.suggestions.length) return `${fact} No allowed guess helps: unblock a letter.`;
  if (isSure) return fact;
  return `${fact} ${board.open ? "When they match, press Suggest." : "Type a guess, or press Suggest."}`;
}

/** @param {Board} board */
export function aboutTheDay({ day, game }) {
  if (day === null) return "";
  if (!game.history_end) return `For the daily game of ${day}.`;
  return `For the daily game, by its answers up to ${game.history_end}. Later ones are not known here.`;
}
