/** @import { Board } from "./board.js" */
/** @import { Strategy } from "./types.js" */

import { $, write } from "./dom.js";
import { isDate } from "./engine/dates.js";
import { say } from "./say.js";
import { aboutTheDay } from "./wording.js";

const KINDS = /** @type {const} */ (["daily", "any", "clone"]);
const [strategy, hard, rows, date] = [
  $("#strategy", HTMLSelectElement),
  $("#hard", HTMLInputElement),
  $("#rows", HTMLInputElement),
  $("#date", HTMLInputElement),
];

/** @param {(edit: (board: Board) => void) => void} change */
export function listenToSettings(change) {
  strategy.addEventListener("change", () =>
    change((board) => (board.switches.strategy = /** @type {Strategy} */ (strategy.value))),
  );
  hard.addEventListener("change", () =>
    change((board) => {
      board.switches.hard = hard.checked;
      board.borrowed.delete("hard");
    }),
  );
  // An empty field means today. A date that is half typed means nothing yet.
  date.addEventListener("change", () => {
    if (!date.validity.valid) return;
    change((board) => board.setDate(isDate(date.value) && date.value !== board.today ? date.value : null));
  });
  date.addEventListener("blur", () => change(() => {}));
  for (const kind of KINDS) $(`#${kind}`).addEventListener("change", () => change((board) => (board.kind = kind)));
  // A number that is out of range may be half typed, so it is corrected only when the field is left.
  rows.addEventListener("input", () => rows.validity.valid && change((board) => board.setHeight(rows.valueAsNumber)));
  rows.addEventListener("change", () =>
    change((board) => {
      board.setHeight(Math.round(rows.valueAsNumber) || board.height);
      rows.valueAsNumber = board.height;
    }),
  );
}

/** @param {Board} board */
export function drawSettings(board) {
  strategy.value = board.switches.strategy;
  hard.checked = board.switches.hard;
  $(`#${board.kind}`, HTMLInputElement).checked = true;
  $("#daily-choice").hidden = $("#help-daily").hidden = !board.game.has_history && board.kind !== "daily";
  Object.assign(rows, { min: board.leastHeight, max: board.game.max_rows });
  if (document.activeElement !== rows) rows.valueAsNumber = board.height;
  $("#day").textContent = aboutTheDay(board);
  $("#other-day").textContent = board.day === board.today ? "" : aboutTheDay(board);
  $("#day").hidden = $("#date-choice").hidden = board.day === null;
  write($("#daily-choice span"), say([null, board.today].includes(board.day) ? "game_daily" : "game_other_day"));
  if (document.activeElement !== date) date.value = board.day ?? "";
}
