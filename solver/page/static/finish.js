// A finished game: the form that asks for its answer, and its review.

/** @import { Board } from "./board.js" */
/** @import { Review } from "./types.js" */

import { $, capitals, make } from "./dom.js";
import { gridIn } from "./pasting.js";
import { say } from "./say.js";
import { count, decimal, sentence, signed } from "./wording.js";

const field = $("#answer", HTMLInputElement);
const warning = $("#finish [role=alert]");
let wasDue = false;

/** @type {(board: Board, answer: string) => string} */
function faultOf(board, answer) {
  const { game, completeRows: rows } = board;
  const won = rows.slice(0, -1).findIndex(({ word }) => word === answer);
  if (board.isTyping) return say("finish_row", { row: board.rows.length });
  if (board.wantsWords) return say("shared_word", { row: rows.length + 1 });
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
    if (gridIn(field.value, current().game.length).length) return; // the rest of it may be on its way
    const answer = current().fold(field.value).join("");
    const fault = field.value.trim() && !answer ? say("bad_answer", { count: current().game.length }) : "";
    warnOfAnswer(fault || faultOf(current(), answer));
    if (!warning.textContent) onAnswer(answer);
  });
}

/** @param {string} fault Empty if there is none. */
export function warnOfAnswer(fault) {
  warning.textContent = fault;
  if (!fault) return;
  $("#finish", HTMLDetailsElement).open = true;
  warning.scrollIntoView({ block: "nearest" });
}

/**
 * The form opens by itself when it becomes the next thing to do.
 * @type {(isDue: boolean) => void}
 */
export function drawFinish(isDue) {
  if (isDue !== wasDue) $("#finish", HTMLDetailsElement).open = wasDue = isDue;
}

/**
 * `progress` stands in for a review that is due and has not come.
 * @type {(board: Board, review: Review | undefined, progress: string) => void}
 */
export function drawReview({ game, answer }, review, progress) {
  const rows = (review?.rows ?? []).map((row) => [
    capitals(game, row.word),
    `${count(row.before)} → ${count(row.after)}`,
    capitals(game, row.best),
    decimal(row.cost, 2),
    signed(row.luck_guesses),
  ]);
  const said = (review?.verdict ?? []).map(({ code, args }) => say(code, args));
  if (review && answer !== null && $("#review").hidden) field.value = "";
  // On a narrow screen, each value stands under its own heading.
  const headings = [...document.querySelectorAll("#review th")].map((heading) => heading.textContent);
  /** @type {(text: string, column: number) => HTMLElement} */
  const cell = (text, column) => {
    const element = make("td", {}, text);
    element.dataset.heading = headings[column] ?? "";
    return element;
  };
  const notes = (review?.messages ?? []).filter(({ code }) => code !== "days_missing").map(sentence);
  $("#review").hidden = !review;
  $("#verdict").replaceChildren(...said.map((text) => make("li", {}, text)));
  $("#account").textContent = review ? say(review.account.code, review.account.args) : "";
  $("#review .notes").replaceChildren(...notes.map((text) => make("li", {}, text)));
  $("#review tbody").replaceChildren(...rows.map((cells) => make("tr", {}, ...cells.map(cell))));
  $("#reviewing").hidden = Boolean(review) || !progress;
  $("#reviewing").textContent = progress;
}
