/** @import { Board } from "./board.js" */
/** @import { Doubt, Row } from "./types.js" */

import { $, buttonsIn, capitals, make } from "./dom.js";
import { setTabStop } from "./focus.js";
import { say } from "./say.js";

/** @type {Record<string, string>} */
const MARKED = { ".": "tile_grey", y: "tile_yellow", g: "tile_green" };

/** @type {(board: Board, number: number, reviewed?: string) => string} */
export function describeTile(board, number, reviewed) {
  const { length } = board.game;
  const [tile, row] = [board.tiles[number], Math.floor(number / length)];
  const place = { row: row + 1, tile: (number % length) + 1 };
  if (!tile) return say("tile_empty", place);
  const isPlain = !reviewed && tile.mark === "." && row >= greyRows(board);
  const letter = capitals(board.game, tile.letter);
  return say(isPlain ? "tile_plain" : MARKED[reviewed ?? tile.mark], { ...place, letter });
}

/** How many rows have their plain tiles counted as grey. */
const greyRows = (/** @type {Board} */ board) => board.completeRows.length - Number(board.open === "new");

/**
 * Tiles are updated in place, so that the one with the focus keeps it. A review's rows colour the
 * tiles that the player left plain, for as long as it is shown.
 * @type {(board: Board, doubt: Doubt | undefined, review: Row[], onTile: (number: number) => void) => void}
 */
export function drawGrid(board, doubt, review, onTile) {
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
  const grey = Math.max(greyRows(board), review.length);
  const reviewed = review.map(({ marks }) => marks).join("");
  [...grid.children].forEach((row, number) => {
    row.classList.toggle("complete", number < Math.max(grey, board.shared.length));
    row.classList.toggle("new", number === grey && board.open === "new");
  });

  const doubtful = doubt ? (doubt.row - 1) * length + doubt.tile - 1 : -1;
  const next = board.isWon ? -1 : board.tiles.length;
  const buttons = buttonsIn(grid);
  buttons.forEach((button, number) => {
    const tile = board.tiles[number];
    button.textContent = tile ? capitals(board.game, tile.letter) : "";
    const mark = reviewed[number] ?? tile?.mark ?? board.shared.join("")[number];
    if (mark) button.dataset.mark = mark;
    else delete button.dataset.mark;
    button.classList.toggle("next", number === next);
    button.classList.toggle("doubtful", number === doubtful);
    const what = describeTile(board, number, reviewed[number]);
    button.setAttribute("aria-label", number === doubtful ? say("doubtful", { what }) : what);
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
  for (const part of [$("#line"), turnTo(number)]) part.scrollIntoView({ block: "nearest" });
}
