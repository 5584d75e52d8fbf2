// Hard mode's look-ahead. The estimate cannot see that a group such as ?O?ER will trap a player who
// must keep its letters. So the groups that weigh most are played out, and the results replace
// their estimates. Every limit is a count, so every machine plays the same.

/** @import { Outlook } from "./estimate.js" */
/** @import { Words } from "./feedback.js" */
/** @import { Position } from "./game.js" */
/**
 * @typedef {object} Node A position in the search.
 * @property {number[]} words The possible answers, likeliest first.
 * @property {number} weight Their total weight.
 * @property {number[]} probes The legal guesses of the pool, best first.
 * @property {number} rowsLeft
 */
/**
 * @typedef {object} Group The words that give a guess one code. Its figures are weighted sums.
 * @property {number} code
 * @property {number[]} words
 * @property {number} needed The estimate of the guesses that they need.
 * @property {number} lost The estimate of the games that they lose.
 * @property {number} gap How far their estimated cost is above that of perfect play.
 */

import { Estimate, Prices } from "./estimate.js";
import { bitCount } from "./feedback.js";
import { cheapest } from "./numbers.js";

const WORDS = 500; // this many of the likeliest candidates are played out; the rest are estimated
// A group is played out if its words after the second hold GRAIN of the weight, or if the words that
// would be lost by trying them one by one hold RISK_GRAIN.
const [GRAIN, RISK_GRAIN] = [1 / 200, 1 / 1000];
const [NEXT_WIDTH, LATER_WIDTH] = [3, 2]; // how many guesses are played out on the next row, and on later ones
// A later row estimates its own words and PROBES others on its SEEN likeliest words, and then the
// best FINALISTS on all its words.
const [PROBES, SEEN, FINALISTS] = [150, 24, 16];
const PRUNED = { expected: Infinity, risk: 0 };

export class Lookahead {
  /** The work done so far: how many times a guess was estimated against a word. */
  work = 0;

  /**
   * @param {Position} position
   * @param {number[]} pool The guesses that later rows may play besides the candidates, best first.
   */
  constructor({ game, candidates, rowsLeft }, pool) {
    this.game = game;
    /** @type {Node} */
    this.root = { words: candidates.slice(0, WORDS), weight: game.weightOf(candidates), probes: pool, rowsLeft };
  }

  /**
   * A word's outlook, given its estimate. It does not depend on the words that were refined before.
   * @param {string} word
   * @param {Outlook} estimate
   */
  refine(word, estimate) {
    return this.#playOut(this.root, this.game.lists.spell(word), 0, estimate, Infinity);
  }

  /** @param {Outlook} outlook */
  #cost({ expected, risk }) {
    return expected + this.game.lists.published.constants.loss * risk;
  }

  /**
   * A guess's outlook, or PRUNED as soon as its cost is sure to reach `bound`.
   * @type {(node: Node, spelled: Words, guess: number, estimate: Outlook, bound: number) => Outlook}
   */
  #playOut(node, spelled, guess, { expected, risk }, bound) {
    const doubtful = this.#doubtful(node, spelled, guess);
    let slack = doubtful.reduce((sum, group) => sum + group.gap, 0);
    for (const { code, words, needed, lost, gap } of doubtful) {
      if (this.#cost({ expected, risk }) - slack / node.weight >= bound) return PRUNED;
      const probes = stillLegal(this.game.lists.words, node.probes, hintsOf(spelled, guess, code));
      const weight = this.game.weightOf(words);
      const outlook = this.#solve({ words, weight, probes, rowsLeft: node.rowsLeft - 1 });
      expected += (weight * outlook.expected - needed) / node.weight;
      risk += (weight * outlook.risk - lost) / node.weight;
      slack -= gap;
    }
    return { expected, risk: Math.min(1, Math.max(0, risk)) };
  }

  /**
   * The groups worth playing out, those with the widest gap first.
   * @type {(node: Node, spelled: Words, guess: number) => Group[]}
   */
  #doubtful(node, spelled, guess) {
    if (node.rowsLeft <= 2) return []; // the last row can only try a group's likeliest word
    const { game } = this;
    const prices = Prices.of(game, node.rowsLeft);
    /** @type {Map<number, number[]>} */
    const groups = new Map();
    for (const [n, code] of game.lists.words.some(node.words).codes(spelled, guess).entries()) {
      if (!groups.has(code)) groups.set(code, []);
      groups.get(code)?.push(node.words[n]);
    }
    const doubtful = [];
    for (const [code, words] of groups) {
      // A group's first two words are priced exactly, and so is all of a trap.
      if (words.length <= 2 || prices.isTrap(code)) continue;
      const shareAfter = (/** @type {number} */ place) => game.weightOf(words.slice(place)) / this.root.weight;
      if (shareAfter(2) <= GRAIN && shareAfter(node.rowsLeft - 1) <= RISK_GRAIN) continue;
      const total = (/** @type {Float64Array} */ price, lastPlace = Infinity) =>
        words.reduce(
          (sum, word, n) => sum + game.weights[word] * price[prices.empty[code] + Math.min(n + 1, lastPlace)],
          0,
        );
      // With perfect play, no word takes longer than the second does.
      const gap = total(prices.costs) - total(prices.costs, 2);
      doubtful.push({ code, words, needed: total(prices.needed), lost: total(prices.lost), gap });
    }
    return doubtful.sort((a, b) => b.gap - a.gap);
  }

  /**
   * The outlook of a later position's best guess.
   * @type {(node: Node) => Outlook}
   */
  #solve(node) {
    const { words } = this.game.lists;
    const estimate = new Estimate(this.game, node.words, node.rowsLeft);
    let best = PRUNED;
    for (const guess of this.#shortlist(node, estimate)) {
      const outlook = this.#playOut(node, words, guess, estimate.figures(words, guess), this.#cost(best));
      if (this.#cost(outlook) < this.#cost(best)) best = outlook;
    }
    return best;
  }

  /** @type {(node: Node, whole: Estimate) => number[]} */
  #shortlist({ words, probes, rowsLeft }, whole) {
    const { game } = this;
    const width = rowsLeft === this.root.rowsLeft - 1 ? NEXT_WIDTH : LATER_WIDTH;
    const guesses = [...new Set([...words.slice(0, PROBES), ...probes.slice(0, PROBES)])];
    if (words.length > SEEN) {
      const finalists = this.#best(new Estimate(game, words.slice(0, SEEN), rowsLeft), guesses, FINALISTS);
      return this.#best(whole, finalists, width);
    }
    // A guess that cannot win leaves at least one more to make, so the words themselves may be unbeatable.
    const own = this.#best(whole, words, width);
    return whole.cost(game.lists.words, own[0]) <= 1 ? own : this.#best(whole, guesses, width);
  }

  /** @type {(estimate: Estimate, guesses: number[], count: number) => number[]} */
  #best(estimate, guesses, count) {
    this.work += guesses.length * estimate.answers.count;
    return cheapest(guesses, estimate.costs(this.game.lists.words, guesses), count);
  }
}

/** @typedef {Map<number, { greens: number, copies: number }>} Hints As in board.js, by letters' numbers. */

/** @type {(spelled: Words, guess: number, code: number) => Hints} */
function hintsOf({ letters, length }, guess, code) {
  /** @type {Hints} */
  const hints = new Map();
  for (let tile = 0; tile < length; tile++) {
    const [letter, mark] = [letters[guess * length + tile], Math.floor(code / 3 ** tile) % 3];
    const { greens, copies } = hints.get(letter) ?? { greens: 0, copies: 0 };
    if (mark) hints.set(letter, { greens: mark === 2 ? greens | (1 << tile) : greens, copies: copies + 1 });
  }
  return hints;
}

/** @type {(words: Words, guesses: number[], hints: Hints) => number[]} */
function stillLegal({ places, count }, guesses, hints) {
  let legal = guesses;
  for (const [letter, { greens, copies }] of hints) {
    legal = legal.filter((word) => {
      const tiles = places[letter * count + word];
      return (tiles & greens) === greens && bitCount(tiles) >= copies;
    });
  }
  return legal;
}
