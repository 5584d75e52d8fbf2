// A date is text, such as 2025-01-07. A day is a number, counted from 1970.

const DAY_MS = 86400000;
export const FIRST_DATE = "2021-06-19"; // of puzzle 0

export const dayOf = (/** @type {string} */ date) => Date.parse(date) / DAY_MS;
export const dateOf = (/** @type {number} */ day) => new Date(day * DAY_MS).toISOString().slice(0, 10);

/** Whether the calendar has this date, in our millennium. */
export const isDate = (/** @type {string} */ text) =>
  /^2\d{3}-\d\d-\d\d$/.test(text) && Boolean(new Date(text).toJSON()?.startsWith(text));

/** The visitor's own date. The server's may be another. */
export function today() {
  const now = new Date();
  return dateOf((now.getTime() - 60000 * now.getTimezoneOffset()) / DAY_MS);
}
