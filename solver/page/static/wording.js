// What the page says about a board.

/** @import { Adviser } from "./adviser.js" */
/** @import { Board } from "./board.js" */
/** @import { Advice, Message, Suggestion } from "./types.js" */

import { capitals } from "./dom.js";
import { dayOf } from "./engine/dates.js";
import { say } from "./say.js";

export const count = (/** @type {number} */ number) => number.toLocaleString("en");

/** @param {number} chance */
export function percent(chance) {
  if (chance < 0.001) return "<0.1%";
  if (chance > 0.999 && chance < 1) return ">99.9%";
  return `${(100 * chance).toFixed(1)}%`;
}

/** A note, which starts in lower case for the terminal, as a sentence. */
export function sentence(/** @type {Message} */ { code, args }) {
  const note = say(code, args);
  return `${note[0].toUpperCase()}${note.slice(1)}.`;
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
  if (hiddenChance(advice) > 0.05) return chance ? say("chance", { percent: percent(chance) }) : say("cannot_win");
  if (expected !== undefined) return say("expected", { figure: expected.toFixed(2) });
  if (left !== undefined) return say("leaves", { figure: left.toFixed(1) });
  if (largest !== undefined) return say("at_worst", { count: largest });
  return worth === undefined ? "" : say("worth", { figure: String(worth) });
}

/**
 * The status line, or nothing while the one that stands may stay a moment longer.
 * @type {(board: Board, adviser: Adviser) => { text: string, isAlarm?: boolean } | undefined}
 */
export function status(board, { advice, failure, isWaiting, isSlow }) {
  if (failure && !advice) return { text: failure, isAlarm: true };
  if (board.open === "new") return { text: prompt(board, isWaiting ? undefined : advice) };
  if (isWaiting || !advice) return isSlow ? { text: say("thinking") } : undefined;
  if (!advice.conflict || board.open) return { text: summary(board, advice) };
  const tiles = new Set(advice.doubtful.map(({ row, tile }) => `${row} ${tile}`));
  return { text: say("no_fit", { count: tiles.size }), isAlarm: true };
}

/** @type {(board: Board, advice?: Advice) => string} */
function prompt({ game, rows }, advice) {
  const { word } = rows[rows.length - 1];
  return say(advice?.solution === word ? "colour_to_finish" : "play_and_colour", { word: capitals(game, word) });
}

/** @type {(board: Board, advice: Advice) => string} */
function summary(board, advice) {
  const word = capitals(board.game, advice.solution ?? "");
  if (advice.won) return say("solved", { word });
  if (advice.conflict) return say("finish_colouring", { row: board.rows.length });
  const isSure = word && !board.open;
  const fact = say(isSure ? "answer_is" : board.open ? "left_so_far" : "left", { word, count: advice.remaining });
  if (board.isFull) return `${fact} ${say(board.canGrow ? "full_can_grow" : "full")}`;
  if (hiddenChance(advice) > 0.5) return `${fact} ${say("likeliest_hidden")}`;
  if (!advice.suggestions.length) return `${fact} ${say("unblock")}`;
  return isSure ? fact : `${fact} ${say(board.open ? "suggest_when_matched" : "type_or_suggest")}`;
}

const longDate = (/** @type {string} */ date) =>
  new Date(date).toLocaleDateString("en", { dateStyle: "long", timeZone: "UTC" });

/** @param {Board} board */
export function aboutTheDay({ day }) {
  return day === null ? "" : say("day", { date: day });
}

/**
 * The solver notes only a month or more, wherever the gaps are. The page also tells of a late end.
 * @type {(board: Board, advice?: Advice) => string}
 */
export function missingDays({ day, game: { history_end: end } }, advice) {
  if (day === null || !end) return "";
  const noted = advice?.messages.find(({ code }) => code === "days_missing")?.args;
  const count = Number(noted?.count ?? dayOf(day) - dayOf(end) - 1);
  return count > 0 ? say("days_unknown", { count, date: longDate(String(noted?.date ?? end)) }) : "";
}
