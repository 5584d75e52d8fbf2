// Days that the lists lack, from a `date,word` file at an address that the site's owner chose.

/** @import { Lists } from "./lists.js" */

import { dateOf, dayOf, isDate } from "./dates.js";

const [PATIENCE_MS, MAX_CHARACTERS] = [2000, 2 ** 20];
const FEW_SLIPS = 2; // this many words may differ from the lists' in any history
const ROW = /^"?(\d{4})[-/.](\d\d?)[-/.](\d\d?)"?[,;|\s]+"?([^,;|\s"]*)/;

/** @param {string} address */
export async function fetchDays(address) {
  const signal = AbortSignal.timeout(PATIENCE_MS);
  const response = await fetch(address, { signal, cache: "no-cache", referrerPolicy: "no-referrer" });
  if (!response.ok) throw new Error(`the host answered HTTP ${response.status}`);
  return response.text();
}

/**
 * A file's days, and a fault for each row that is left out. It throws if the file is no history of this game.
 * @type {(text: string, lists: Lists) => { found: Map<number, string>, faults: string[] }}
 */
export function readDays(text, lists) {
  if (text.length > MAX_CHARACTERS) throw new Error("it is over the limit of 1 MB");
  const [found, disputed] = [new Map(), new Set()];
  const faults = [];
  for (const [number, line] of text.split(/\r\n?|\n/).entries()) {
    const row = line.trim().match(ROW);
    if (!row && (!found.size || /^[,;|"\s]*$/.test(line))) continue; // a title, the header or a blank row
    const [, year, month = "", day = "", cell = ""] = row ?? [];
    const date = `${year}-${month.padStart(2, "0")}-${day.padStart(2, "0")}`;
    try {
      if (!isDate(date)) throw new Error("it does not start with a date such as 2025-01-07");
      const word = lists.word(cell);
      if ((found.get(dayOf(date)) ?? word) !== word) {
        disputed.add(dayOf(date));
        throw new Error(`there are two words for ${date}`);
      }
      found.set(dayOf(date), word);
    } catch (error) {
      faults.push(`line ${number + 1}: ${error instanceof Error ? error.message : error}`);
    }
  }
  for (const day of disputed) found.delete(day);
  if (faults.length > found.size) throw new Error(`most of its rows cannot be read, such as ${faults[0]}`);
  if (!found.size) throw new Error("it has no row such as 2025-01-07,atlas");
  const shared = [...found].filter(([day]) => lists.days.has(day));
  const differing = shared.filter(([day, word]) => lists.days.get(day) !== word);
  if (differing.length > Math.max(FEW_SLIPS, shared.length / 2)) throw new Error("it has another game's answers");
  return { found, faults };
}

/** @param {Map<number, string>} days */
export const daysText = (days) => [...days].map(([day, word]) => `${dateOf(day)},${word}\n`).join("");
