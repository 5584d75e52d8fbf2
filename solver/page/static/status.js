// The line above the grid.

import { $, make, write } from "./dom.js";

/** @param {{ text: string, isAlarm?: boolean }} line */
export function setStatus({ text, isAlarm = false }) {
  write($("#status"), text);
  $("#status").classList.toggle("alarm", isAlarm);
}

/**
 * Keep the line as tall as the tallest of these texts, in any language and at any size, so that the
 * tiles below it hold still. They lie unseen beneath it.
 * @param {string[]} texts
 */
export function holdRoomFor(texts) {
  const room = $("#room");
  if (texts.every((text, n) => room.children[n]?.getAttribute("data-text") === text)) return;
  room.replaceChildren(...texts.map(() => make("p")));
  texts.forEach((text, n) => room.children[n].setAttribute("data-text", text));
}
