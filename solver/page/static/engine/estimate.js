// A quick estimate of a guess's cost. The guess splits the candidates into groups. Each word has a
// price, in guesses, by its rank in its group, and the cost is the weighted sum of those prices.

/** @import { Words } from "./feedback.js" */
/** @import { Game } from "./game.js" */
/** @typedef {{ expected: number, risk: number }} Outlook */

import { marksOf } from "./feedback.js";

const TRAP_PLACES = 65; // one more than the letters of the largest alphabet

/** @type {WeakMap<Game, Prices[]>} */
const PRICES = new WeakMap();

/** The price of each place in the groups that a guess leaves. */
export class Prices {
  /**
   * @param {Game} game
   * @param {number} rowsLeft The rows left before the guess.
   */
  constructor(game, rowsLeft) {
    const { published, length } = game.lists;
    // Hard mode must try the words of a trap, such as ?IGHT, one by one. Their prices come first.
    this.needed = new Float64Array(TRAP_PLACES + published.needed.length).map((_, place) =>
      place < TRAP_PLACES ? place : published.needed[place - TRAP_PLACES] / 256,
    );
    // Past the last row only the number of guesses counts.
    this.lost = this.needed.map((needed) => (rowsLeft < 1 ? 0 : Math.min(1, Math.max(0, needed - (rowsLeft - 1)))));
    this.costs = this.needed.map((needed, place) => needed + published.constants.loss * this.lost[place]);
    /** For each code, its index into the prices while its group is empty. `groups` counts on. */
    this.empty = Int32Array.from({ length: 3 ** length }, (_, code) =>
      game.hard && marksOf(code, length).replaceAll("g", "").length === 1 ? 0 : TRAP_PLACES,
    );
    this.groups = this.empty.slice();
  }

  /** @type {(game: Game, rowsLeft: number) => Prices} */
  static of(game, rowsLeft) {
    const known = PRICES.get(game) ?? [];
    PRICES.set(game, known);
    return (known[Math.max(0, rowsLeft)] ??= new Prices(game, rowsLeft));
  }

  /** @param {number} code */
  isTrap(code) {
    return this.empty[code] === 0;
  }
}

/** Estimates guesses against some possible answers. */
export class Estimate {
  /**
   * @param {Game} game
   * @param {number[]} candidates Likeliest first.
   * @param {number} rowsLeft
   */
  constructor(game, candidates, rowsLeft) {
    const mass = game.weightOf(candidates);
    this.answers = game.lists.words.some(candidates);
    this.weights = candidates.map((word) => game.weights[word] / mass);
    this.isLost = rowsLeft < 1;
    this.prices = Prices.of(game, rowsLeft);
    this.codes = new Uint16Array(candidates.length);
  }

  /**
   * The expected guesses after this one, plus a penalty for losing. Infinite if it reveals nothing.
   * @param {Words} words
   * @param {number} guess
   */
  cost(words, guess) {
    const codes = this.answers.codes(words, guess, this.codes);
    let same = 1;
    while (same < codes.length && codes[same] === codes[0]) same++;
    const getsAnywhere = same < codes.length || codes[0] === this.prices.groups.length - 1;
    return getsAnywhere ? this.#total(this.prices.costs) : Infinity;
  }

  /**
   * The cost of each of these guesses.
   * @param {Words} words
   * @param {number[]} guesses
   */
  costs(words, guesses) {
    const costs = new Float64Array(guesses.length);
    for (let n = 0; n < guesses.length; n++) costs[n] = this.cost(words, guesses[n]);
    return costs;
  }

  /**
   * The guesses still to make, this one included, and the chance of not winning within the rows.
   * @param {Words} words
   * @param {number} guess
   */
  figures(words, guess) {
    const { needed, lost } = this.prices;
    this.answers.codes(words, guess, this.codes);
    return { expected: 1 + this.#total(needed), risk: this.isLost ? 1 : Math.min(1, this.#total(lost)) };
  }

  /** @param {Float64Array} prices */
  #total(prices) {
    const { codes, weights } = this;
    const { groups, empty } = this.prices;
    const allGreen = groups.length - 1;
    const last = prices.length - 1;
    let sum = 0;
    for (let word = 0; word < codes.length; word++) {
      if (codes[word] !== allGreen) sum += weights[word] * prices[Math.min(++groups[codes[word]], last)];
    }
    for (let word = 0; word < codes.length; word++) groups[codes[word]] = empty[codes[word]];
    return sum;
  }
}
