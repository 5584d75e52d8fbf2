// When no word fits, or only unlikely ones do: which rows are at fault, and which one tile might be a slip.

/** @import { Doubt, Message, Row } from "../types.js" */
/** @import { Game } from "./game.js" */

import { canHappen, isWon } from "./board.js";
import { codeOf, MARKS } from "./feedback.js";
import { Position } from "./game.js";
import { message } from "./messages.js";

/** @type {Record<string, string>} */
const COLOURS = { ".": "grey", y: "yellow", g: "green" };
const EXAMPLES = 5;
const [ODDS, WORD_ODDS] = [15, 2];

/** @typedef {{ row: number, tile: number, fixed: Row, words: number[] }} Slip */

/**
 * @param {Game} game
 * @param {Row[]} board
 */
export function diagnose(game, board) {
  const atFault = fewestRows(board.length, (rows) => !game.position(rows.map((n) => board[n])).fits.length);
  // A player would know that they had won, so that slip is the least likely.
  const slips = slipsOf(game, board).sort(
    (a, b) => Number(isWon(a.fixed)) - Number(isWon(b.fixed)) || game.weightOf(b.words) - game.weightOf(a.words),
  );
  return {
    conflict: { rows: atFault.map((n) => n + 1), ...blame(game, board, atFault) },
    doubtful: slips.map((slip) => doubt(game, board, slip)),
  };
}

/**
 * The likeliest slips, if the words that fit are far less likely than those a tile away.
 * @param {Position} position
 */
export function suspects({ game, board, fits }) {
  if (board.some(isWon)) return [];
  const slips = slipsOf(game, board).filter(({ fixed }) => !isWon(fixed));
  const massOf = (/** @type {number[]} */ words) => words.reduce((sum, n) => sum + game.baseWeights[n], 0);
  const topOf = (/** @type {number[]} */ words) => words.reduce((top, n) => Math.max(top, game.baseWeights[n]), 0);
  const near = slips.flatMap(({ words }) => words);
  if (massOf(near) <= ODDS * massOf(fits) || topOf(near) <= WORD_ODDS * topOf(fits)) return [];
  slips.sort((a, b) => massOf(b.words) - massOf(a.words));
  const named = slips.filter(({ words }) => massOf(words) > WORD_ODDS * topOf(fits));
  return named.map((slip) => doubt(game, board, slip));
}

/**
 * Every change of one tile's mark that some word would fit.
 * @type {(game: Game, board: Row[]) => Slip[]}
 */
function slipsOf(game, board) {
  const rows = board.map(({ word, marks }) => ({ codes: game.codes(word), wanted: codeOf(marks) }));
  const fittingOthers = board.map(() => /** @type {number[]} */ ([]));
  for (const word of game.likeliestFirst) {
    const row = rows.findIndex(({ codes, wanted }) => codes[word] !== wanted);
    if (row >= 0 && rows.every(({ codes, wanted }, n) => n <= row || codes[word] === wanted))
      fittingOthers[row].push(word);
  }
  return board.flatMap(({ word, marks }, row) =>
    [...marks]
      .flatMap((given, tile) =>
        [...MARKS.replace(given, "")].map((mark) => {
          const fixed = { word, marks: marks.slice(0, tile) + mark + marks.slice(tile + 1) };
          const code = codeOf(fixed.marks);
          return { row, tile, fixed, code, words: fittingOthers[row].filter((n) => rows[row].codes[n] === code) };
        }),
      )
      .filter(({ words }) => words.length)
      .sort((a, b) => a.code - b.code),
  );
}

/**
 * Rows that leave no word between them, and of which none can be spared, from the earliest that conflict.
 * @type {(count: number, conflict: (rows: number[]) => boolean) => number[]}
 */
function fewestRows(count, conflict) {
  let rows = [0];
  while (rows.length < count && !conflict(rows)) rows.push(rows.length);
  for (const spare of rows.slice(0, -1).reverse()) {
    const rest = rows.filter((row) => row !== spare);
    if (conflict(rest)) rows = rest;
  }
  return rows;
}

/** @type {(game: Game, board: Row[], atFault: number[]) => Message} */
function blame(game, board, atFault) {
  const rows = atFault.map((n) => message("row", { row: n + 1, word: game.lists.upper(board[n].word) }));
  if (rows.length > 1) return message("rows_conflict", { rows });
  return message(canHappen(board[atFault[0]]) ? "row_fits_none" : "row_never_given", { row: rows[0] });
}

/** @type {(game: Game, board: Row[], slip: Slip) => Doubt} */
function doubt(game, board, { row, tile, fixed: { word, marks }, words: fits }) {
  const [{ lists }, { shown }, mark] = [game, new Position(game, board, fits), marks[tile]];
  const words = shown.slice(0, EXAMPLES).map((number) => lists.text[number]);
  const [named, count] = [lists.upper(words.join(", ")), fits.length - words.length];
  const place = { row: row + 1, tile: tile + 1 };
  const args = { word: lists.upper(word), letter: lists.upper([...word][tile]), colour: message(COLOURS[mark]) };
  const fitting = count ? message("and_more", { words: named, count }) : named;
  const said = message("doubt", { ...place, ...args, words: fitting });
  return { ...place, mark, remaining: fits.length, words, ...said };
}
