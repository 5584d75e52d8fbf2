// One day of the daily game: each word's chance, given the earlier answers.

/** @import { Editor, Lists } from "./lists.js" */

import { dayOf } from "./dates.js";
import { NEW, ORIGINAL, REPEAT, YEAR, sharesOn, sum } from "./shares.js";

const [TOLERATED_GAP, RECENT, MIN_WAIT] = [31, 365, 20];
const [REPEAT_SHARE, REPEAT_FACTOR, SCARCITY_FACTOR] = [0.1, 0.2, 8]; // of priors.py

const rounded = (/** @type {number} */ value) => Number(value.toPrecision(6));

/** @type {(weights: number[], kinds: number[]) => number[]} */
const totalsOf = (weights, kinds) =>
  [ORIGINAL, NEW, REPEAT].map((kind) => sum(weights.filter((_, word) => kinds[word] === kind)));

export class Day {
  /**
   * @param {Lists} lists
   * @param {string} date
   */
  constructor(lists, date) {
    this.lists = lists;
    this.number = dayOf(date);
    this.before = [...lists.days].filter(([then]) => then < this.number).sort(([a], [b]) => a - b);
    this.lastPlayed = new Map(this.before.map(([then, word]) => [word, then]));
  }

  /** How many recent days have no known answer, or 0 if that is a month's worth or less. */
  get missing() {
    const ages = this.before.map(([then]) => this.number - then);
    const window = Math.min(Math.max(ages.at(-1) ?? 0, RECENT), ages[0] ?? 0);
    const lacking = window - ages.filter((age) => age <= window).length;
    return lacking > TOLERATED_GAP ? lacking : 0;
  }

  /** The share of each word's kind (original, new or repeat), split by weight. */
  weights() {
    const { text, answer, published } = this.lists;
    const kinds = text.map((word, n) => (this.lastPlayed.has(word) ? REPEAT : answer[n] ? ORIGINAL : NEW));
    const editor = published.history?.editor;
    const weights = editor ? this.#byEditor(editor, kinds) : published.likelihood;
    const totals = totalsOf(weights, kinds);
    const factors = editor ? this.#perWeight(totals) : afterHistory(totals, sum(weights.filter((_, n) => !answer[n])));
    return weights.map((weight, word) => weight * factors[kinds[word]]);
  }

  /** @type {(editor: Editor, kinds: number[]) => number[]} */
  #byEditor({ unplayed, repeat, years, log_years }, kinds) {
    const logs = this.lists.text.map((word) => {
      const age = this.number - (this.lastPlayed.get(word) ?? NaN);
      return (years * age) / YEAR + log_years * Math.log(age / YEAR);
    });
    const best = Math.max(...logs.filter(Number.isFinite));
    return kinds.map((kind, n) =>
      kind === REPEAT ? repeat[n] * rounded(Math.exp(Math.max(logs[n] - best, -20))) : unplayed[n],
    );
  }

  /** @param {number[]} totals */
  #perWeight(totals) {
    const [{ index, answer }, seen] = [this.lists, new Set()];
    /** @type {[number, number][]} */
    const kinds = [];
    for (const [then, word] of this.before) {
      kinds.push([then, seen.has(word) ? REPEAT : answer[index.get(word) ?? -1] ? ORIGINAL : NEW]);
      seen.add(word);
    }
    const shares = sharesOn(this.number, kinds).map((share, kind) => (totals[kind] ? share : 0));
    const [others, most] = [shares[NEW] + shares[REPEAT], totals[ORIGINAL] / MIN_WAIT];
    if (others && most < 1) shares[ORIGINAL] = Math.min(shares[ORIGINAL], (others * most) / (1 - most));
    return shares.map((share, kind) => (totals[kind] ? rounded(share / totals[kind]) : 0));
  }
}

/**
 * Each kind's factor, for lists with no model of the editor.
 * @type {(totals: number[], notAnswers: number) => number[]}
 */
function afterHistory(totals, notAnswers) {
  const had = totals.map((total) => total / sum(totals));
  const repeats = Math.min(REPEAT_SHARE, REPEAT_FACTOR * had[REPEAT]);
  const wanted = Math.max(1 - repeats - notAnswers / sum(totals), had[ORIGINAL]);
  const originals = had[NEW] ? Math.min(wanted, SCARCITY_FACTOR * had[ORIGINAL]) : 1 - repeats;
  const shares = [originals, 1 - repeats - originals, repeats];
  return shares.map((gets, kind) => Math.max(gets / had[kind], REPEAT_FACTOR * REPEAT_SHARE));
}
