// The published lists, as solver/page/portable.py writes them for a browser.

import { Day } from "./daily.js";
import { dayOf } from "./dates.js";
import { Words } from "./feedback.js";

/**
 * @typedef {"any" | "daily" | "clone"} Kind A kind of game, which has its own chances.
 * @typedef {[word: string, expected: number, risk: number]} Opener
 * @typedef {{ unplayed: number[], repeat: number[], years: number, log_years: number }} Editor
 *
 * @typedef {object} History
 * @property {Record<string, string>} runs The answers from each date on, run together, up to a gap.
 * @property {string} answer 0 or 1: whether each word is on the original answer list.
 * @property {Editor | null} editor
 * @property {Record<"normal" | "hard", Opener[]>} corrections The guesses to add to an opener's
 *   estimate, and its least risk.
 *
 * @typedef {object} Published Each column follows the words, which are in the order of words.csv.
 * @property {import("../types.js").About} about
 * @property {string} letters
 * @property {number[]} letter_scores
 * @property {string} words Run together.
 * @property {number[]} scores
 * @property {Record<"accepted" | "offensive", string> & Record<"familiar" | "everyday", string | null>} flags 0 or 1
 * @property {number[]} likelihood
 * @property {History | null} history
 * @property {number[]} needed The guesses that a word needs, by its place in its group, in 256ths.
 * @property {Record<"loss" | "margin" | "risk" | "tier_size" | "tiers" | "opener_margin" | "plausible", number>} constants
 * @property {Partial<Record<Kind, Record<"normal" | "hard", Opener[]>>>} openers
 */

const flag = (/** @type {string} */ digits) => Uint8Array.from(digits, Number);

export class Lists {
  /** @type {Map<string, { day?: Day, weights: number[], likeliestFirst: number[] }>} */
  #games = new Map();

  /**
   * @param {Published} published
   * @param {Map<number, string>} [later] More past answers, by day. The published ones win.
   */
  constructor(published, later = new Map()) {
    const { about, flags, history } = published;
    const split = (/** @type {string} */ run) => run.match(new RegExp(`.{${about.length}}`, "gu")) ?? [];
    this.published = published;
    this.length = about.length;
    this.letters = [...published.letters];
    this.text = split(published.words);
    this.index = new Map(this.text.map((word, number) => [word, number]));
    this.words = new Words(this.numbers(published.words), about.length, this.letters.length);
    this.accepted = flag(flags.accepted);
    this.offensive = flag(flags.offensive);
    this.familiar = flags.familiar === null ? null : flag(flags.familiar);
    this.everyday = flags.everyday === null ? null : flag(flags.everyday);
    this.lots = this.text.map((_, number) => lotOf(number));
    this.answer = flag(history?.answer ?? "");
    this.days = new Map(later);
    for (const [first, run] of Object.entries(history?.runs ?? {})) {
      for (const [n, word] of split(run).entries()) this.days.set(dayOf(first) + n, word);
    }
  }

  /**
   * These lists with one more word, which has no flag and the least chance.
   * @param {string} word
   */
  including(word) {
    const { words, scores, flags, likelihood, history } = this.published;
    const withLeast = (/** @type {number[]} */ weights) => [...weights, weights.reduce((a, b) => Math.min(a, b))];
    const editor = history?.editor ?? null;
    const published = {
      ...this.published,
      words: words + word,
      scores: [...scores, 0],
      flags: {
        accepted: `${flags.accepted}0`,
        offensive: `${flags.offensive}0`,
        everyday: flags.everyday && `${flags.everyday}0`,
        familiar: flags.familiar && `${flags.familiar}0`,
      },
      likelihood: withLeast(likelihood),
      history: history && {
        ...history,
        editor: editor && { ...editor, unplayed: withLeast(editor.unplayed), repeat: withLeast(editor.repeat) },
      },
    };
    return new Lists(published, this.days);
  }

  /**
   * Each word's weight, and every word from the likeliest down. Ties are scattered.
   * @param {Kind} kind
   * @param {string} date It matters only to the daily game.
   */
  chances(kind, date) {
    const key = kind === "daily" ? date : kind;
    let found = this.#games.get(key);
    if (!found) {
      const { likelihood, scores } = this.published;
      const day = kind === "daily" ? new Day(this, date) : undefined;
      const plain = day?.weights() ?? likelihood;
      const weights = kind === "clone" ? plain.map((chance) => Math.sqrt(Math.sqrt(chance))) : plain;
      const likeliestFirst = [...weights.keys()].sort(
        (a, b) => weights[b] - weights[a] || scores[b] - scores[a] || this.lots[a] - this.lots[b],
      );
      this.#games.set(key, (found = { day, weights, likeliestFirst }));
    }
    return found;
  }

  /** @param {string} text */
  numbers(text) {
    return Uint8Array.from(text, (letter) => this.letters.indexOf(letter));
  }

  /**
   * One word, listed or not, to play as a guess.
   * @param {string} word
   */
  spell(word) {
    return this.words.like(this.numbers(word));
  }

  /** @param {string} text */
  fold(text) {
    return [...text.trim().normalize("NFC")].flatMap((character) => [
      ...(this.published.about.folds[character] ?? character),
    ]);
  }

  /** @param {string} text */
  word(text) {
    const letters = this.fold(text);
    if (letters.length !== this.length || !letters.every((letter) => this.letters.includes(letter))) {
      throw new Error(`'${text}' cannot be played: use ${this.length} letters out of ${this.letters.join("")}`);
    }
    return letters.join("");
  }

  /** @param {string} word */
  upper(word) {
    return [...word].map((letter) => this.published.about.capitals[letter] ?? letter).join("");
  }
}

/**
 * The scattered number that Python draws for a word with seed 0, less the bits that a double lacks.
 * @param {number} number
 */
function lotOf(number) {
  let lot = BigInt(number);
  for (const salt of [0n, 0x9e3779b97f4a7c15n]) {
    lot = BigInt.asUintN(64, (lot + salt) * 0xbf58476d1ce4e5b9n);
    lot ^= lot >> 31n;
  }
  return Number(lot >> 11n);
}
