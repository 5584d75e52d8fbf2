// The buttons under the grid, and the line of links to what may come next.

/** @import { Board } from "./board.js" */
/** @import { Advice } from "./types.js" */

import { $, capitals } from "./dom.js";
import { say } from "./say.js";
import { usable } from "./wording.js";

const TEASED_LETTERS = 12; // of the best guesses, in the one line that points to them

/**
 * `due` is the code of a link that matters more than the advice.
 * @type {(board: Board, latest: Advice | undefined, canUndo: boolean, due: string) => void}
 */
export function drawNext(board, latest, canUndo, due) {
  const [{ game, open }, advice] = [board, usable(board, latest)];
  $("#suggest", HTMLButtonElement).disabled = board.isOver || board.wantsWords;
  $("#add-row", HTMLButtonElement).disabled = !board.canGrow;
  $("#undo").hidden = !canUndo;
  const looksWrong = Boolean(latest?.conflict ? !advice : latest?.suspect.length);
  const canSettle = board.answer === null && (open === "new" || (open === "touched" && looksWrong));
  $("#settle").hidden = !canSettle;
  $("#settle").textContent = say(open === "new" ? "no_colours" : "check_colours");
  const teased = (advice?.suggestions ?? [])
    .slice(0, canUndo ? 1 : TEASED_LETTERS / game.length)
    .map(({ word }) => capitals(game, word));
  const below = due || (advice?.conflict || advice?.suspect.length ? "to_conflict" : "");
  $("#more").hidden = !below && !teased.length;
  $("#more").textContent = below
    ? say(below)
    : canSettle
      ? `${say("best_guesses")} ↓`
      : say("to_best", { words: teased.join(", ") });
}
