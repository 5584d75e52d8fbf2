// A game: which words may be the answer, which may be played, and how likely each is.

/** @import { Figures, Row, Switches } from "../types.js" */
/** @import { Kind, Lists } from "./lists.js" */
/** @typedef {{ word: number, figures: Figures, best?: boolean }} Pick A strategy's guess. */

import { hintsOf } from "./board.js";
import { today } from "./dates.js";
import { bitCount, codeOf } from "./feedback.js";

export class Game {
  /**
   * @param {Lists} lists
   * @param {Switches} switches
   */
  constructor(lists, switches) {
    const { about, history } = lists.published;
    this.lists = lists;
    this.switches = switches;
    this.hard = switches.hard ?? false;
    this.strategy = switches.strategy ?? "search";
    this.rowLimit = switches.row_limit ?? about.rows;
    this.blocked = lists.fold(switches.blocked ?? "").filter((letter) => lists.letters.includes(letter));
    /** @type {Kind} */
    this.kind = switches.clone ? "clone" : history && (switches.daily ?? switches.date) ? "daily" : "any";
    const { day, weights, likeliestFirst } = lists.chances(this.kind, switches.date ?? today());
    this.day = day;
    this.weights = weights;
    this.likeliestFirst = likeliestFirst;
    /** The weights before any past answer counts. */
    this.baseWeights = day ? lists.published.likelihood : weights;
    this.preferred = switches.any_word || this.strategy !== "search" ? null : lists.familiar;
  }

  /**
   * Whether the game itself takes a word. Other words wait until none of these fits.
   * @param {number} word
   */
  inDictionary(word) {
    return this.kind === "clone" || this.lists.accepted[word] === 1;
  }

  /**
   * The code that one guess gets against every word.
   * @param {string} guess
   */
  codes(guess) {
    return this.lists.words.codes(this.lists.spell(guess), 0);
  }

  /** @param {number[]} words */
  weightOf(words) {
    return words.reduce((sum, word) => sum + this.weights[word], 0);
  }

  /** @param {Row[]} board */
  position(board) {
    let fits = this.likeliestFirst;
    for (const { word, marks } of board) {
      const [codes, code] = [this.codes(word), codeOf(marks)];
      fits = fits.filter((answer) => codes[answer] === code);
    }
    return new Position(this, board, fits);
  }
}

/** @type {(words: number[], wanted: (word: number) => boolean) => number[]} */
function ifAny(words, wanted) {
  const some = words.filter(wanted);
  return some.length ? some : words;
}

/** A board in a game: all that a strategy needs. Its lists of words are likeliest first. */
export class Position {
  /** @type {Uint8Array | undefined} */
  #maySuggest;

  /**
   * @param {Game} game
   * @param {Row[]} board
   * @param {number[]} fits
   */
  constructor(game, board, fits) {
    this.game = game;
    this.board = board;
    this.fits = fits;
    this.rowsLeft = game.rowLimit - board.length;
    /** The words that fit, less the offensive ones unless nothing else does. */
    this.shown = ifAny(fits, (word) => !game.lists.offensive[word]);
    /** The words that a strategy plays for. */
    this.candidates = ifAny(this.shown, (word) => game.inDictionary(word));
  }

  get maySuggest() {
    return (this.#maySuggest ??= this.#allowed());
  }

  get guesses() {
    const allowed = this.maySuggest;
    return this.game.likeliestFirst.filter((word) => allowed[word]);
  }

  get winningGuesses() {
    const allowed = this.maySuggest;
    return this.candidates.filter((word) => allowed[word]);
  }

  #allowed() {
    const { game, board } = this;
    const { offensive, letters, index, words } = game.lists;
    // On the last row, only a word that can win is worth playing.
    const mayProbe = this.rowsLeft !== 1;
    const allowed = offensive.map((isOffensive, word) => Number(mayProbe && !isOffensive && game.inDictionary(word)));
    for (const word of this.candidates) allowed[word] = 1;
    /** @type {(letter: string, obeys: (places: number) => boolean) => void} */
    const demand = (letter, obeys) => {
      const start = letters.indexOf(letter) * words.count;
      const byPlaces = Uint8Array.from({ length: 2 ** words.length }, (_, places) => Number(obeys(places)));
      for (let word = 0; word < words.count; word++) allowed[word] &= byPlaces[words.places[start + word]];
    };
    for (const letter of game.blocked) demand(letter, (places) => !places);
    for (const [letter, { greens, copies }] of game.hard ? hintsOf(board) : []) {
      demand(letter, (places) => (places & greens) === greens && bitCount(places) >= copies);
    }
    for (const { word } of board) {
      const played = index.get(word);
      if (played !== undefined) allowed[played] = 0;
    }
    return allowed;
  }
}
