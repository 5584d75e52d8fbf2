// What a player should know about the game and the rows played.

/** @import { Row } from "../types.js" */
/** @import { Position } from "./game.js" */
/** @import { Lists } from "./lists.js" */

import { hintsOf } from "./board.js";

/** @type {(position: Position, isUnsolved?: boolean) => string[]} */
export function rowNotes({ game, board, rowsLeft }, isUnsolved = false) {
  const { lists, rowLimit, strategy } = game;
  const notes =
    game.kind === "daily" && strategy !== "search"
      ? [`${strategy} ignores the day's chances; only search uses them`]
      : [];
  for (const word of new Set(board.map((row) => row.word))) {
    if (!lists.index.has(word)) notes.push(`${lists.upper(word)} is not in the lists; its marks are used all the same`);
  }
  for (const [n, { word }] of game.hard ? board.entries() : []) {
    const lacking = lacks([...word], board.slice(0, n), lists);
    if (lacking)
      notes.push(`${lists.upper(word)} in row ${n + 1} breaks the rule of hard mode: it must have ${lacking}`);
  }
  if (isUnsolved && rowsLeft < 1) {
    notes.push(
      `the game's ${rowLimit === 1 ? "only row is" : `${rowLimit} rows are`} used up; if it has more, give their number as --rows`,
    );
  }
  return notes;
}

/** @type {(letters: string[], earlier: Row[], lists: Lists) => string} */
function lacks(letters, earlier, lists) {
  const hints = hintsOf(earlier);
  const moved = letters.flatMap((here, tile) =>
    [...hints]
      .flatMap(([letter, { greens }]) => ((greens >> tile) & 1 && letter !== here ? [letter] : []))
      .sort()
      .map((letter) => ({ letter, tile })),
  );
  const wanted = moved.map(({ letter, tile }) => `${lists.upper(letter)} on tile ${tile + 1}`);
  for (const [letter, { copies }] of hints) {
    const [has, named] = [letters.filter((here) => here === letter), moved.filter((green) => green.letter === letter)];
    if (copies > has.length && copies > named.length)
      wanted.push(lists.upper(letter) + (["", "", " twice"][copies] ?? ` ${copies} times`));
  }
  return [wanted.slice(0, -1).join(", "), ...wanted.slice(-1)].filter(Boolean).join(" and ");
}
