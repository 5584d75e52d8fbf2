// What the page says about a board.

/** @import { Adviser } from "./adviser.js" */
/** @import { Board } from "./board.js" */
/** @import { About, Advice, Message, Suggestion } from "./types.js" */

import { capitals } from "./dom.js";
import { dateOf, dayOf } from "./engine/dates.js";
import { datesText, locale, say } from "./say.js";

const FEW_RARE = 4; // so few rare words hold too little chance to matter
const GAPS_NAMED = 4; // the latest stretches of missing days

export const count = (/** @type {number} */ number) => number.toLocaleString(locale);

/** @type {(number: number, places: number, style?: "decimal" | "percent") => string} */
export const decimal = (number, places, style = "decimal") =>
  number.toLocaleString(locale, { style, minimumFractionDigits: places, maximumFractionDigits: places });

export const signed = (/** @type {number} */ number) =>
  number.toLocaleString(locale, { signDisplay: "exceptZero", minimumFractionDigits: 2, maximumFractionDigits: 2 });

/**
 * With decimals, it never looks impossible or certain unless it is.
 * @param {number} chance
 */
export function percent(chance, places = 1) {
  const least = places && 10 ** -(places + 2);
  if (chance < least) return `<${decimal(least, places, "percent")}`;
  if (chance > 1 - least && chance < 1) return `>${decimal(1 - least, places, "percent")}`;
  return decimal(chance, places, "percent");
}

/**
 * An answer as a message names it, such as CRANE or AVIAO (avião).
 * @type {(game: About, word: string) => string}
 */
const named = (game, word) =>
  capitals(game, word) + (Object.hasOwn(game.written, word) ? ` (${game.written[word]})` : "");

/** A note, which starts in lower case for the terminal, as a sentence. */
export function sentence(/** @type {Message} */ { code, args }) {
  const note = say(code, args);
  return `${note[0].toLocaleUpperCase(locale)}${note.slice(1)}.`;
}

/**
 * The chance of the offensive words that fit, if the other words are few enough to tell.
 * @param {Advice} advice
 */
function hiddenChance({ remaining, likeliest, rare, candidates }) {
  if (remaining === candidates.length || likeliest.length + Math.min(rare, FEW_RARE) < candidates.length) return 0;
  return 1 - likeliest.reduce((sum, { chance }) => sum + chance, 0);
}

/**
 * A strategy's figures leave the hidden words out, so they are not given where those count.
 * @type {(suggestion: Suggestion, advice: Advice) => string}
 */
export function figure({ expected, left, largest, worth, chance }, advice) {
  if (hiddenChance(advice) > 0.05) return chance ? say("chance", { percent: percent(chance) }) : say("cannot_win");
  if (expected !== undefined) return say("expected", { figure: decimal(expected, 2) });
  if (left !== undefined) return say("leaves", { figure: decimal(left, 1) });
  if (largest !== undefined) return say("at_worst", { count: largest });
  return worth === undefined ? "" : say("worth", { figure: worth });
}

/**
 * The advice, unless the game is over or its colours are still to come. A row that is half coloured
 * is not yet a mistake, though the rows above it may be.
 * @type {(board: Board, advice?: Advice) => Advice | undefined}
 */
export function usable(board, advice) {
  const blamesOpenRow = board.open === "touched" && advice?.conflict?.rows.includes(board.rows.length);
  const isEarly = blamesOpenRow || board.wantsWords || (advice?.conflict && board.isColourless);
  return isEarly || board.answer !== null ? undefined : advice;
}

/**
 * The status line, or nothing while the one that stands may stay a moment longer.
 * @param {Board} board
 * @param {Adviser<"suggest">} adviser
 * @param {Adviser<"review">} reviewer
 * @returns {{ text: string, isAlarm?: boolean } | undefined}
 */
export function status(board, { reply: advice, failure, isWaiting, isSlow }, reviewer) {
  if (board.answer !== null) return outcome(board, reviewer);
  if (failure && !advice) return { text: failure, isAlarm: true };
  if (board.wantsWords) return { text: say("shared_word", { row: board.completeRows.length + 1 }) };
  if (board.isLost && board.shared.length) return { text: say("give_answer") };
  if (advice?.conflict && !isWaiting && usable(board, advice)) {
    if (board.shared.length) return { text: say("words_misfit"), isAlarm: true };
    const tiles = new Set(advice.doubtful.map(({ row, tile }) => `${row} ${tile}`));
    return { text: say("no_fit", { count: tiles.size }), isAlarm: true };
  }
  if (board.open === "new") return { text: prompt(board, isWaiting ? undefined : advice) };
  if (isWaiting || !advice) return isSlow ? { text: say("thinking") } : undefined;
  const suspects = board.open ? 0 : advice.suspect.length;
  if (suspects) return { text: say(suspects > 1 ? "suspect" : "check_suspect"), isAlarm: true };
  return { text: summary(board, advice) };
}

/** @type {(board: Board, reviewer: Adviser<"review">) => { text: string, isAlarm?: boolean }} */
function outcome({ game }, { reply, failure, isWaiting }) {
  if (isWaiting || !reply) return { text: failure || say("reviewing"), isAlarm: Boolean(failure) };
  return { text: say(reply.won ? "solved" : "not_found", { word: named(game, reply.answer) }) };
}

/** @type {(board: Board, advice?: Advice) => string} */
function prompt({ game, rows }, advice) {
  const { word, marks } = rows[rows.length - 1];
  const isSure = advice?.solution === word && !advice.suspect.length;
  if (isSure) return say("colour_to_finish", { word: named(game, word) });
  const usual = marks.includes("g") ? "greens_filled" : "play_and_colour";
  return say(advice?.suspect.length ? "play_unlikely" : usual, { word: capitals(game, word) });
}

/**
 * The longest things that the status may say while a row is being coloured.
 * @param {About} game
 */
export function whileColouring(game) {
  const args = { word: "M".repeat(game.length), row: game.max_rows, count: 10000 };
  const prompts = ["play_and_colour", "greens_filled", "play_unlikely", "colour_first", "finish_colouring"];
  const faults = ["colour_or_review", "no_fit", "check_suspect", "suspect", "words_misfit", "unreachable"];
  const endings = ["suggest_when_matched", "full_can_grow", "likeliest_hidden", "unblock", "select_to_type"];
  return [
    ...[...prompts, ...faults].map((code) => say(code, args)),
    ...endings.map((code) => `${say("left_so_far", args)} ${say(code)}`),
  ];
}

/** @type {(board: Board, advice: Advice) => string} */
function summary(board, advice) {
  const word = named(board.game, advice.solution ?? "");
  if (advice.won) return say("solved", { word });
  if (advice.conflict)
    return say(board.isColourless ? "colour_or_review" : "finish_colouring", { row: board.rows.length });
  const isSure = word && !board.open;
  const fact = say(isSure ? "answer_is" : board.open ? "left_so_far" : "left", { word, count: advice.remaining });
  if (board.isFull) return `${fact} ${say(board.canGrow ? "full_can_grow" : "full")}`;
  if (hiddenChance(advice) > 0.5) return `${fact} ${say("likeliest_hidden")}`;
  if (!advice.suggestions.length) return `${fact} ${say("unblock")}`;
  // In a frame, the keys go to the page around it until the player clicks.
  const start = parent === window || document.hasFocus() ? "type_or_suggest" : "select_to_type";
  return isSure ? fact : `${fact} ${say(board.open ? "suggest_when_matched" : start)}`;
}

/** @param {Board} board */
export function aboutTheDay({ day }) {
  return day === null ? "" : say("day", { date: day });
}

/**
 * The solver's own note waits for a month's worth of them. The page tells of any in the last year.
 * @param {Board} board
 */
export function missingDays({ day, game }) {
  const yesterday = day === null ? -Infinity : dayOf(day) - 1;
  const runs = game.known_days.map((run) => run.map(dayOf)).filter(([first]) => first <= yesterday);
  if (!runs.length) return "";
  const end = Math.min(yesterday, runs[runs.length - 1][1]);
  const start = Math.min(end, Math.max(runs[0][0], yesterday - 364));
  const gaps = runs
    .map(([, last], n) => [Math.max(last + 1, start), (runs[n + 1]?.[0] ?? yesterday + 1) - 1])
    .filter(([first, last]) => first <= last);
  const count = gaps.reduce((sum, [first, last]) => sum + last - first + 1, 0);
  const named = gaps.slice(-GAPS_NAMED).map(([first, last]) => datesText(dateOf(first), dateOf(last)));
  const days = [...(gaps.length > GAPS_NAMED ? ["…"] : []), ...named].join("; ");
  return count ? say("days_unknown", { count, days }) : "";
}
