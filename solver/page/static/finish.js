// A finished game: its shared grid, the form that asks for its answer, and its review.

/** @import { Board } from "./board.js" */
/** @import { Review } from "./types.js" */

import { $, capitals, make } from "./dom.js";
import { FIRST_DATE, dateOf, dayOf } from "./engine/dates.js";
import { MARKS } from "./link.js";
import { say } from "./say.js";
import { count, decimal, percent, sentence } from "./wording.js";

const field = $("#answer", HTMLInputElement);
let wasDue = false;

/**
 * A new board for the grid in some pasted text, if it has one. It keeps one word for each row.
 * @type {(text: string, board: Board) => Board | undefined}
 */
export function sharedIn(text, board) {
  const { length, max_rows: most, has_history: hasDays } = board.game;
  const rows = text.replace(/[\ufe0e\ufe0f\u200b]/g, "").match(/[🟩🟧🟨🟦⬛⬜]+/gu) ?? [];
  const grid = rows.map((row) => [...row].map((square) => MARKS[square]).join("")).filter((row) => row.length > 1);
  if (!grid.length || grid.length > most || grid.some((row) => row.length !== length)) return undefined;
  const shared = Object.assign(board.cleared(), { shared: grid });
  shared.height = Math.max(shared.height, grid.length);
  const number = text.match(/Wordle #?(\d{1,2}[,.'\u00a0\u202f ]\d{3}|\d{1,5})\s/i)?.[1];
  if (number && hasDays && shared.kind !== "clone") {
    shared.kind = "daily";
    shared.date = dateOf(dayOf(FIRST_DATE) + Number(number.replace(/\D/g, "")));
  }
  shared.switches.hard ||= /\/\d+\*/.test(text);
  const words = board.completeRows.map(({ word }) => word);
  if (words.length === grid.length) for (const letter of words.join("")) shared.type(letter);
  return shared;
}

/** @type {(board: Board, answer: string) => string} */
function faultOf(board, answer) {
  const { game, completeRows: rows } = board;
  const won = rows.slice(0, -1).findIndex(({ word }) => word === answer);
  if (!rows.length) return say("needs_words");
  if (won >= 0) return say("won_earlier", { row: won + 1 });
  if (answer) return [...answer].length === game.length ? "" : say("bad_answer", { count: game.length });
  const isLastMarked = board.shared.length || (board.answer === null && board.open !== "new" && !board.isColourless);
  return isLastMarked && !board.isDayKnown ? say("give_answer") : "";
}

/** @type {(current: () => Board, onAnswer: (answer: string) => void) => void} */
export function listenToFinish(current, onAnswer) {
  $("#finish form").addEventListener("submit", (event) => {
    event.preventDefault();
    const answer = current().fold(field.value).join("");
    const fault = ($("#finish [role=alert]").textContent = faultOf(current(), answer));
    if (fault) return;
    field.value = "";
    onAnswer(answer);
  });
}

/**
 * The form opens by itself when it becomes the next thing to do.
 * @type {(board: Board, isDue: boolean) => void}
 */
export function drawFinish(board, isDue) {
  $("#finish").hidden = board.isWon && board.answer === null;
  if (isDue !== wasDue) $("#finish", HTMLDetailsElement).open = wasDue = isDue;
}

/**
 * `progress` stands in for a review that is due and has not come.
 * @type {(board: Board, review: Review | undefined, progress: string) => void}
 */
export function drawReview({ game }, review, progress) {
  const rows = (review?.rows ?? []).map((row) => [
    capitals(game, row.word),
    `${count(row.before)} → ${count(row.after)}`,
    capitals(game, row.best),
    decimal(row.cost, 2),
    row.certain ? "–" : percent(row.luck, 0),
  ]);
  const said = (review?.verdict ?? []).map(({ code, args }) => say(code, args));
  const notes = (review?.messages ?? []).filter(({ code }) => code !== "days_missing").map(sentence);
  $("#review").hidden = !review;
  $("#verdict").replaceChildren(...said.map((text) => make("li", {}, text)));
  $("#review .notes").replaceChildren(...notes.map((text) => make("li", {}, text)));
  $("#review tbody").replaceChildren(
    ...rows.map((cells) => make("tr", {}, ...cells.map((cell) => make("td", {}, cell)))),
  );
  $("#reviewing").hidden = Boolean(review) || !progress;
  $("#reviewing").textContent = progress;
}
