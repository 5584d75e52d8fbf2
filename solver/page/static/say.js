// All the page's text comes from a file in messages/.

/** @import { Catalogue, Message } from "./types.js" */

import { message, textOf } from "./engine/messages.js";

/** @type {Catalogue} */
const messages = await (await fetch(new URL("messages/en.json", import.meta.url))).json();
let catalogue = messages;

/** @type {(code: string, args?: Message["args"]) => string} */
export const say = (code, args) => textOf(catalogue, message(code, args));

/** Write the page's fixed text. From now on, colours have the names that they have in this palette. */
export function sayAll(/** @type {string} */ palette) {
  catalogue = { ...messages };
  for (const code in messages) catalogue[code] = messages[`${code}.${palette}`] ?? messages[code];
  for (const element of /** @type {NodeListOf<HTMLElement>} */ (
    document.querySelectorAll("[data-say], [data-label]")
  )) {
    if (element.dataset.say) element.textContent = say(element.dataset.say);
    else element.setAttribute("aria-label", say(element.dataset.label ?? ""));
  }
}
