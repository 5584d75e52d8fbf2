// The page: what each control does to the board, and what is drawn after it.

/** @import { Review, Suggestion } from "./types.js" */

import { Adviser, RETRY_MS } from "./adviser.js";
import { ask } from "./api.js";
import { Board } from "./board.js";
import { $, capitals } from "./dom.js";
import { drawFinish, drawReview, listenToFinish, warnOfAnswer } from "./finish.js";
import { pressOnce, rest, restAfterClicks, rove } from "./focus.js";
import { describeTile, drawGrid, reveal, turnTo } from "./grid.js";
import { buildKeyboard, drawKeyboard, keysBlock } from "./keyboard.js";
import { load, save } from "./link.js";
import { drawNext } from "./next.js";
import { startPalette } from "./palette.js";
import { drawAdvice, drawMissingDays } from "./panel.js";
import { listenToPastes } from "./pasting.js";
import { keepQuery, keptQuery, settleIn } from "./place.js";
import { say } from "./say.js";
import { drawSettings, listenToSettings } from "./settings.js";
import { holdRoomFor, setStatus } from "./status.js";
import { listenToKeys } from "./typing.js";
import { status, usable, whileColouring } from "./wording.js";

/** @type {Board} */
let board;
/** @type {Board | undefined} What Reset or a pasted grid replaced, until a letter is entered. */
let replaced;
let notice = ""; // it stands in for the status until the next edit
let edits = 0;
const adviser = new Adviser("suggest", draw);
const reviewer = new Adviser("review", () => {
  const row = board.answer === null ? 0 : board.misfit(reviewed()?.rows ?? []);
  if (!row) return draw();
  change(() => (board.answer = null));
  tell(say("answer_misfit", { row, word: capitals(board.game, board.rows[row - 1].word) }));
  warnOfAnswer(notice);
});

/** @returns {Review | undefined} */
const reviewed = () => (reviewer.isWaiting ? undefined : reviewer.reply);

/** @param {string} text It stands in for the status until the next edit. */
function tell(text) {
  notice = text;
  draw();
}

function draw() {
  if (!board) return;
  const { reply: latest, isWaiting } = adviser;
  const isReviewed = board.answer !== null || (board.isWon && !isWaiting && Boolean(latest?.won));
  reviewer.follow(isReviewed ? board.reviewRequest : null);
  const [focused, advice] = [document.activeElement, usable(board, latest)];
  const line = notice
    ? { text: notice, isAlarm: board.open !== "new" && !board.isTyping }
    : status(board, adviser, reviewer);
  if (line) setStatus(line);
  holdRoomFor(whileColouring(board.game));
  const doubt = advice?.doubtful[0] ?? (board.open ? undefined : advice?.suspect[0]);
  drawGrid(board, isWaiting ? undefined : doubt, reviewed()?.rows ?? [], colour);
  drawKeyboard(board, latest?.ruled_out ?? "");
  drawSettings(board);
  drawAdvice(board, advice, pick);
  drawMissingDays(board);
  const isFinishDue = board.isLost || Boolean(latest?.conflict && board.isColourless && board.answer === null);
  drawFinish(isFinishDue);
  const progress = isReviewed ? reviewer.failure || say("reviewing") : "";
  drawReview(board, reviewed(), progress);
  drawNext(board, latest, Boolean(replaced), isReviewed ? "to_review" : isFinishDue ? "to_finish" : "");
  $("#advice").setAttribute("aria-busy", String(isWaiting));
  if (focused?.matches(":disabled") || focused?.closest("[hidden]")) rest();
}

/**
 * Every edit goes through here: make it, tell a screen reader, keep it in the URL, and ask again.
 * @type {(edit: (board: Board) => unknown, describe?: () => string) => void}
 */
function change(edit, describe) {
  notice = "";
  warnOfAnswer("");
  edit(board);
  edits++;
  if (board.tiles.length) replaced = undefined;
  if (describe) $("#spoken").textContent = describe();
  adviser.follow(board.request);
  draw();
  keepQuery(board.game, (query) => save(board, query));
}

/** @param {number} number */
function colour(number) {
  if (number < board.tiles.length)
    change(
      () => board.cycle(number, reviewed()?.rows),
      () => describeTile(board, number),
    );
}

/**
 * A row that has no colours yet gives way to the word that the player chooses.
 * @param {Suggestion} suggestion
 */
function pick({ word, greens }) {
  if (adviser.isWaiting || !board.takesGuess) return;
  if ($("#best").contains(document.activeElement)) rest();
  change(
    () => {
      if (board.open === "new" || board.isTyping) board.dropRow();
      else board.settle();
      board.fill(word, greens);
      board.isSuggested = true;
    },
    () => say("row_filled", { row: board.rows.length, word: capitals(board.game, word) }),
  );
  reveal(board.rows.length - 1);
}

function settle() {
  change(() => board.settle());
}

function askForColours() {
  tell(say("colour_first", { word: capitals(board.game, board.rows[board.rows.length - 1].word) }));
}

/** Asking for the next guess says that the last row's colours are final, unless they look wrong. */
async function suggest() {
  const asked = edits;
  if (board.isTyping) return tell(say("finish_row", { row: board.rows.length }));
  if (board.open === "new") {
    const plain = await ask("suggest", { ...board.request, rows: board.completeRows }).catch(() => undefined);
    if (edits !== asked) return;
    if (notice || !plain || plain.conflict || plain.suspect.length) return askForColours();
  }
  settle();
  await adviser.ready;
  const best = adviser.reply?.suggestions[0];
  if (best && edits === asked + 1) pick(best);
}

function enter() {
  if (board.answer !== null) return;
  if (board.open === "new") askForColours();
  else if (board.isOver) settle();
  else if (!board.wantsWords) void suggest();
}

/** @param {string[]} letters */
function type(letters) {
  if (!board.takesLetter) return;
  change(
    () => letters.forEach((letter) => board.type(letter)),
    () => describeTile(board, board.tiles.length - 1),
  );
  turnTo(board.rows.length - 1);
}

function erase() {
  change(
    () => board.erase(),
    () => describeTile(board, board.tiles.length),
  );
  turnTo(board.rows.length - 1);
}

function addRow() {
  change(
    () => board.addRow(),
    () => say("row_added", { row: board.height }),
  );
  reveal(board.height - 1);
}

/** A grid with no words yet does not push out the game that it replaced. */
function keepForUndo() {
  if (board.tiles.length || (!replaced && (board.blocked.size || board.shared.length))) replaced = board;
}

function reset() {
  keepForUndo();
  $("#key-mode [value=type]", HTMLInputElement).checked = true;
  change(
    () => (board = board.cleared()),
    () => say("cleared"),
  );
  reveal(0);
}

function undo() {
  change(
    () => {
      board = replaced?.withSettingsOf(board) ?? board;
      replaced = undefined;
    },
    () => say("restored"),
  );
}

/** @param {Board} shared */
function takeGrid(shared) {
  keepForUndo();
  change(() => (board = shared));
  rest();
  reveal(0);
}

function showMore() {
  $("#advice").scrollIntoView({ block: "start" });
  $("#advice").focus({ preventScroll: true });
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
  listenToKeys(() => board, { type, erase, enter, show: () => reveal(board.rows.length - 1) });
  listenToFinish(
    () => board,
    (answer) => change(() => (board.answer = answer)),
  );
  listenToPastes(() => board, takeGrid);
  for (const type of ["focus", "blur"]) addEventListener(type, draw);
  $("#key-mode").addEventListener("change", draw);
  $("#all").addEventListener("toggle", draw);
  const clicks = { suggest, reset, settle, "add-row": addRow, undo, more: showMore };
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
  $("#answer").lang = board.game.language; // which says whether the capital of i is I or İ
  listen();
  change(resume);
}

/** Take up the board of a link, or the one that was kept. */
function resume() {
  const { query, isKept, isForeign } = keptQuery(board.game);
  notice = load(board, query);
  if (!isKept || !query.has("board") || !(isForeign || notice)) return;
  board = board.cleared();
  notice = say("board_dropped");
}

document.documentElement.dataset.started = "1"; // boot.js watches for this
settleIn();
document.title = say("title");
setStatus({ text: say("loading") });
startPalette(draw);
void start();
