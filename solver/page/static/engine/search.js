// The default strategy. Unlike the Python version it does not look ahead: it ranks by the estimate
// alone, and takes its openers from the book that Python publishes.

/** @import { Pick, Position } from "./game.js" */
/** @typedef {{ expected: number, risk: number }} Outlook */
/** @typedef {Outlook & { word: number, cost: number }} Priced */

import { Estimate } from "./estimate.js";
import { least, rounded } from "./numbers.js";

// Rounds of elimination: [likeliest words to price on, guesses to keep, plus as many familiar].
const ROUNDS = [
  [48, 800],
  [300, 60],
  [Infinity, 24],
];

/** @type {(position: Position, top: number) => Pick[]} */
export const rank = (position, top) => new Search(position).rank(top);

export class Search {
  /** @param {Position} position */
  constructor(position) {
    const { game, board } = position;
    const { published, index } = game.lists;
    this.position = position;
    this.estimate = new Estimate(position);
    // The book assumes the usual number of rows, so it would understate the risk with fewer.
    const hasBook = !board.length && game.rowLimit >= published.about.rows;
    const lines = hasBook ? this.#lines() : [];
    this.book = new Map(lines.map(([word, expected, risk]) => [word, { expected, risk }]));
    this.bookWords = lines.flatMap(([word]) => index.get(word) ?? []);
    // A word outside the book gets the book's worst error. It never beats the book's worst
    // word, unless the chances are a day's own, for which the book was not ranked.
    this.error = Math.max(...lines.map(([word, expected]) => expected - this.#glance(word).expected));
    this.last = {
      expected: game.day ? 0 : Math.max(...lines.map((line) => line[1])),
      risk: Math.max(...lines.map((line) => line[2])),
    };
  }

  /**
   * The word to play, and then the others, best first, as familiar.py arranges them.
   * @param {number} top
   * @returns {Pick[]}
   */
  rank(top) {
    const { game, board, fits } = this.position;
    const { preferred, lists, weights } = game;
    const { margin, opener_margin, risk, plausible } = lists.published.constants;
    const ranked = this.#ranked();
    if (!ranked.length) return [];
    const [best, margins] = [ranked[0], [margin, opener_margin]];
    const leader = [preferred, preferred && !board.length && game.kind !== "clone" ? lists.everyday : null].reduce(
      (last, words, n) => {
        const rival = ranked.find(({ word }) => words?.[word]) ?? last;
        return rival.expected - last.expected <= margins[n] && rival.risk - last.risk <= risk ? rival : last;
      },
      best,
    );
    const enough = plausible * game.weightOf(fits);
    const others = ranked.filter(
      ({ word }) => !preferred || preferred[word] || (weights[word] >= enough && fits.includes(word)),
    );
    return [...new Set([leader, best, ...others])].slice(0, top).map((entry) => ({
      word: entry.word,
      figures: { expected: entry.expected, risk: entry.risk },
      best: entry === best,
    }));
  }

  /** The best of the preferred words, however much better another is. */
  bestFamiliar() {
    return this.#ranked().find(({ word }) => this.position.game.preferred?.[word])?.word;
  }

  /**
   * The expected guesses and the risk of losing for any word, even one that is not in the lists.
   * @param {string} word
   * @returns {Outlook}
   */
  weigh(word) {
    if (!this.book.size) return this.#glance(word);
    const line = this.book.get(word);
    if (line) return line;
    const { expected, risk } = this.#glance(word);
    return { expected: Math.max(expected + this.error, this.last.expected), risk: Math.max(risk, this.last.risk) };
  }

  /** @returns {import("./lists.js").Opener[]} */
  #lines() {
    const { lists, day, kind, hard } = this.position.game;
    const { openers, history } = lists.published;
    const mode = hard ? "hard" : "normal";
    if (!day || !history) return openers[kind]?.[mode] ?? [];
    return history.corrections[mode].map(([word, more, lost]) => {
      const { expected, risk } = this.#glance(word);
      return [word, rounded(expected) + more, Math.max(risk, lost)];
    });
  }

  /** @param {string} word */
  #glance(word) {
    return this.estimate.figures(this.position.game.lists.spell(word), 0);
  }

  #ranked() {
    const { maySuggest, game } = this.position;
    const { text, published } = game.lists;
    const words = new Set([...this.bookWords.filter((word) => maySuggest[word]), ...this.#shortlist()]);
    const priced = [...words].map((word) => {
      const outlook = this.weigh(text[word]);
      const [expected, risk] = [outlook.expected, outlook.risk].map(rounded);
      return { word, expected, risk, cost: rounded(expected + published.constants.loss * risk) };
    });
    // The sort is stable, which leaves a tie to the likelier word.
    return priced.sort((a, b) => a.cost - b.cost);
  }

  /** The guesses with the best estimates, likeliest first. */
  #shortlist() {
    const { game, candidates } = this.position;
    let { guesses } = this.position;
    for (const [seen, keep] of ROUNDS) {
      const isWhole = seen >= candidates.length;
      const estimate = isWhole ? this.estimate : new Estimate(this.position, seen);
      const costs = new Float64Array(guesses.length);
      for (let n = 0; n < guesses.length; n++) costs[n] = estimate.cost(game.lists.words, guesses[n]);
      const count = isWhole ? ROUNDS[ROUNDS.length - 1][1] : keep;
      const familiar = costs.map((cost, n) => (game.preferred?.[guesses[n]] ? cost : Infinity));
      const kept = new Set([...least(costs, count), ...least(familiar, count)]);
      guesses = guesses.filter((_, n) => kept.has(n));
      if (isWhole) break;
    }
    return guesses;
  }
}
