/** @import { About, ReviewRequest, Row, Switches } from "./types.js" */

import { today } from "./engine/dates.js";

/** @type {Record<string, string>} */
const NEXT_MARK = { ".": "y", y: "g", g: "." };

const isWin = (/** @type {Row} */ { marks }) => /^g+$/.test(marks);

/** What the player has entered. It knows none of the game's rules. */
export class Board {
  /** @type {{ letter: string, mark: string }[]} In reading order. */
  tiles = [];
  /** @type {{ row: number, isTouched: boolean } | null} The row that was filled last. */
  #latest = null;
  /** @type {Board["tiles"] | undefined} The player's own colours, which an erasure brings back. */
  #beforeReview;
  /** @type {string | null} Set when a game is to be reviewed. If empty, it is the day's or the last word. */
  answer = null;
  /** @type {string[]} The marks of a pasted grid, which the words take as they are typed. */
  shared = [];

  /** @param {About} game */
  constructor(game) {
    const { blocked, date, boards, row_limit, ...switches } = game.defaults;
    this.game = game;
    this.switches = { ...switches, daily: game.starts_daily };
    this.date = date; // null for today's game
    this.today = today(); // a game that runs past midnight is still the same game
    this.blocked = new Set(this.fold(blocked));
    this.height = game.rows;
    this.usualHeight = game.rows; // without the rows that were added for this game alone
  }

  /** The board of a new game, with these settings. */
  cleared() {
    const { switches, usualHeight } = this;
    return Object.assign(new Board(this.game), { switches: { ...switches }, usualHeight, height: usualHeight });
  }

  /**
   * This board, with the settings that were chosen on a later one.
   * @param {Board} later
   */
  withSettingsOf({ switches, usualHeight }) {
    if (usualHeight !== this.usualHeight) this.setHeight(usualHeight);
    return Object.assign(this, { switches });
  }

  /**
   * The letters that some text stands for. Anything else in it is dropped.
   * @param {string} text
   */
  fold(text) {
    return [...text.normalize("NFC")].flatMap((character) => [...(this.game.folds[character] ?? "")]);
  }

  get isFull() {
    return this.tiles.length === this.height * this.game.length;
  }

  get isWon() {
    return this.completeRows.some(isWin);
  }

  get isOver() {
    return this.isFull || this.isWon || this.answer !== null;
  }

  /** Whether there is a row for a suggestion. A new row may still be replaced. */
  get takesGuess() {
    return !this.wantsWords && (!this.isOver || (this.open === "new" && this.answer === null));
  }

  get isColourless() {
    return this.tiles.every(({ mark }) => mark === ".");
  }

  /** Whether a pasted grid still lacks words. */
  get wantsWords() {
    return this.completeRows.length < this.shared.length;
  }

  /** Whether the rows or a pasted grid have run out, with no win and no answer. */
  get isLost() {
    const hasEnded = this.isFull || (this.shared.length > 0 && this.completeRows.length === this.shared.length);
    return hasEnded && !this.isWon && this.answer === null;
  }

  get isDayKnown() {
    const { day } = this;
    return day !== null && this.game.known_days.some(([first, last]) => first <= day && day <= last);
  }

  get canGrow() {
    return this.height < this.game.max_rows;
  }

  /** @returns {Row[]} */
  get rows() {
    const rows = [];
    for (let start = 0; start < this.tiles.length; start += this.game.length) {
      const tiles = this.tiles.slice(start, start + this.game.length);
      rows.push({ word: tiles.map((t) => t.letter).join(""), marks: tiles.map((t) => t.mark).join("") });
    }
    return rows;
  }

  get completeRows() {
    return this.rows.filter(({ marks }) => marks.length === this.game.length);
  }

  /**
   * The last row is open from when it is filled until the player moves on. While it is "new" its
   * plain tiles mean nothing. Once "touched" they are grey, but more colours may be on their way.
   * @returns {"new" | "touched" | null}
   */
  get open() {
    if (!this.#latest || this.isWon || this.tiles.length !== (this.#latest.row + 1) * this.game.length) return null;
    return this.#latest.isTouched ? "touched" : "new";
  }

  set open(state) {
    const row = this.completeRows.length - 1;
    this.#latest = state && row >= 0 ? { row, isTouched: state === "touched" } : null;
  }

  /** The rows that the solver is told of. A win ends them. */
  get knownRows() {
    const rows = this.completeRows;
    return this.open === "new" ? rows.slice(0, -1) : rows.slice(0, rows.findIndex(isWin) + 1 || rows.length);
  }

  /** A fan-made game is not the daily one. */
  get kind() {
    return this.switches.clone ? "clone" : this.switches.daily ? "daily" : "any";
  }

  set kind(kind) {
    this.switches.clone = kind === "clone";
    if (kind !== "clone") this.switches.daily = kind === "daily";
    this.date = this.game.defaults.date;
  }

  /** The date of the daily game, or null for any other. */
  get day() {
    return this.kind === "daily" ? (this.date ?? this.today) : null;
  }

  get settings() {
    return { blocked: [...this.blocked].sort().join(""), ...this.switches, date: this.date };
  }

  /** @returns {Switches & { rows: Row[] }} */
  get request() {
    return {
      rows: this.knownRows,
      ...this.settings,
      daily: this.day !== null,
      date: this.day,
      boards: 1,
      row_limit: this.height,
    };
  }

  /**
   * Letters are blocked as a game goes on, so its early rows must not be judged by them.
   * @returns {ReviewRequest}
   */
  get reviewRequest() {
    const { rows, ...switches } = this.request;
    const words = (this.answer === null ? rows : this.completeRows).map(({ word }) => word);
    return { ...switches, blocked: "", words, answer: (this.answer ?? words.at(-1)) || undefined };
  }

  /**
   * As near to so many rows as the rows in use and the limit allow.
   * @param {number} rows
   */
  setHeight(rows) {
    this.height = this.usualHeight = Math.min(this.game.max_rows, Math.max(1, this.rows.length, rows));
  }

  /** @param {string} letter */
  type(letter) {
    if (this.isOver) return;
    const shared = this.shared.join("")[this.tiles.length];
    this.tiles.push({ letter, mark: shared ?? "." });
    if (this.tiles.length % this.game.length) return;
    const isTouched = this.tiles.slice(-this.game.length).some(({ mark }) => mark !== ".");
    this.open = shared ? null : isTouched ? "touched" : "new";
    if (shared && this.isLost && this.isDayKnown) this.answer = "";
  }

  erase() {
    if (this.answer !== null) this.tiles = this.#beforeReview ?? this.tiles;
    this.tiles.pop();
    [this.answer, this.#beforeReview] = [null, undefined];
  }

  /** @param {Row[]} rows The same words, with the marks that the answer gives them. */
  markAs(rows) {
    this.#beforeReview ??= this.tiles;
    this.tiles = [];
    for (const { word, marks } of rows) this.fill(word, marks);
    this.open = null;
  }

  /**
   * Put a word in the first row that is not complete.
   * @param {string} word
   * @param {string} marks
   */
  fill(word, marks) {
    this.tiles.length = this.completeRows.length * this.game.length;
    this.tiles.push(...[...word].map((letter, tile) => ({ letter, mark: marks[tile] ?? "." })));
    this.open = "new";
  }

  /** @param {number} number */
  cycle(number) {
    const tile = this.tiles[number];
    tile.mark = NEXT_MARK[tile.mark];
    [this.answer, this.#beforeReview] = [null, undefined];
    if (this.#latest?.row === Math.floor(number / this.game.length)) this.#latest.isTouched = true;
  }

  /** @param {string} letter */
  toggleBlock(letter) {
    if (!this.blocked.delete(letter)) this.blocked.add(letter);
  }
}
