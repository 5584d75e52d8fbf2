// All the page's text comes from one file in messages/: that of `lang` in the link, or else of the lists.

/** @import { Catalogue, Message } from "./types.js" */

import { message, textOf } from "./engine/messages.js";

const root = document.documentElement;
// index.py lists them in the page.
const LANGUAGES = Object.keys(
  JSON.parse(document.querySelector("meta[name=wordsieve-languages]")?.getAttribute("content") ?? "{}"),
);

/** @param {string | null} tag Its region is ignored, so es-MX gives es, and pt gives pt-BR. */
const spoken = (tag) => LANGUAGES.find((known) => known.split("-")[0] === tag?.toLowerCase().split(/[-_]/)[0]);

export const locale = (root.lang =
  spoken(new URLSearchParams(location.search).get("lang")) ?? spoken(root.lang) ?? "en");

/** @type {Catalogue} */
const messages = await (await fetch(new URL(`messages/${locale}.json`, import.meta.url))).json();
let catalogue = messages;

/** @type {(date: string, dateStyle?: "long" | "medium") => string} */
export const dateText = (date, dateStyle = "long") =>
  new Date(date).toLocaleDateString(locale, { dateStyle, timeZone: "UTC" });

/** @type {(first: string, last: string) => string} */
export const datesText = (first, last) =>
  new Intl.DateTimeFormat(locale, { dateStyle: "long", timeZone: "UTC" }).formatRange(new Date(first), new Date(last));

/** @type {(code: string, args?: Message["args"]) => string} */
export function say(code, args = {}) {
  const dated = args.date ? { ...args, date: dateText(String(args.date)) } : args;
  return textOf(catalogue, message(code, dated), locale);
}

/** Write the page's fixed text. From now on, colours have the names that they have in this palette. */
export function sayAll(/** @type {string} */ palette) {
  catalogue = { ...messages };
  const variants = [palette, ...(matchMedia("(pointer: coarse)").matches ? ["touch"] : [])];
  for (const variant of variants) {
    for (const code in messages) catalogue[code] = messages[`${code}.${variant}`] ?? catalogue[code];
  }
  for (const element of /** @type {NodeListOf<HTMLElement>} */ (
    document.querySelectorAll("[data-say], [data-label]")
  )) {
    if (element.dataset.say) element.textContent = say(element.dataset.say);
    else element.setAttribute("aria-label", say(element.dataset.label ?? ""));
  }
}
