// Looking back over a game: how good each guess was, and how lucky.

/** @import { Message, Review, ReviewedRow } from "../types.js" */

import { marksOf } from "./feedback.js";
import { Game, Position } from "./game.js";
import { message } from "./messages.js";
import { rounded } from "./numbers.js";
import { rowNotes } from "./rownotes.js";
import { Search } from "./search.js";
import { picks } from "./strategies.js";

const SKILL = { skill_best: 0.15, skill_good: 0.5, skill_fair: 1, skill_poor: Infinity };
const LUCK = { luck_bad: -0.25, luck_average: 0.25, luck_good: Infinity };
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
    const expected = rounded(search.weigh(word).expected);
    const bestExpected = Math.min(expected, rounded(search.weigh(best).expected));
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
      cost: rounded(expected - bestExpected),
      luck: luck(position, codes, code),
      certain: game.weightOf(after.fits) >= SURE * game.weightOf(position.fits),
    });
    position = after;
    yield;
  }
  const won = guesses.at(-1) === answer;
  const left = won ? 0 : rounded(new Search(position).weigh(lists.text[solversWord(position)]).expected);
  // What a row's marks leave to be expected is what the next row starts from.
  const afters = [...rows.slice(1).map((row) => row.best_expected), left];
  const lucky = rows.map((row, n) => ({ ...row, luck_guesses: rounded(row.expected - 1 - afters[n]) }));
  return {
    answer,
    won,
    rows: lucky,
    left,
    ...summed(lucky, left),
    messages: [...rowNotes(position), ...limitNotes],
  };
}

/** @type {(rows: ReviewedRow[], left: number) => Pick<Review, "cost" | "luck_guesses" | "verdict" | "account">} */
function summed(rows, left) {
  const total = (/** @type {"cost" | "luck_guesses"} */ name) => rounded(rows.reduce((sum, row) => sum + row[name], 0));
  /** @type {(scale: Record<string, number>, figure: number) => string} */
  const grade = (scale, figure) => Object.keys(scale).filter((code) => figure < scale[code])[0];
  // The account is in tenths of a guess. Luck takes up what rounding leaves over.
  const tenths = [rows[0].best_expected, total("cost"), left].map((figure) => Math.round(10 * figure));
  const luck = (tenths[0] + tenths[1] - 10 * rows.length - tenths[2]) / 10;
  const cost = Math.round(100 * total("cost")) / 100;
  const isCertain = !luck && rows.every((row) => row.certain);
  const figures = {
    expected: tenths[0] / 10,
    cost: tenths[1] / 10,
    luck: message(luck < 0 ? "luck_cost" : "luck_saved", { guesses: Math.abs(luck) }),
    taken: rows.length,
  };
  return {
    cost: total("cost"),
    luck_guesses: total("luck_guesses"),
    verdict: [
      message(grade(SKILL, cost), { cost }),
      isCertain ? message("luck_none") : message(grade(LUCK, luck), { guesses: luck }),
    ],
    account: left ? message("account_unfinished", { ...figures, left: tenths[2] / 10 }) : message("account", figures),
  };
}

/**
 * A game must end, so blocked letters give way when nothing else helps.
 * @param {Position} position
 */
function solversWord(position) {
  const { game, board, fits } = position;
  const unblocked = () => new Position(new Game(game.lists, { ...game.switches, blocked: "" }), board, fits);
  return (picks(position, 1)[0] ?? picks(unblocked(), 1)[0]).word;
}

/**
 * The solver's word. Nobody is faulted for missing an obscure one that could not even win.
 * @type {(search: Search, guess: string) => number}
 */
function yardstick(search, guess) {
  const { game, fits } = search.position;
  const word = solversWord(search.position);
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
