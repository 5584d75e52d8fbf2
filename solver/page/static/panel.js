// The lists beside the board.

/** @import { Board } from "./board.js" */
/** @import { About, Advice, Review, Suggestion } from "./types.js" */

import { $, buttonsIn, capitals, make, write } from "./dom.js";
import { rest } from "./focus.js";
import { say } from "./say.js";
import { count, figure, missingDays, percent, sentence } from "./wording.js";

const [DOUBTS, LIKELIEST] = [3, 9];

/** @type {Advice | undefined} */
let drawn;

const line = (/** @type {string} */ text) => make("li", {}, text);
const small = (/** @type {(Node | string)[]} */ ...content) => [" ", make("small", {}, ...content)];

/** @type {(section: string, list: string, items?: HTMLElement[]) => void} */
function show(section, list, items = []) {
  $(section).hidden = !items.length;
  $(`${section} ${list}`).replaceChildren(...items);
}

/** @type {(game: About, advice: Advice | undefined, onPick: (suggestion: Suggestion) => void) => void} */
export function drawAdvice(game, advice, onPick) {
  drawConflict(advice);
  drawAllWords(game, advice);
  if (advice === drawn) return; // a button that is replaced while it is pressed gets no click
  drawn = advice;
  const focused = buttonsIn($("#best")).findIndex((button) => button === document.activeElement);
  show("#best", "ol", advice && bestGuesses(game, advice, onPick));
  if (focused >= 0) {
    rest();
    buttonsIn($("#best"))
      .slice(0, focused + 1)
      .at(-1)
      ?.focus({ preventScroll: true });
  }
  const likeliest = advice && !advice.won ? advice.likeliest.slice(0, LIKELIEST) : [];
  show(
    "#likeliest",
    "ol",
    advice && likeliest.map(({ word, chance }) => make("li", {}, ...entry(game, advice, word, percent(chance)))),
  );
  const notes = (advice?.messages ?? []).filter(({ code }) => code !== "days_missing");
  $("#notes").replaceChildren(...notes.map(sentence).map(line));
}

/** @type {(board: Board, advice?: Advice) => void} */
export function drawMissingDays(board, advice) {
  const text = missingDays(board, advice);
  write($("#missing"), text);
  $("#missing").hidden = !text;
}

/** @type {(game: About, advice: Advice, word: string, detail: string) => (Node | string)[]} */
function entry(game, { played }, word, detail) {
  const day = Object.hasOwn(played, word) ? small(say("played"), " ", make("time", {}, played[word])) : [];
  return [make("b", {}, capitals(game, word)), ...small(detail), ...day];
}

/** @type {(game: About, advice: Advice, onPick: (suggestion: Suggestion) => void) => HTMLElement[]} */
function bestGuesses(game, advice, onPick) {
  return advice.suggestions.map((suggestion, place) => {
    const { word, best, familiar } = suggestion;
    const remark = best && place > 0 ? small(say(familiar === false ? "best_unfamiliar" : "best")) : [];
    const content = [...entry(game, advice, word, figure(suggestion, advice)), ...remark];
    return make("li", {}, make("button", { type: "button", onclick: () => onPick(suggestion) }, ...content));
  });
}

/** @param {Advice} [advice] */
function drawConflict(advice) {
  const faults = advice?.conflict ? [advice.conflict, ...advice.doubtful.slice(0, DOUBTS)] : [];
  const more = (advice?.doubtful.length ?? 0) - DOUBTS;
  const others = more > 0 ? [say("more_doubts", { count: more })] : [];
  show("#conflict", "ul", [...faults.map(({ code, args }) => say(code, args)), ...others].map(line));
}

/**
 * There may be thousands, so they are written only while their box is open.
 * @type {(game: About, advice?: Advice) => void}
 */
function drawAllWords(game, advice) {
  const [box, all] = [$("#all", HTMLDetailsElement), advice?.candidates ?? []];
  if (advice === drawn && box.open === $("#all p").hasChildNodes()) return;
  const hidden = (advice?.remaining ?? 0) - all.length;
  $("#all summary").textContent = say("without_hidden", {
    what: say("list_all", { count: all.length }),
    count: hidden,
  });
  $("#all p").textContent = box.open ? capitals(game, all.join(" ")) : "";
}

/**
 * `progress` stands in for a review that is due and has not come.
 * @type {(game: About, review: Review | undefined, progress: string) => void}
 */
export function drawReview(game, review, progress) {
  const rows = (review?.rows ?? []).map((row) => [
    capitals(game, row.word),
    `${count(row.before)} → ${count(row.after)}`,
    capitals(game, row.best),
    row.cost.toFixed(2),
    `${Math.round(100 * row.luck)}%`,
  ]);
  show(
    "#review",
    "tbody",
    rows.map((cells) => make("tr", {}, ...cells.map((cell) => make("td", {}, cell)))),
  );
  $("#reviewing").hidden = Boolean(review) || !progress;
  $("#reviewing").textContent = progress;
}
