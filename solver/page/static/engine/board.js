// What the rows played so far say about other words.

/** @import { Row } from "../types.js" */

/** @param {Row} row */
export const isWon = ({ marks }) => /^g+$/.test(marks);

/** @param {Row} row */
const tilesOf = ({ word, marks }) => [...word].map((letter, tile) => ({ letter, tile, mark: marks[tile] }));

/**
 * The letters that have shown green or yellow.
 * @param {Row[]} board
 */
export function knownLetters(board) {
  return new Set(board.flatMap(tilesOf).flatMap(({ letter, mark }) => (mark === "." ? [] : [letter])));
}

/** @param {Row[]} board */
export function ruledOut(board) {
  const known = knownLetters(board);
  return [...new Set(board.flatMap(({ word }) => [...word]))]
    .filter((letter) => !known.has(letter))
    .sort()
    .join("");
}

/**
 * A next guess's tiles that are sure to be green.
 * @type {(board: Row[], word: string) => string}
 */
export function knownMarks(board, word) {
  const hints = hintsOf(board);
  return [...word].map((letter, tile) => (((hints.get(letter)?.greens ?? 0) >> tile) & 1 ? "g" : ".")).join("");
}

/**
 * What a hard-mode player must reuse: for each letter, a bit for each tile where it was green, and
 * the most copies of it that one row showed.
 * @param {Row[]} board
 */
export function hintsOf(board) {
  /** @type {Map<string, { greens: number, copies: number }>} */
  const hints = new Map();
  for (const row of board) {
    const shown = tilesOf(row).filter(({ mark }) => mark !== ".");
    for (const { letter, tile, mark } of shown) {
      const { greens, copies } = hints.get(letter) ?? { greens: 0, copies: 0 };
      const here = shown.filter((other) => other.letter === letter).length;
      hints.set(letter, { greens: mark === "g" ? greens | (1 << tile) : greens, copies: Math.max(copies, here) });
    }
  }
  return hints;
}

/**
 * Whether any string of letters at all would give this row its marks.
 * @param {Row} row
 */
export function canHappen(row) {
  const open = tilesOf(row).filter(({ mark }) => mark !== "g");
  return open.every(({ letter }) => {
    const marks = open.flatMap((other) => (other.letter === letter ? [other.mark] : []));
    // Yellows are dealt from the left, and each needs a tile elsewhere to stand on.
    return !marks.join("").includes(".y") && marks.filter((mark) => mark === "y").length <= open.length - marks.length;
  });
}
