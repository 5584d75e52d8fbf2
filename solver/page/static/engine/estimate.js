// A quick estimate of a guess's cost. The guess splits the candidates into groups. Each word has a
// price, in guesses, by its rank in its group, and the cost is the weighted sum of those prices.

/** @import { Words } from "./feedback.js" */
/** @import { Position } from "./game.js" */

import { marksOf } from "./feedback.js";

const TRAP_PLACES = 65; // one more than the letters of the largest alphabet

/** Estimates guesses in one position, on its `seen` likeliest candidates or on all. */
export class Estimate {
  /** @param {Position} position */
  constructor(position, seen = Infinity) {
    const { game, rowsLeft } = position;
    const { published, words } = game.lists;
    const candidates = position.candidates.slice(0, seen);
    const mass = game.weightOf(candidates);
    this.answers = words.some(candidates);
    this.weights = Float64Array.from(candidates, (word) => game.weights[word] / mass);
    this.isLost = rowsLeft < 1;
    // Hard mode must try the words of a trap, such as ?IGHT, one by one. Their prices come first.
    this.needed = Float64Array.from([...Array(TRAP_PLACES).keys(), ...published.needed.map((price) => price / 256)]);
    // Past the last row only the number of guesses counts.
    this.lost = this.needed.map((needed) => (this.isLost ? 0 : Math.min(1, Math.max(0, needed - (rowsLeft - 1)))));
    this.costs = this.needed.map((needed, place) => needed + published.constants.loss * this.lost[place]);
    /** For each code, its index into the prices while its group is empty. `groups` counts on. */
    this.empty = emptyGroups(words.length, game.hard);
    this.groups = this.empty.slice();
    this.codes = new Uint16Array(candidates.length);
  }

  /**
   * The expected guesses after this one, plus a penalty for losing. Infinite if it reveals nothing.
   * @param {Words} words
   * @param {number} guess
   */
  cost(words, guess) {
    const codes = this.answers.codes(words, guess, this.codes);
    const first = codes[0];
    const getsAnywhere = first === this.groups.length - 1 || codes.some((code) => code !== first);
    return getsAnywhere ? this.#total(this.costs) : Infinity;
  }

  /**
   * The guesses still to make, this one included, and the chance of not winning within the rows.
   * @param {Words} words
   * @param {number} guess
   */
  figures(words, guess) {
    this.answers.codes(words, guess, this.codes);
    return { expected: 1 + this.#total(this.needed), risk: this.isLost ? 1 : Math.min(1, this.#total(this.lost)) };
  }

  /** @param {Float64Array} prices */
  #total(prices) {
    const { codes, groups, empty, weights } = this;
    const [allGreen, last] = [groups.length - 1, prices.length - 1];
    let sum = 0;
    for (let word = 0; word < codes.length; word++) {
      if (codes[word] !== allGreen) sum += weights[word] * prices[Math.min(++groups[codes[word]], last)];
    }
    for (let word = 0; word < codes.length; word++) groups[codes[word]] = empty[codes[word]];
    return sum;
  }
}

/** @type {(length: number, hard: boolean) => Int32Array} */
function emptyGroups(length, hard) {
  const isTrap = (/** @type {number} */ code) => marksOf(code, length).replaceAll("g", "").length === 1;
  return Int32Array.from({ length: 3 ** length }, (_, code) => (hard && isTrap(code) ? 0 : TRAP_PLACES));
}
