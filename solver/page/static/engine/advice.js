// What the solver has to say about a board.

/** @import { Advice } from "../types.js" */
/** @import { Position } from "./game.js" */

import { isWon, knownMarks, ruledOut } from "./board.js";
import { dateOf } from "./dates.js";
import { diagnose, suspects } from "./diagnose.js";
import { codeOf } from "./feedback.js";
import { message } from "./messages.js";
import { rowNotes } from "./rownotes.js";
import { picks } from "./strategies.js";

const [TOP, LIKELIEST] = [12, 12];

/** @type {(position: Position) => Advice} */
export function advise(position) {
  const { game, board, fits, shown, candidates } = position;
  const { lists, weights } = game;
  const winner = board.find(isWon)?.word;
  /** @type {Advice} */
  const advice = {
    suggestions: [],
    remaining: fits.length,
    candidates: [],
    likeliest: [],
    rare: 0,
    solution: null,
    won: false,
    ruled_out: ruledOut(board),
    conflict: null,
    doubtful: [],
    suspect: [],
    messages: [],
    played: {},
  };
  if (!fits.length) {
    const answer = winner && lists.spell(winner);
    const won = answer && board.every(({ word, marks }) => answer.codes(lists.spell(word), 0)[0] === codeOf(marks));
    return {
      ...advice,
      ...(won ? { solution: winner, won: true } : diagnose(game, board)),
      messages: rowNotes(position, !won),
    };
  }

  const [mass, fitting] = [game.weightOf(fits), new Set(fits)];
  const chanceOf = (/** @type {number} */ word) =>
    fitting.has(word) ? Number((weights[word] / mass).toPrecision(4)) : 0;
  advice.won = winner !== undefined;
  advice.messages = rowNotes(position, !advice.won);
  advice.suggestions = (advice.won ? [] : picks(position, TOP)).map(({ word, figures, best = false }) => ({
    word: lists.text[word],
    candidate: fitting.has(word),
    chance: chanceOf(word),
    ...figures,
    greens: knownMarks(board, lists.text[word]),
    familiar: lists.familiar && lists.familiar[word] === 1,
    best,
  }));
  if (!advice.won && !advice.suggestions.length) advice.messages.push(message("no_guess"));
  const hidden = fits.length - shown.length;
  // Worth saying only when it may be why the answer is missing from a short list.
  if (hidden && shown.length <= LIKELIEST) advice.messages.push(message("hidden", { count: hidden }));

  const inOrder = [...shown].sort((a, b) => lists.accepted[b] - lists.accepted[a] || weights[b] - weights[a] || a - b);
  advice.candidates = inOrder.map((word) => lists.text[word]);
  // Where every word has a small chance, a rare one is also far behind the likeliest.
  const enough = Math.min(lists.published.constants.plausible * mass, weights[shown[0]] / 10);
  const known = game.switches.any_word ? null : lists.familiar;
  const common = inOrder.filter((word) => !known || known[word] || weights[word] >= enough);
  advice.rare = inOrder.length - common.length;
  advice.suspect = suspects(position);
  advice.likeliest = common.slice(0, LIKELIEST).map((word) => ({ word: lists.text[word], chance: chanceOf(word) }));
  if (candidates.length === 1 && fits.every((word) => word === candidates[0] || !game.inDictionary(word))) {
    advice.solution = lists.text[candidates[0]];
  }
  for (const word of advice.candidates) {
    const then = game.day?.lastPlayed.get(word);
    if (then !== undefined) advice.played[word] = dateOf(then);
  }
  return advice;
}
