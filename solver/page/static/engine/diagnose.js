// When no word fits: which rows are at fault, and which one tile might be a slip.

/** @import { Doubt, Message, Row } from "../types.js" */
/** @import { Game } from "./game.js" */

import { canHappen, isWon } from "./board.js";
import { codeOf, MARKS } from "./feedback.js";
import { Position } from "./game.js";
import { message } from "./messages.js";

/** @type {Record<string, string>} */
const COLOURS = { ".": "grey", y: "yellow", g: "green" };
const EXAMPLES = 5;

/**
 * @param {Game} game
 * @param {Row[]} board
 */
export function diagnose(game, board) {
  const codes = board.map(({ word }) => game.codes(word));
  const wanted = board.map(({ marks }) => codeOf(marks));
  const fitting = (/** @type {number[]} */ rows) =>
    game.likeliestFirst.filter((word) => rows.every((n) => codes[n][word] === wanted[n]));
  const every = [...board.keys()];
  const atFault = fewestRows(every, (rows) => fitting(rows).length > 0);

  const slips = [];
  for (const number of atFault) {
    const { word, marks } = board[number];
    const others = fitting(every.filter((n) => n !== number));
    for (let tile = 0; tile < marks.length; tile++) {
      for (const mark of MARKS.replace(marks[tile], "")) {
        const fixed = { word, marks: marks.slice(0, tile) + mark + marks.slice(tile + 1) };
        const code = codeOf(fixed.marks);
        const fits = others.filter((answer) => codes[number][answer] === code);
        if (!fits.length) continue;
        slips.push({
          won: Number(isWon(fixed)),
          weight: game.weightOf(fits),
          doubt: doubt(new Position(game, board, fits), number, tile, mark),
        });
      }
    }
  }
  // A player would know that they had won, so that slip is the least likely.
  slips.sort((a, b) => a.won - b.won || b.weight - a.weight);
  return {
    conflict: { rows: atFault.map((n) => n + 1), ...game.lists.worded(blame(game, board, atFault)) },
    doubtful: slips.map((slip) => slip.doubt),
  };
}

/**
 * Rows that leave no word between them, and of which none can be spared.
 * @type {(rows: number[], leaveAWord: (rows: number[]) => boolean) => number[]}
 */
function fewestRows(rows, leaveAWord) {
  const alone = rows.find((row) => !leaveAWord([row]));
  if (alone !== undefined) return [alone];
  for (const spare of [...rows].reverse()) {
    const rest = rows.filter((row) => row !== spare);
    if (!leaveAWord(rest)) rows = rest;
  }
  return rows;
}

/** @type {(game: Game, board: Row[], atFault: number[]) => Message} */
function blame(game, board, atFault) {
  const rows = atFault.map((n) => message("row", { row: n + 1, word: game.lists.upper(board[n].word) }));
  if (rows.length > 1) return message("rows_conflict", { rows });
  return message(canHappen(board[atFault[0]]) ? "row_fits_none" : "row_never_given", { row: rows[0] });
}

/** @type {(position: Position, row: number, tile: number, mark: string) => Doubt} */
function doubt({ game: { lists }, board, fits, shown }, row, tile, mark) {
  const { word } = board[row];
  const words = shown.slice(0, EXAMPLES).map((number) => lists.text[number]);
  const [named, count] = [lists.upper(words.join(", ")), fits.length - words.length];
  const place = { row: row + 1, tile: tile + 1 };
  const args = { word: lists.upper(word), letter: lists.upper([...word][tile]), colour: message(COLOURS[mark]) };
  const fitting = count ? message("and_more", { words: named, count }) : named;
  const said = lists.worded(message("doubt", { ...place, ...args, words: fitting }));
  return { ...place, mark, remaining: fits.length, words, ...said };
}
