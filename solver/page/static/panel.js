// The lists beside the board.

/** @import { Board } from "./board.js" */
/** @import { About, Advice, Message, Suggestion } from "./types.js" */

import { $, buttonsIn, capitals, make, write } from "./dom.js";
import { rest } from "./focus.js";
import { dateText, say } from "./say.js";
import { figure, missingDays, percent, sentence } from "./wording.js";

const [DOUBTS, LIKELIEST] = [5, 9];

/** @type {Advice | undefined} */
let drawn;

const line = (/** @type {string} */ text) => make("li", {}, text);
const small = (/** @type {(Node | string)[]} */ ...content) => [" ", make("small", {}, ...content)];

/** @type {(section: string, list: string, items?: HTMLElement[]) => void} */
function show(section, list, items = []) {
  $(section).hidden = !items.length;
  $(`${section} ${list}`).replaceChildren(...items);
}

/** @type {(board: Board, advice: Advice | undefined, onPick: (suggestion: Suggestion) => void) => void} */
export function drawAdvice(board, advice, onPick) {
  drawConflict(advice);
  drawAllWords(board.game, advice);
  // A button that is replaced while it is pressed gets no click.
  if (advice !== drawn) drawLists(board.game, advice, onPick);
  for (const button of buttonsIn($("#best"))) button.disabled = !board.takesGuess;
}

/** @type {(game: About, advice: Advice | undefined, onPick: (suggestion: Suggestion) => void) => void} */
function drawLists(game, advice, onPick) {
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
  // They are worth counting only when the words above are all the others.
  const rare = advice && likeliest.length + advice.rare === advice.candidates.length ? advice.rare : 0;
  $("#rare").textContent = rare ? say("rare", { count: rare }) : "";
  const notes = ((!advice?.won && advice?.messages) || []).filter(({ code }) => code !== "days_missing");
  $("#notes").replaceChildren(...notes.map(sentence).map(line));
}

/** @type {(board: Board) => void} */
export function drawMissingDays(board) {
  const text = missingDays(board);
  write($("#missing"), text);
  $("#missing").hidden = !text;
}

/** @type {(game: About, advice: Advice, word: string, detail: string) => (Node | string)[]} */
function entry(game, { played }, word, detail) {
  const day = Object.hasOwn(played, word)
    ? small(say("played"), " ", make("time", { dateTime: played[word] }, dateText(played[word], "medium")))
    : [];
  return [make("b", {}, capitals(game, word)), ...small(detail), ...day];
}

/** @type {(game: About, advice: Advice, onPick: (suggestion: Suggestion) => void) => HTMLElement[]} */
function bestGuesses(game, advice, onPick) {
  return advice.suggestions.map((suggestion, place) => {
    const { word, risk } = suggestion;
    const remark = remarkOn(suggestion, place === 0);
    const content = [
      ...entry(game, advice, word, figure(suggestion, advice)),
      ...(risk ? small(say("may_lose", { percent: percent(risk, 2) })) : []),
      ...(remark ? small(say(remark)) : []),
    ];
    return make("li", {}, make("button", { type: "button", onclick: () => onPick(suggestion) }, ...content));
  });
}

/**
 * The code of a message, if the word or its place needs one.
 * @type {(suggestion: Suggestion, isFirst: boolean) => string}
 */
function remarkOn({ best, familiar }, isFirst) {
  if (familiar === false) return best ? "best_unfamiliar" : "unfamiliar";
  if (isFirst) return best ? "" : "better_known";
  return best ? "best" : "";
}

/** @param {Advice} [advice] */
function drawConflict(advice) {
  /** @type {(section: string, cause: Message | null | undefined, doubts?: Message[]) => void} */
  const draw = (section, cause, doubts = []) => {
    const faults = cause ? [cause, ...doubts.slice(0, DOUBTS)] : [];
    const others = doubts.length > DOUBTS ? [say("more_doubts", { count: doubts.length - DOUBTS })] : [];
    show(section, "ul", [...faults.map(({ code, args }) => say(code, args)), ...others].map(line));
  };
  draw("#conflict", advice?.conflict, advice?.doubtful);
  draw("#suspect", advice?.suspect.length ? { code: "suspect", args: {} } : null, advice?.suspect);
}

/**
 * There may be thousands, so they are written only while their box is open.
 * @type {(game: About, advice?: Advice) => void}
 */
function drawAllWords(game, advice) {
  const { open } = $("#all", HTMLDetailsElement);
  if (advice === drawn && open === $("#all p").hasChildNodes()) return;
  const { candidates = [], remaining = 0, played = {} } = advice ?? {};
  const marked = (/** @type {string} */ word) => capitals(game, word) + (Object.hasOwn(played, word) ? "*" : "");
  const hidden = remaining - candidates.length;
  $("#all summary").textContent = say("list_all", { count: remaining });
  $("#all p").textContent = open ? candidates.map(marked).join(" ") : "";
  $("#all small").textContent = [
    ...(Object.keys(played).length ? [say("were_played")] : []),
    ...(hidden ? [sentence({ code: "hidden", args: { count: hidden } })] : []),
  ].join(" ");
}
