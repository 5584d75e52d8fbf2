// Days that the lists lack, from a `date,word` file at an address that the site's owner chose.

/** @import { Lists } from "./lists.js" */

import { dayOf, isDate } from "./dates.js";

const [PATIENCE_MS, MAX_CHARACTERS] = [2000, 2 ** 20];
const ROW = /^"?(\d{4})[-/.](\d\d?)[-/.](\d\d?)"?[,;|\s]+"?([^,;|\s"]*)/;

/** @param {string} address */
export async function fetchDays(address) {
  const signal = AbortSignal.timeout(PATIENCE_MS);
  const response = await fetch(address, { signal, cache: "no-cache", referrerPolicy: "no-referrer" });
  if (!response.ok) throw new Error(`the host answered HTTP ${response.status}`);
  return response.text();
}

/**
 * A file's days. One bad row spoils it all, as it may be cut off, or be for another game.
 * @type {(text: string, lists: Lists) => Map<number, string>}
 */
export function readDays(text, lists) {
  if (text.length > MAX_CHARACTERS) throw new Error("it is over the limit of 1 MB");
  const days = new Map();
  for (const [number, line] of text.split(/\r\n?|\n/).entries()) {
    const row = line.trim().match(ROW);
    if (!row && (!days.size || /^[,;|"\s]*$/.test(line))) continue; // a title, the header or a blank row
    const [, year, month = "", day = "", cell = ""] = row ?? [];
    const date = `${year}-${month.padStart(2, "0")}-${day.padStart(2, "0")}`;
    if (!isDate(date)) throw new Error(`line ${number + 1} does not start with a date such as 2025-01-07`);
    const word = lists.word(cell);
    if ((days.get(dayOf(date)) ?? word) !== word) throw new Error(`it gives two words for ${date}`);
    days.set(dayOf(date), word);
  }
  if (!days.size) throw new Error("it has no row such as 2025-01-07,atlas");
  return days;
}
