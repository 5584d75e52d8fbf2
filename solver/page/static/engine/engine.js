// The solver in a browser. Each module here follows the Python one of the same name, and
// tests/solver/page/test_engine.py compares the two.

/** @import { ReviewRequest, Row, SuggestRequest } from "../types.js" */
/** @import { Published } from "./lists.js" */

import { advise } from "./advice.js";
import { dateOf } from "./dates.js";
import { Game } from "./game.js";
import { readDays } from "./later.js";
import { Lists } from "./lists.js";
import { message } from "./messages.js";
import { review } from "./review.js";

export class Engine {
  /** @type {Map<number, string>} The days that were added. */
  later = new Map();
  #published;

  /** @param {Published} published */
  constructor(published) {
    this.about = published.about;
    this.lists = this.#published = new Lists(published);
  }

  /**
   * Add the days of a `date,word` file, and say what is wrong with each row that is left out.
   * If the file is no history of this game, this throws and adds none.
   * @param {string} text
   */
  addDays(text) {
    const { found, faults } = readDays(text, this.#published);
    this.later = new Map([...this.later, ...found]);
    this.lists = new Lists(this.lists.published, this.later);
    const { days } = this.lists;
    const [firsts, lasts] = [-1, 1].map((step) =>
      [...days.keys()]
        .filter((day) => !days.has(day + step))
        .map(dateOf)
        .sort(),
    );
    this.about = { ...this.about, known_days: firsts.map((first, n) => [first, lasts[n]]) };
    return faults;
  }

  /** @param {SuggestRequest} [request] */
  suggest(request = {}) {
    const board = (request.rows ?? []).map((row) => this.#row(row));
    return advise(new Game(this.lists, request).position(board));
  }

  /**
   * Yields after each row, and returns the review.
   * @param {ReviewRequest} request
   */
  *review(request) {
    const words = request.words.map((word) => this.lists.word(word));
    const { day } = new Game(this.lists, request);
    const known = day && this.lists.days.get(day.number);
    const answer = request.answer ? this.lists.word(request.answer) : (known ?? words[words.length - 1]);
    const upper = this.lists.upper(answer);
    if (words.slice(0, -1).includes(answer)) {
      throw new Error(`${upper} won in row ${words.indexOf(answer) + 1}; leave out the rows after it`);
    }
    const isListed = this.lists.index.has(answer);
    const done = yield* review(new Game(isListed ? this.lists : this.lists.including(answer), request), words, answer);
    if (day && known && known !== answer)
      done.messages.push(message("answer_differs", { date: dateOf(day.number), word: this.lists.upper(known) }));
    if (!isListed) done.messages.push(message("answer_added", { word: upper }));
    return done;
  }

  /** @param {Row} row */
  #row({ word, marks }) {
    if (marks.length !== this.about.length || /[^.yg]/.test(marks)) {
      throw new Error(`'${marks}' must have g, y or . for each of the ${this.about.length} tiles`);
    }
    return { word: this.lists.word(word), marks };
  }
}
