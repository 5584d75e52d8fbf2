// What a player should know about the game and the rows played.

/** @import { Message, Row } from "../types.js" */
/** @import { Position } from "./game.js" */
/** @import { Lists } from "./lists.js" */

import { hintsOf } from "./board.js";
import { FIRST_DATE, dateOf, dayOf } from "./dates.js";
import { message } from "./messages.js";

/** @type {(position: Position, isUnsolved?: boolean) => Message[]} */
export function rowNotes({ game, board, rowsLeft }, isUnsolved = false) {
  const { lists, rowLimit, strategy, day } = game;
  const notes = day && day.number < dayOf(FIRST_DATE) ? [message("before_first", { date: FIRST_DATE })] : [];
  if (day && strategy !== "search") notes.push(message("day_ignored", { strategy }));
  const last = day?.before.at(-1);
  if (last && day?.missing) notes.push(message("days_missing", { count: day.missing, date: dateOf(last[0]) }));
  for (const word of new Set(board.map((row) => row.word))) {
    if (!lists.index.has(word)) notes.push(message("unlisted", { word: lists.upper(word) }));
  }
  for (const [n, { word }] of game.hard ? board.entries() : []) {
    const needs = lacks([...word], board.slice(0, n), lists);
    if (needs.length) notes.push(message("breaks_hard_mode", { word: lists.upper(word), row: n + 1, needs }));
  }
  if (isUnsolved && rowsLeft < 1) notes.push(message("rows_used_up", { count: rowLimit }));
  return notes;
}

/** @type {(letters: string[], earlier: Row[], lists: Lists) => Message[]} */
function lacks(letters, earlier, lists) {
  const hints = hintsOf(earlier);
  const moved = letters.flatMap((here, tile) =>
    [...hints]
      .flatMap(([letter, { greens }]) => ((greens >> tile) & 1 && letter !== here ? [letter] : []))
      .sort()
      .map((letter) => ({ letter, tile })),
  );
  const wanted = moved.map(({ letter, tile }) =>
    message("needs_tile", { letter: lists.upper(letter), tile: tile + 1 }),
  );
  for (const [letter, { copies }] of hints) {
    const [has, named] = [letters.filter((here) => here === letter), moved.filter((green) => green.letter === letter)];
    if (copies > has.length && copies > named.length)
      wanted.push(message("needs_copies", { letter: lists.upper(letter), count: copies }));
  }
  return wanted;
}
