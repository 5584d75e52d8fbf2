// The default strategy. It ranks guesses by their estimates, and takes its openers from the book
// that Python publishes. Unlike the Python version, it looks ahead only in hard mode.

/** @import { Outlook } from "./estimate.js" */
/** @import { Pick, Position } from "./game.js" */
/** @typedef {Outlook & { word: number, cost: number }} Priced */
/** @typedef {{ ranked: Priced[], lookahead: Lookahead }} Result */

import { Estimate } from "./estimate.js";
import { Lookahead } from "./lookahead.js";
import { cheapest, least, rounded } from "./numbers.js";

// Rounds of elimination: [likeliest words to price on, guesses to keep, plus as many familiar].
const ROUNDS = [
  [48, 800],
  [300, 60],
  [Infinity, 24],
];
const POOL = 1500; // the look-ahead's later rows choose from this many of the first round's best guesses
const ALWAYS_PLAYED = 4; // this many guesses are played out, whatever that takes
const BUDGET = 1_000_000; // no further one is begun once the look-ahead has done this much work

/** @type {(position: Position, top: number) => Pick[]} */
export const rank = (position, top) => new Search(position).rank(top);

export class Search {
  /** @type {Result | undefined} */
  #result;

  /** @param {Position} position */
  constructor(position) {
    const { game, board } = position;
    const { published, index } = game.lists;
    this.position = position;
    this.estimate = new Estimate(game, position.candidates, position.rowsLeft);
    // With two rows left or fewer, the estimate of the risk is exact.
    this.looksAhead = game.hard && board.length > 0 && position.rowsLeft > 2;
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
    const { ranked } = this.#searched();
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
    return this.#searched().ranked.find(({ word }) => this.position.game.preferred?.[word])?.word;
  }

  /**
   * The expected guesses and the risk of losing for any word, even one that is not in the lists.
   * A word that `rank` lists has the same figures here.
   * @param {string} word
   * @returns {Outlook}
   */
  weigh(word) {
    if (!this.looksAhead) return this.#estimated(word);
    const { ranked, lookahead } = this.#searched();
    const listed = ranked.find((entry) => this.position.game.lists.text[entry.word] === word);
    return listed ? { expected: listed.expected, risk: listed.risk } : lookahead.refine(word, this.#glance(word));
  }

  /** @type {(word: string) => Outlook} */
  #estimated(word) {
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

  /** @type {(word: number, outlook: Outlook) => Priced} */
  #priced(word, outlook) {
    const [expected, risk] = [outlook.expected, outlook.risk].map(rounded);
    const { loss } = this.position.game.lists.published.constants;
    return { word, expected, risk, cost: rounded(expected + loss * risk) };
  }

  #searched() {
    return (this.#result ??= this.#search());
  }

  /** @returns {Result} */
  #search() {
    const { maySuggest, game } = this.position;
    const { shortlist, pool } = this.#shortlist();
    const words = new Set([...this.bookWords.filter((word) => maySuggest[word]), ...shortlist]);
    const ranked = inOrder([...words].map((word) => this.#priced(word, this.#estimated(game.lists.text[word]))));
    const lookahead = new Lookahead(this.position, pool);
    return { ranked: this.looksAhead ? inOrder(this.#playedOut(ranked, lookahead)) : ranked, lookahead };
  }

  /**
   * Play out the best guesses and the best familiar ones in turn, while the budget lasts. The others
   * get the most by which an estimate has proved too low, so none of them can take the lead.
   * @type {(ranked: Priced[], lookahead: Lookahead) => Priced[]}
   */
  #playedOut(ranked, lookahead) {
    const { lists, preferred } = this.position.game;
    const familiar = ranked.filter(({ word }) => preferred?.[word]);
    /** @type {Map<number, Outlook>} */
    const played = new Map();
    let [more, riskier] = [0, 0];
    for (const { word, expected, risk } of new Set(ranked.flatMap((entry, n) => [entry, familiar[n] ?? entry]))) {
      if (played.size >= ALWAYS_PLAYED && lookahead.work > BUDGET) break;
      const outlook = lookahead.refine(lists.text[word], this.#glance(lists.text[word]));
      played.set(word, outlook);
      more = Math.max(more, outlook.expected - expected);
      riskier = Math.max(riskier, outlook.risk - risk);
    }
    return ranked.map(({ word, expected, risk }) =>
      this.#priced(word, played.get(word) ?? { expected: expected + more, risk: Math.min(1, risk + riskier) }),
    );
  }

  /** The guesses with the best estimates, likeliest first, and a larger pool for the look-ahead. */
  #shortlist() {
    const { game, candidates, rowsLeft } = this.position;
    let { guesses } = this.position;
    /** @type {number[]} */
    let pool = [];
    for (const [seen, keep] of ROUNDS) {
      const isWhole = seen >= candidates.length;
      const estimate = isWhole ? this.estimate : new Estimate(game, candidates.slice(0, seen), rowsLeft);
      const costs = estimate.costs(game.lists.words, guesses);
      if (this.looksAhead && !pool.length) pool = cheapest(guesses, costs, POOL);
      const count = isWhole ? ROUNDS[ROUNDS.length - 1][1] : keep;
      const familiar = costs.map((cost, n) => (game.preferred?.[guesses[n]] ? cost : Infinity));
      const kept = new Set([...least(costs, count), ...least(familiar, count)]);
      guesses = guesses.filter((_, n) => kept.has(n));
      if (isWhole) break;
    }
    return { shortlist: guesses, pool };
  }
}

/**
 * The sort is stable, which leaves a tie to the earlier word.
 * @param {Priced[]} priced
 */
function inOrder(priced) {
  return priced.sort((a, b) => a.cost - b.cost);
}
