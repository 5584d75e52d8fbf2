// The page: what each control does to the board, and what is drawn after it.

/** @import { Suggestion } from "./types.js" */

import { Adviser, RETRY_MS } from "./adviser.js";
import { ask } from "./api.js";
import { Board } from "./board.js";
import { $, capitals, write } from "./dom.js";
import { isAtRest, pressOnce, rest, restAfterClicks, rove, isMenuInUse } from "./focus.js";
import { describeTile, drawGrid, reveal, turnTo } from "./grid.js";
import { buildKeyboard, drawKeyboard, keysBlock } from "./keyboard.js";
import { load, save } from "./link.js";
import { startPalette } from "./palette.js";
import { drawAdvice, drawMissingDays, drawReview } from "./panel.js";
import { keepQuery, keptQuery, settleIn } from "./place.js";
import { say } from "./say.js";
import { drawSettings, listenToSettings } from "./settings.js";
import { status } from "./wording.js";

const TEASED_LETTERS = 12; // of the best guesses, in the one line that points to them

/** @type {Board} */
let board;
/** @type {Board | undefined} What Reset cleared, until a letter is entered. */
let beforeReset;
let linkFault = "";
let edits = 0;
const adviser = new Adviser(draw);

/** @param {{ text: string, isAlarm?: boolean }} line */
function setStatus({ text, isAlarm = false }) {
  write($("#status"), text);
  $("#status").classList.toggle("alarm", isAlarm);
}

function draw() {
  if (!board) return;
  const { game, open } = board;
  const { advice: latest, review, isWaiting, failure } = adviser;
  const focused = document.activeElement;
  // Advice does not know of a new row, and a row that is half coloured is not yet a mistake.
  const isUnfinished = open === "new" || (open === "touched" && Boolean(latest?.conflict));
  const advice = isUnfinished ? undefined : latest;
  const line = linkFault ? { text: linkFault, isAlarm: true } : status(board, adviser);
  if (line) setStatus(line);
  drawGrid(board, isWaiting ? undefined : advice?.doubtful[0], colour);
  drawKeyboard(board, latest?.ruled_out ?? "");
  drawSettings(board);
  drawAdvice(game, advice, pick);
  drawMissingDays(board, latest);
  drawReview(game, advice && review, advice?.won ? failure || say("reviewing") : "");
  $("#advice").setAttribute("aria-busy", String(isWaiting));
  $("#suggest", HTMLButtonElement).disabled = board.isOver;
  $("#add-row", HTMLButtonElement).disabled = !board.canGrow;
  $("#best")
    .querySelectorAll("button")
    .forEach((button) => (button.disabled = board.isOver));
  $("#undo").hidden = !beforeReset;
  $("#settle").hidden = !isUnfinished;
  $("#settle").textContent = say(open === "new" ? "no_colours" : "check_colours");
  const teased = (advice?.suggestions ?? [])
    .slice(0, beforeReset ? 1 : TEASED_LETTERS / game.length)
    .map(({ word }) => capitals(game, word));
  const below = advice?.won ? "to_review" : advice?.conflict ? "to_conflict" : "";
  $("#more").hidden = !below && !teased.length;
  $("#more").textContent = say(below || "to_best", { words: teased.join(", ") });
  if (focused?.matches(":disabled, [hidden]")) rest();
}

/**
 * Every edit goes through here: make it, tell a screen reader, keep it in the URL, and ask again.
 * @type {(edit: (board: Board) => unknown, describe?: () => string) => void}
 */
function change(edit, describe) {
  linkFault = "";
  edit(board);
  edits++;
  if (board.tiles.length) beforeReset = undefined;
  if (describe) $("#spoken").textContent = describe();
  adviser.follow(board.request);
  draw();
  keepQuery(board.game, (query) => save(board, query));
}

/** @param {number} number */
function colour(number) {
  if (number < board.tiles.length)
    change(
      () => board.cycle(number),
      () => describeTile(board, number),
    );
}

/** @param {Suggestion} suggestion */
function pick({ word, greens }) {
  if (adviser.isWaiting || board.isOver) return;
  change(
    () => board.fill(word, greens),
    () => say("row_filled", { row: board.rows.length, word: capitals(board.game, word) }),
  );
  reveal(board.rows.length - 1);
}

function settle() {
  change(() => (board.open = null));
}

/** Asking for the next guess says that the last row's colours are final. */
async function suggest() {
  settle();
  const asked = edits;
  await adviser.ready;
  const best = adviser.advice?.suggestions[0];
  if (best && edits === asked) pick(best);
}

/** @param {string[]} letters */
function type(letters) {
  if (board.isOver) return;
  change(
    () => letters.forEach((letter) => board.type(letter)),
    () => describeTile(board, board.tiles.length - 1),
  );
  turnTo(board.rows.length - 1);
}

function erase() {
  change(
    () => board.tiles.pop(),
    () => describeTile(board, board.tiles.length),
  );
  turnTo(board.rows.length - 1);
}

function addRow() {
  change(
    () => board.height++,
    () => say("row_added", { row: board.height }),
  );
  reveal(board.height - 1);
}

function reset() {
  if (board.tiles.length || board.blocked.size) beforeReset = board;
  change(
    () => (board = board.cleared()),
    () => say("cleared"),
  );
  reveal(0);
}

function undoReset() {
  change(
    () => {
      board = beforeReset?.withSettingsOf(board) ?? board;
      beforeReset = undefined;
    },
    () => say("restored"),
  );
}

/** @param {KeyboardEvent} event */
function onKeyDown(event) {
  const { key, target } = event;
  const isShortcut = (event.ctrlKey || event.metaKey || event.altKey) && !event.getModifierState("AltGraph");
  if (isShortcut || isMenuInUse(target)) return;
  const letters = [...key].length === 1 ? board.fold(key) : [];
  if (letters.length) type(letters);
  else if (target === $("#rows")) return void (key === "Enter" && rest());
  else if (key === "Backspace") erase();
  else if (key === "Enter" && isAtRest(target)) void (board.isOver ? settle() : suggest());
  else if (key !== " " || target !== $("#grid")) return;
  event.preventDefault();
  rest();
}

function listen() {
  buildKeyboard(
    board.game,
    (letter) => (keysBlock() ? change(() => board.toggleBlock(letter)) : type([letter])),
    erase,
  );
  listenToSettings(change);
  rove($("#grid"));
  rove($("#keyboard"));
  restAfterClicks();
  pressOnce("#suggest, #best button, #reset, #next button");
  document.addEventListener("keydown", onKeyDown);
  $("#key-mode").addEventListener("change", draw);
  $("#all").addEventListener("toggle", draw);
  const showMore = () => $("#advice").scrollIntoView({ block: "start" });
  const clicks = { suggest, reset, settle, "add-row": addRow, undo: undoReset, more: showMore };
  for (const [id, onClick] of Object.entries(clicks)) $(`#${id}`).addEventListener("click", onClick);
}

async function start() {
  try {
    board = new Board(await ask("game"));
  } catch (error) {
    setStatus({ text: error instanceof Error ? error.message : String(error), isAlarm: true });
    setTimeout(start, RETRY_MS);
    return;
  }
  document.body.style.setProperty("--length", String(board.game.length));
  listen();
  change(resume);
}

/** Take up the board of a link, or the one that was kept. */
function resume() {
  const { query, isKept, isForeign } = keptQuery(board.game);
  linkFault = load(board, query);
  if (!isKept || !query.has("board") || !(isForeign || linkFault)) return;
  board = board.cleared();
  linkFault = say("board_dropped");
}

settleIn();
startPalette(draw);
void start();
