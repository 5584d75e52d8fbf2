// The page: what each control does to the board, and what is drawn after it.

/** @import { Suggestion } from "./types.js" */

import { Adviser, RETRY_MS } from "./adviser.js";
import { ask } from "./api.js";
import { Board } from "./board.js";
import { $, capitals, write } from "./dom.js";
import { drawFinish, drawReview, listenToFinish, sharedIn } from "./finish.js";
import { pressOnce, rest, restAfterClicks, rove } from "./focus.js";
import { describeTile, drawGrid, reveal, turnTo } from "./grid.js";
import { buildKeyboard, drawKeyboard, keysBlock } from "./keyboard.js";
import { load, save } from "./link.js";
import { drawNext } from "./next.js";
import { startPalette } from "./palette.js";
import { drawAdvice, drawMissingDays } from "./panel.js";
import { keepQuery, keptQuery, settleIn } from "./place.js";
import { say } from "./say.js";
import { drawSettings, listenToSettings } from "./settings.js";
import { listenToKeys } from "./typing.js";
import { status, usable } from "./wording.js";

/** @type {Board} */
let board;
/** @type {Board | undefined} What Reset cleared, until a letter is entered. */
let beforeReset;
let notice = ""; // it stands in for the status until the next edit
let edits = 0;
const adviser = new Adviser("suggest", draw);
const reviewer = new Adviser("review", () => {
  const { reply, isWaiting } = reviewer;
  if (reply && !isWaiting && board.answer !== null) change(() => board.markAs(reply.rows));
  else draw();
});

/** @param {{ text: string, isAlarm?: boolean }} line */
function setStatus({ text, isAlarm = false }) {
  write($("#status"), text);
  $("#status").classList.toggle("alarm", isAlarm);
}

function draw() {
  if (!board) return;
  const { reply: latest, isWaiting } = adviser;
  const isReviewed = board.answer !== null || (board.isWon && !isWaiting && Boolean(latest?.won));
  reviewer.follow(isReviewed ? board.reviewRequest : null);
  const [focused, advice] = [document.activeElement, usable(board, latest)];
  const line = notice ? { text: notice, isAlarm: board.open !== "new" } : status(board, adviser, reviewer);
  if (line) setStatus(line);
  const doubt = advice?.doubtful[0] ?? (board.open ? undefined : advice?.suspect[0]);
  drawGrid(board, isWaiting ? undefined : doubt, colour);
  drawKeyboard(board, latest?.ruled_out ?? "");
  drawSettings(board);
  drawAdvice(board, advice, pick);
  drawMissingDays(board);
  const isFinishDue = board.isLost || Boolean(latest?.conflict && board.isColourless);
  drawFinish(board, isFinishDue);
  const progress = isReviewed ? reviewer.failure || say("reviewing") : "";
  drawReview(board, reviewer.isWaiting ? undefined : reviewer.reply, progress);
  drawNext(board, latest, Boolean(beforeReset), isReviewed ? "to_review" : isFinishDue ? "to_finish" : "");
  $("#advice").setAttribute("aria-busy", String(isWaiting));
  if (focused?.matches(":disabled") || focused?.closest("[hidden]")) rest();
}

/**
 * Every edit goes through here: make it, tell a screen reader, keep it in the URL, and ask again.
 * @type {(edit: (board: Board) => unknown, describe?: () => string) => void}
 */
function change(edit, describe) {
  notice = "";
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

/**
 * A row that has no colours yet gives way to it.
 * @param {Suggestion} suggestion
 */
function pick({ word, greens }) {
  if (adviser.isWaiting || !board.takesGuess) return;
  if ($("#best").contains(document.activeElement)) rest();
  change(
    () => {
      if (board.open === "new") board.erase();
      board.fill(word, greens);
    },
    () => say("row_filled", { row: board.rows.length, word: capitals(board.game, word) }),
  );
  reveal(board.rows.length - 1);
}

function settle() {
  change(() => (board.open = null));
}

function askForColours() {
  notice = say("colour_first", { word: capitals(board.game, board.rows[board.rows.length - 1].word) });
  draw();
}

/** Asking for the next guess says that the last row's colours are final, unless they look wrong. */
async function suggest() {
  const asked = edits;
  if (board.open === "new") {
    const plain = await ask("suggest", { ...board.request, rows: board.completeRows }).catch(() => undefined);
    if (edits !== asked) return;
    if (notice || plain?.conflict || plain?.suspect.length) return askForColours();
  }
  settle();
  await adviser.ready;
  const best = adviser.reply?.suggestions[0];
  if (best && edits === asked + 1) pick(best);
}

function enter() {
  if (board.open === "new") askForColours();
  else if (board.isOver) settle();
  else if (!board.wantsWords) void suggest();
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
    () => board.erase(),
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
  $("#key-mode [value=type]", HTMLInputElement).checked = true;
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

/** @param {ClipboardEvent} event */
function paste(event) {
  const shared = sharedIn(event.clipboardData?.getData("text") ?? "", board);
  if (!shared) return;
  event.preventDefault();
  if (board.tiles.length) beforeReset = board;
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
  document.addEventListener("paste", paste);
  $("#key-mode").addEventListener("change", draw);
  $("#all").addEventListener("toggle", draw);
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
  notice = load(board, query);
  if (!isKept || !query.has("board") || !(isForeign || notice)) return;
  board = board.cleared();
  notice = say("board_dropped");
}

settleIn();
document.title = say("title");
setStatus({ text: say("loading") });
startPalette(draw);
void start();
