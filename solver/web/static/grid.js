import { $, capitals, make } from "./dom.js";

const MARK_NAMES = { ".": "grey", y: "yellow, elsewhere in the word", g: "green, in place" };

export function describeTile(board, number) {
  const { length } = board.game;
  const tile = board.tiles[number];
  const content = tile ? `${capitals(board.game, tile.letter)}, ${MARK_NAMES[tile.mark]}` : "empty";
  return `Row ${Math.floor(number / length) + 1}, tile ${(number % length) + 1}: ${content}`;
}

/** Tiles are updated in place, so that the one with the focus keeps it. */
export function drawGrid(board, advice, onTile) {
  const grid = $("#grid");
  const { length } = board.game;
  grid.style.setProperty("--rows", board.height);
  while (grid.children.length > board.height) grid.lastChild.remove();
  while (grid.children.length < board.height) {
    const first = grid.children.length * length;
    const tiles = Array.from({ length }, (_, n) =>
      make("button", { type: "button", className: "tile", tabIndex: -1, onclick: () => onTile(first + n) }),
    );
    grid.append(make("div", { className: "row" }, ...tiles));
  }
  const complete = board.completeRows.length;
  [...grid.children].forEach((row, number) => row.classList.toggle("complete", number < complete));

  const doubt = advice?.doubtful[0];
  const doubtful = doubt ? (doubt.row - 1) * length + doubt.tile - 1 : -1;
  const buttons = [...grid.querySelectorAll(".tile")];
  buttons.forEach((button, number) => {
    const tile = board.tiles[number];
    button.textContent = tile ? capitals(board.game, tile.letter) : "";
    if (tile) button.dataset.mark = tile.mark;
    else delete button.dataset.mark;
    button.classList.toggle("next", number === board.tiles.length);
    button.classList.toggle("doubtful", number === doubtful);
    button.setAttribute("aria-label", describeTile(board, number) + (number === doubtful ? ", doubtful" : ""));
  });
  if (!buttons.some((button) => button.tabIndex === 0)) buttons[0].tabIndex = 0;
}
