// docs/developing.md, under "The board's states", says what moves a board from one state to another.

/** @import { About, ReviewRequest, Row, Switches } from "./types.js" */

import { today } from "./engine/dates.js";

/** @type {Record<string, string>} */
const NEXT_MARK = { ".": "y", y: "g", g: "." };

const isWin = (/** @type {Row} */ { marks }) => /^g+$/.test(marks);

const isPlain = (/** @type {Row} */ { marks }) => !/[yg]/.test(marks);

/** What the player has entered, which nothing but their own edits changes. It knows none of the game's rules. */
export class Board {
  /** @type {{ letter: string, mark: string }[]} In reading order. */
  tiles = [];
  /** @type {{ row: number, isTouched: boolean, isSuggested: boolean } | null} The row that was filled last. */
  #latest = null;
  /** @type {Set<number>} The rows whose plain tiles the player has called grey, and not merely left plain. */
  graded = new Set();
  /** @type {Set<"hard" | "daily">} The switches that a pasted grid turned on, for its own game alone. */
  borrowed = new Set();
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

  /** The board of a new game, with the player's own settings. */
  cleared() {
    const { switches, usualHeight, borrowed } = this;
    const board = Object.assign(new Board(this.game), { switches: { ...switches }, usualHeight, height: usualHeight });
    for (const name of borrowed) board.switches[name] = false;
    return board;
  }

  /**
   * This board, with the settings that were chosen on a later one.
   * @param {Board} later
   */
  withSettingsOf(later) {
    const { switches, usualHeight } = later.cleared();
    if (usualHeight !== this.usualHeight) this.setHeight(usualHeight);
    this.switches = switches;
    for (const name of this.borrowed) switches[name] = true;
    return this;
  }

  /** @param {"hard" | "daily"} name */
  borrow(name) {
    if (!this.switches[name]) this.borrowed.add(name);
    this.switches[name] = true;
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

  /** Whether a row has some of its letters. */
  get isTyping() {
    return this.tiles.length % this.game.length > 0;
  }

  /** Whether the last row is a word that the page put there, and that the player has done nothing with. */
  get isSuggested() {
    return this.open === "new" && Boolean(this.#latest?.isSuggested);
  }

  set isSuggested(isSuggested) {
    if (this.#latest) this.#latest.isSuggested = isSuggested;
  }

  get takesLetter() {
    return !this.isOver || (this.isSuggested && this.answer === null);
  }

  /** Whether there is a row for one of the best guesses. A new row may still be replaced. */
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

  get leastHeight() {
    return Math.max(1, this.rows.length, this.shared.length);
  }

  get canGrow() {
    return this.height < this.game.max_rows && !this.isWon && this.answer === null;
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
    this.#latest = state && row >= 0 ? { row, isTouched: state === "touched", isSuggested: false } : null;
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
    this.borrowed.delete("daily");
    this.setDate(this.game.defaults.date);
  }

  /**
   * A review that went by one day's answer does not hold for another day.
   * @param {string | null} date
   */
  setDate(date) {
    this.date = date;
    if (this.answer === "") this.answer = null;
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
    this.height = this.usualHeight = Math.min(this.game.max_rows, Math.max(this.leastHeight, rows));
  }

  /**
   * The number, from 1, of the first row whose own colours are not these, or else 0. Plain rows at the
   * end may simply have no colours yet, as may the plain tiles of a row that is still open.
   * @param {Row[]} marked The same words, with the marks that an answer gives them.
   */
  misfit(marked) {
    const rows = this.open === "new" ? this.completeRows.slice(0, -1) : this.completeRows;
    const isOwn = rows.map((row, n) => !isPlain(row) || this.graded.has(n) || n < this.shared.length);
    const differs = rows.slice(0, isOwn.lastIndexOf(true) + 1).map(({ marks }, n) => {
      const isOpen = this.open === "touched" && n === rows.length - 1 && !this.isFull;
      return [...marks].some((mark, tile) => mark !== marked[n]?.marks[tile] && !(isOpen && mark === "."));
    });
    return differs.slice(0, marked.length).indexOf(true) + 1;
  }

  /** @param {string} letter */
  type(letter) {
    if (!this.takesLetter) return;
    if (this.isSuggested) this.dropRow();
    const shared = this.shared.join("")[this.tiles.length];
    this.tiles.push({ letter, mark: shared ?? "." });
    this.#reopen();
    if (shared && this.isLost && this.isDayKnown) this.answer = "";
  }

  erase() {
    this.tiles.pop();
    this.answer = null;
    this.graded.delete(this.completeRows.length);
    this.#reopen();
  }

  /** After a letter comes or goes, a row that ends the board is open if it may still need colours. */
  #reopen() {
    const number = this.completeRows.length - 1;
    if (this.isTyping || number < this.shared.length || this.graded.has(number)) this.open = null;
    else this.open = isPlain(this.completeRows[number]) ? "new" : "touched";
  }

  /** Take away the last row, whole or not. */
  dropRow() {
    this.tiles.length = Math.max(0, this.rows.length - 1) * this.game.length;
    this.graded.delete(this.rows.length);
    this.open = null;
  }

  /** The last row's colours are final. */
  settle() {
    if (this.open && isPlain(this.completeRows[this.completeRows.length - 1])) {
      this.graded.add(this.completeRows.length - 1);
    }
    this.open = null;
  }

  /**
   * Add a row to a board that has only complete ones.
   * @param {string} word
   * @param {string} marks
   */
  fill(word, marks) {
    this.tiles.push(...[...word].map((letter, tile) => ({ letter, mark: marks[tile] ?? "." })));
    this.open = "new";
  }

  /** A pasted game that goes on becomes the player's own. */
  addRow() {
    this.height++;
    if (this.wantsWords) return;
    for (const [row, marks] of this.shared.entries()) if (isPlain({ word: "", marks })) this.graded.add(row);
    this.shared = [];
  }

  /**
   * @param {number} number
   * @param {Row[]} reviewed A review's rows. To change one of its colours is to take the others.
   */
  cycle(number, reviewed = []) {
    for (const [n, mark] of [...reviewed.map(({ marks }) => marks).join("")].entries()) this.tiles[n].mark = mark;
    if (reviewed.length) this.open = null;
    const tile = this.tiles[number];
    tile.mark = NEXT_MARK[tile.mark];
    this.answer = null;
    if (this.#latest?.row === Math.floor(number / this.game.length)) this.#latest.isTouched = true;
  }

  /** @param {string} letter */
  toggleBlock(letter) {
    if (!this.blocked.delete(letter)) this.blocked.add(letter);
  }
}
