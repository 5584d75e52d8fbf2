// Looking back over a game: how good each guess was, and how lucky.

/** @import { Message, Review } from "../types.js" */

import { marksOf } from "./feedback.js";
import { Game, Position } from "./game.js";
import { message } from "./messages.js";
import { rounded } from "./numbers.js";
import { rowNotes } from "./rownotes.js";
import { Search } from "./search.js";
import { picks } from "./strategies.js";

const SKILL = { skill_best: 0.15, skill_good: 0.5, skill_fair: 1, skill_poor: Infinity };
const LUCK = { luck_bad: 40, luck_average: 61, luck_good: Infinity };
const SURE = 0.95;

/**
 * Yields after each row, and returns the review.
 * @param {Game} game
 * @param {string[]} guesses
 * @param {string} answer
 * @returns {Generator<void, Review>}
 */
export function* review(game, guesses, answer) {
  const { lists } = game;
  const rows = [];
  const limitNotes = [];
  let position = game.position([]);
  for (const word of guesses) {
    if (position.rowsLeft === 1 && !position.fits.some((other) => lists.text[other] === word))
      limitNotes.push(message("last_row_wasted", { word: lists.upper(word) }));
    if (position.rowsLeft === 0) limitNotes.push(message("lost", { row: game.rowLimit }));
    const search = new Search(position);
    const best = lists.text[yardstick(search, word)];
    const [expected, bestExpected] = [word, best].map((guess) => rounded(search.weigh(guess).expected));
    const codes = game.codes(word);
    const code = lists.spell(answer).codes(lists.spell(word), 0)[0];
    const row = { word, marks: marksOf(code, lists.length) };
    const after = new Position(
      game,
      [...position.board, row],
      position.fits.filter((other) => codes[other] === code),
    );
    rows.push({
      ...row,
      before: position.fits.length,
      after: after.fits.length,
      best,
      expected,
      best_expected: bestExpected,
      cost: rounded(Math.max(0, expected - bestExpected)),
      luck: luck(position, codes, code),
      certain: game.weightOf(after.fits) >= SURE * game.weightOf(position.fits),
    });
    position = after;
    yield;
  }
  const cost = rounded(rows.reduce((sum, row) => sum + row.cost, 0));
  return {
    answer,
    won: guesses.at(-1) === answer,
    rows,
    cost,
    verdict: verdict(
      Math.round(100 * cost) / 100,
      rows.flatMap((row) => (row.certain ? [] : row.luck)),
    ),
    messages: [...rowNotes(position), ...limitNotes],
  };
}

/** @type {(cost: number, lucks: number[]) => Message[]} */
function verdict(cost, lucks) {
  /** @type {(scale: Record<string, number>, figure: number) => string} */
  const grade = (scale, figure) => Object.keys(scale).filter((code) => figure < scale[code])[0];
  const luck = Math.round((100 * lucks.reduce((a, b) => a + b, 0)) / lucks.length);
  return [
    message(grade(SKILL, cost), { cost }),
    lucks.length ? message(grade(LUCK, luck), { luck }) : message("luck_none"),
  ];
}

/**
 * The solver's word. Nobody is faulted for missing an obscure one that could not even win.
 * @type {(search: Search, guess: string) => number}
 */
function yardstick(search, guess) {
  const { game, board, fits } = search.position;
  // A game must end, so blocked letters give way when nothing else helps.
  const unblocked = () => new Position(new Game(game.lists, { ...game.switches, blocked: "" }), board, fits);
  const { word } = picks(search.position, 1)[0] ?? picks(unblocked(), 1)[0];
  const isFair = !game.preferred || game.preferred[word] || fits.includes(word) || game.lists.text[word] === guess;
  return isFair ? word : (search.bestFamiliar() ?? word);
}

/**
 * Where some marks stand among all that the guess could get, by the guesses that they leave.
 * @type {(position: Position, codes: Uint16Array, actual: number) => number}
 */
function luck({ game, fits }, codes, actual) {
  const { needed } = game.lists.published;
  const groups = Array.from({ length: 3 ** game.lists.length }, () => ({ size: 0, mass: 0, guesses: 0 }));
  for (const word of fits) {
    const group = groups[codes[word]];
    const place = codes[word] === groups.length - 1 ? 0 : Math.min(++group.size, needed.length - 1);
    group.mass += game.weights[word];
    group.guesses += (game.weights[word] * needed[place]) / 256;
  }
  const left = groups.map(({ mass, guesses }) => (mass ? Math.round((1e6 * guesses) / mass) : 0));
  const worse = groups.reduce(
    (sum, { mass }, code) => sum + (mass * (1 + Math.sign(left[code] - left[actual]))) / 2,
    0,
  );
  return rounded(worse / game.weightOf(fits));
}
