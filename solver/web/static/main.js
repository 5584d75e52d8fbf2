import { ask } from "./api.js";
import { Board } from "./board.js";
import { $, capitals, rove } from "./dom.js";
import { describeTile, drawGrid } from "./grid.js";
import { buildKeyboard, drawKeyboard, keysBlock } from "./keyboard.js";
import { startPalette } from "./palette.js";
import { drawPanel, summary } from "./panel.js";

const RETRY_MS = 2000;

let board;
let shown = {}; // the solver's last reply: { advice, review }
let current = {}; // the question about the board as it now stands: { key, reply }

function setStatus(text, alarm = false) {
  if ($("#status").textContent !== text) $("#status").textContent = text;
  $("#status").classList.toggle("alarm", alarm);
}

function draw() {
  const focused = document.activeElement;
  drawGrid(board, shown.advice, (number) =>
    change(
      () => board.cycle(number),
      () => describeTile(board, number),
    ),
  );
  drawKeyboard(board, shown.advice);
  $("#suggest").disabled = board.isWon || board.isFull;
  $("#add-row").disabled = !board.canGrow;
  $("#strategy").value = board.switches.strategy;
  $("#hard").checked = board.switches.hard;
  $("#clone").checked = board.switches.clone;
  $("#daily").checked = board.day !== null;
  $("#daily").parentElement.hidden = !board.game.has_history;
  $("#day").hidden = board.day === null;
  $("#day").textContent = `For the daily game of ${board.day}.`;
  for (const button of document.querySelectorAll("#best button")) button.disabled = board.isFull;
  if (shown.advice) setStatus(summary(board, shown.advice), Boolean(shown.advice.conflict));
  if (focused.disabled) $(board.canGrow ? "#add-row" : '#grid [tabindex="0"]').focus();
}

function show(reply) {
  shown = reply;
  drawPanel(board, reply.advice, reply.review, pick);
  draw();
}

/** The advice for the board as it stands. It is undefined if the board moves on, or on a failure. */
function advise() {
  const request = board.request;
  const key = JSON.stringify(request);
  if (current.key === key) return current.reply;
  const question = (current = { key });
  question.reply = (async () => {
    try {
      const advice = await ask("suggest", request);
      if (current !== question) return undefined;
      show({ advice });
      if (advice.won) {
        const { rows, ...switches } = request;
        const words = rows.map(({ word }) => word);
        const review = await ask("review", { words: words.slice(0, words.indexOf(advice.solution) + 1), ...switches });
        if (current === question) show({ advice, review });
      }
      return advice;
    } catch (error) {
      if (current !== question) return undefined;
      current = {};
      show({});
      setStatus(error.message, true);
      return undefined;
    }
  })();
  return question.reply;
}

/** Every edit goes through here: make it, tell a screen reader, keep it in the URL, and ask again. */
function change(edit, describe) {
  edit();
  if (describe) $("#spoken").textContent = describe();
  draw();
  advise();
  const url = new URL(location);
  board.save(url.searchParams);
  history.replaceState(null, "", url);
}

function fill({ word, greens }) {
  change(
    () => board.fill(word, greens),
    () => `Row ${board.completeRows.length}: ${capitals(board.game, word)}`,
  );
}

/** Take a word from the list, and go to its row, which is about to need its colours. */
function pick(suggestion) {
  fill(suggestion);
  $("#grid").children[board.completeRows.length - 1].firstChild.focus();
}

async function suggest() {
  const advice = await advise();
  if (!advice || advice !== shown.advice || current.key !== JSON.stringify(board.request)) return;
  if (advice.suggestions.length) fill(advice.suggestions[0]);
  else if (!advice.conflict && !advice.won) setStatus("No allowed guess helps. Unblock a letter.", true);
}

function type(letters) {
  change(
    () => letters.forEach((letter) => board.type(letter)),
    () => describeTile(board, board.tiles.length - 1),
  );
}

function erase() {
  change(
    () => board.tiles.pop(),
    () => describeTile(board, board.tiles.length),
  );
}

function onKeyDown(event) {
  const isShortcut = (event.ctrlKey || event.metaKey || event.altKey) && !event.getModifierState("AltGraph");
  if (isShortcut) return;
  const letters = [...event.key].length === 1 ? board.fold(event.key) : [];
  if (letters.length) type(letters);
  else if (event.key === "Backspace") erase();
  else if (event.key === "Enter" && event.target === document.body) $("#suggest").click();
  else return;
  event.preventDefault();
}

function listen() {
  const onKey = (letter) => (keysBlock() ? change(() => board.toggleBlock(letter)) : type([letter]));
  buildKeyboard(board.game, onKey, erase);
  rove($("#grid"));
  rove($("#keyboard"));
  document.addEventListener("keydown", onKeyDown);
  // A click leaves the focus on the page, or the next Enter would press that button again.
  $("#play").addEventListener("click", ({ detail, target }) => detail && target.closest("button")?.blur());
  $("#key-mode").addEventListener("change", draw);
  $("#suggest").addEventListener("click", suggest);
  $("#add-row").addEventListener("click", () =>
    change(
      () => board.height++,
      () => `Row ${board.height} added`,
    ),
  );
  $("#reset").addEventListener("click", () =>
    change(
      () => board.reset(),
      () => "Board cleared",
    ),
  );
  for (const [name, property] of [
    ["strategy", "value"],
    ["hard", "checked"],
    ["clone", "checked"],
  ]) {
    $(`#${name}`).addEventListener("change", ({ target }) => change(() => (board.switches[name] = target[property])));
  }
  $("#daily").addEventListener("change", ({ target: { checked } }) =>
    change(() => Object.assign(board.switches, { daily: checked, clone: board.switches.clone && !checked })),
  );
}

async function start() {
  try {
    board = new Board(await ask("game"));
  } catch (error) {
    setStatus(error.message, true);
    setTimeout(start, RETRY_MS);
    return;
  }
  document.body.style.setProperty("--length", board.game.length);
  listen();
  change(() => board.load(new URLSearchParams(location.search)));
}

if (new URLSearchParams(location.search).get("embed") === "1") {
  document.body.classList.add("embedded");
  $("#band").remove();
}
startPalette();
start();
