// A board as the query of a URL, such as ?board=crane-__y_g.sl-__&hard=true

/** @import { Board } from "./board.js" */

import { isDate } from "./engine/dates.js";
import { say } from "./say.js";

const STRATEGIES = /** @type {const} */ (["search", "tiered", "minimax"]);
const FLAGS = /** @type {const} */ (["hard", "clone", "daily", "any_word"]);
/** @type {Record<string, string>} The notations that the command line takes. */
export const MARKS = Object.fromEntries(
  Object.entries({ g: "gGH2🟩🟧", y: "yYh1🟨🟦", ".": "._-bBxX0⬛⬜" }).flatMap(([mark, signs]) =>
    [...signs].map((sign) => [sign, mark]),
  ),
);

/**
 * Write a board into a query, which keeps whatever else it holds.
 * @type {(board: Board, query: URLSearchParams) => void}
 */
export function save(board, query) {
  /** @type {(name: string, value: unknown, usual: unknown) => void} */
  const put = (name, value, usual) => (value === usual ? query.delete(name) : query.set(name, String(value)));
  /** @type {Record<string, unknown>} */
  const defaults = { ...board.game.defaults, daily: board.game.starts_daily };
  const written = (/** @type {string} */ marks) => marks.replaceAll(".", "_");
  put("board", board.rows.map(({ word, marks }) => `${word}-${written(marks)}`).join("."), "");
  put("open", board.open, null);
  put("suggested", board.isSuggested, false);
  put("grey", [...board.graded].map((row) => row + 1).join("."), "");
  put("grid", board.shared.map(written).join("."), "");
  put("borrowed", [...board.borrowed].join("."), "");
  put("answer", board.answer, null);
  put("rows", board.height, board.game.rows);
  put("added", board.height - board.usualHeight, 0);
  for (const [name, value] of Object.entries(board.settings)) put(name, value, defaults[name]);
}

/**
 * Fill a new board from a query. Returns a message if some of its rows cannot be read.
 * @type {(board: Board, query: URLSearchParams) => string}
 */
export function load(board, query) {
  const isRead = loadRows(board, query.get("board") ?? "");
  const open = query.get("open");
  board.open = open === "new" || open === "touched" ? open : null;
  board.isSuggested = query.get("suggested") === "true";
  const parts = (/** @type {string} */ name) => query.get(name)?.split(".") ?? [];
  board.graded = new Set(parts("grey").flatMap((row) => (board.completeRows[Number(row) - 1] ? Number(row) - 1 : [])));
  board.borrowed = new Set(parts("borrowed").filter((name) => name === "hard" || name === "daily"));
  const grid = parts("grid").slice(0, board.game.max_rows);
  if (grid.every((row) => row.length === board.game.length && /^[gy_]+$/.test(row))) {
    board.shared = grid.map((row) => row.replaceAll("_", "."));
  }
  board.setHeight(parseInt(query.get("rows") ?? "", 10) || board.game.rows);
  const added = parseInt(query.get("added") ?? "", 10);
  if (added > 0 && added < board.height) board.usualHeight -= added;
  const isWhole = board.tiles.length > 0 && !board.isTyping && !board.wantsWords;
  const answer = query.has("answer") && isWhole ? board.fold(query.get("answer") ?? "") : null;
  if (answer && [0, board.game.length].includes(answer.length)) board.answer = answer.join("");
  const blocked = query.get("blocked");
  if (blocked !== null) board.blocked = new Set(board.fold(blocked));
  board.switches.strategy = STRATEGIES.find((name) => name === query.get("strategy")) ?? board.switches.strategy;
  const date = query.get("date") ?? "";
  if (isDate(date)) {
    board.date = date;
    board.switches.daily = true;
  }
  for (const name of FLAGS) {
    const value = query.get(name);
    if (value !== null) board.switches[name] = ["true", "1"].includes(value.toLowerCase());
  }
  return isRead ? "" : say("bad_link", { row: board.rows.length + 1 });
}

/**
 * A dot separates two rows and may also be a grey, so a row takes at most a mark for each letter.
 * @type {(board: Board, text: string) => boolean}
 */
function loadRows(board, text) {
  const { length, max_rows: most } = board.game;
  const signs = Object.keys(MARKS).join("").replace("-", "\\-");
  let rest = text.replace(/\ufe0e|\ufe0f/g, "").trim();
  while (rest) {
    const word = rest.split(/[-=.,\s]/)[0];
    const letters = board.fold(word);
    const row = rest
      .slice(word.length)
      .match(new RegExp(`^(?:[-=]([${signs}]{0,${letters.length}}))?(?:[.,\\s]+|$)`, "u"));
    const hasRoom = board.rows.length < most && board.tiles.length % length === 0;
    if (!row || !hasRoom || !letters.length || letters.length > length) return false;
    board.fill(letters.join(""), [...(row[1] ?? "")].map((sign) => MARKS[sign]).join(""));
    rest = rest.slice(word.length + row[0].length);
  }
  return true;
}
