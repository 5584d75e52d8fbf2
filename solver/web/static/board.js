const NEXT_MARK = { ".": "y", y: "g", g: "." };
const STRATEGIES = ["search", "tiered", "minimax"];

/** The visitor's own date, as YYYY-MM-DD. The server's may be another. */
function today() {
  const now = new Date();
  return new Date(now.getTime() - 60000 * now.getTimezoneOffset()).toISOString().slice(0, 10);
}

/** What the player has entered, and its form in the URL. It knows none of the game's rules. */
export class Board {
  constructor(game) {
    this.game = game;
    this.defaults = { ...game.defaults, daily: game.starts_daily };
    this.reset();
  }

  reset() {
    const { blocked, date, boards, row_limit, ...switches } = this.defaults;
    this.date = date; // null for today's game
    this.today = today(); // a game that runs past midnight is still the same game
    this.tiles = []; // { letter, mark }, in reading order
    this.height = this.game.rows;
    this.blocked = new Set(this.fold(blocked));
    this.switches = switches;
  }

  /** The letters that some text stands for. Anything else in it is dropped. */
  fold(text) {
    return [...text.normalize("NFC")].flatMap((character) => [...(this.game.folds[character] ?? "")]);
  }

  get isFull() {
    return this.tiles.length === this.height * this.game.length;
  }

  get isWon() {
    return this.completeRows.some(({ marks }) => /^g+$/.test(marks));
  }

  get canGrow() {
    return this.isFull && this.height < this.game.max_rows;
  }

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

  /** The date of the daily game, or null for any other. A fan-made game is not the daily one. */
  get day() {
    return this.switches.daily && !this.switches.clone ? (this.date ?? this.today) : null;
  }

  get settings() {
    return { blocked: [...this.blocked].sort().join(""), ...this.switches, date: this.date };
  }

  get request() {
    return {
      rows: this.completeRows,
      ...this.settings,
      daily: this.day !== null,
      date: this.day,
      boards: 1,
      row_limit: this.height,
    };
  }

  type(letter, mark = ".") {
    if (!this.isFull) this.tiles.push({ letter, mark: Object.hasOwn(NEXT_MARK, mark) ? mark : "." });
  }

  /** Put a word in the first row that is not complete. */
  fill(word, marks) {
    this.tiles.length = this.completeRows.length * this.game.length;
    [...word].forEach((letter, tile) => this.type(letter, marks[tile]));
  }

  cycle(number) {
    const tile = this.tiles[number];
    if (tile) tile.mark = NEXT_MARK[tile.mark];
  }

  toggleBlock(letter) {
    if (!this.blocked.delete(letter)) this.blocked.add(letter);
  }

  /** Write the board into a query, which keeps whatever else it holds. */
  save(query) {
    const put = (name, value, usual) => (value === usual ? query.delete(name) : query.set(name, value));
    put("board", this.rows.map(({ word, marks }) => `${word}-${marks.replaceAll(".", "_")}`).join("."), "");
    put("rows", this.height, this.game.rows);
    for (const [name, value] of Object.entries(this.settings)) put(name, value, this.defaults[name]);
  }

  load(query) {
    const { rows: usual, max_rows: most, length } = this.game;
    const rows = (query.get("board") ?? "").split(".").slice(0, most);
    this.height = Math.min(most, Math.max(usual, rows.length, parseInt(query.get("rows"), 10) || 0));
    for (const row of rows) {
      const [word, marks = ""] = row.split("-");
      const letters = this.fold(word);
      if (letters.length > length) break;
      this.fill(letters.join(""), marks);
      if (letters.length < length) break;
    }
    if (query.has("blocked")) this.blocked = new Set(this.fold(query.get("blocked")));
    if (STRATEGIES.includes(query.get("strategy"))) this.switches.strategy = query.get("strategy");
    const date = query.get("date") ?? "";
    if (/^2\d{3}-\d\d-\d\d$/.test(date) && new Date(date).toJSON()?.startsWith(date)) {
      this.date = date;
      this.switches.daily = true;
    }
    for (const name of ["hard", "clone", "daily", "any_word"]) {
      if (query.has(name)) this.switches[name] = ["true", "1"].includes(query.get(name));
    }
  }
}
