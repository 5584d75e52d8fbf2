/** @import { Board } from "./board.js" */
/** @import { Doubt } from "./types.js" */

import { $, buttonsIn, capitals, make } from "./dom.js";
import { setTabStop } from "./focus.js";
import { inPalette } from "./palette.js";

/** @type {Record<string, string>} */
const MARK_NAMES = { ".": "grey", y: "yellow, elsewhere in the word", g: "green, in place" };

/** @type {(board: Board, number: number) => string} */
export function describeTile(board, number) {
  const { length } = board.game;
  const [tile, row] = [board.tiles[number], Math.floor(number / length)];
  const place = `Row ${row + 1}, tile ${(number % length) + 1}`;
  if (!tile) return `${place}: empty`;
  const isPlain = tile.mark === "." && row >= greyRows(board);
  return `${place}: ${capitals(board.game, tile.letter)}, ${isPlain ? "not coloured" : inPalette(MARK_NAMES[tile.mark])}`;
}

/** How many rows have their plain tiles counted as grey. */
const greyRows = (/** @type {Board} */ board) => board.completeRows.length - Number(board.open === "new");

/**
 * Tiles are updated in place, so that the one with the focus keeps it.
 * @type {(board: Board, doubt: Doubt | undefined, onTile: (number: number) => void) => void}
 */
export function drawGrid(board, doubt, onTile) {
  const grid = $("#grid");
  const { length } = board.game;
  grid.style.setProperty("--rows", String(board.height));
  while (grid.children.length > board.height) grid.lastChild?.remove();
  while (grid.children.length < board.height) {
    const first = grid.children.length * length;
    const tiles = Array.from({ length }, (_, n) =>
      make("button", { type: "button", className: "tile", tabIndex: -1, onclick: () => onTile(first + n) }),
    );
    grid.append(make("div", { className: "row" }, ...tiles));
  }
  const grey = greyRows(board);
  [...grid.children].forEach((row, number) => {
    row.classList.toggle("complete", number < grey);
    row.classList.toggle("new", number === grey && board.open === "new");
  });

  const doubtful = doubt ? (doubt.row - 1) * length + doubt.tile - 1 : -1;
  const next = board.isWon ? -1 : board.tiles.length;
  const buttons = buttonsIn(grid);
  buttons.forEach((button, number) => {
    const tile = board.tiles[number];
    button.textContent = tile ? capitals(board.game, tile.letter) : "";
    if (tile) button.dataset.mark = tile.mark;
    else delete button.dataset.mark;
    button.classList.toggle("next", number === next);
    button.classList.toggle("doubtful", number === doubtful);
    button.setAttribute("aria-label", describeTile(board, number) + (number === doubtful ? ", doubtful" : ""));
  });
  if (!buttons.some((button) => button.tabIndex === 0)) buttons[0].tabIndex = 0;
}

/**
 * Scroll the grid to a row, and let Tab and the arrows start at it. The page itself stays still, as
 * it must while a finger is on its keys.
 * @param {number} number
 */
export function turnTo(number) {
  const [row, frame] = [$("#grid").children[Math.max(0, number)], $("#frame")];
  const [inner, outer] = [row.getBoundingClientRect(), frame.getBoundingClientRect()];
  frame.scrollTop += Math.min(0, inner.top - outer.top) + Math.max(0, inner.bottom - outer.bottom);
  setTabStop($("#grid"), row.firstChild);
  return row;
}

/**
 * The same, and scroll the page to that row, with the status if there is room.
 * @param {number} number
 */
export function reveal(number) {
  for (const part of [$("#status"), turnTo(number)]) part.scrollIntoView({ block: "nearest" });
}
