// What the page and the solver say to each other, whether that is the server or the engine here.
// The server also sends each message in English, as models.py states. No browser loads this file.

/**
 * @typedef {{ word: string, marks: string }} Row `g` green, `y` yellow, `.` grey
 * @typedef {"search" | "tiered" | "minimax"} Strategy
 * @typedef {{ code: string, args: { [name: string]: Value } }} Message
 * @typedef {string | number | Message | Message[]} Value
 * @typedef {Record<string, string | Record<string, string>>} Catalogue A file in messages/.
 *
 * @typedef {object} Switches
 * @property {string} [blocked]
 * @property {boolean} [hard]
 * @property {boolean} [clone]
 * @property {Strategy} [strategy]
 * @property {boolean} [daily]
 * @property {string | null} [date]
 * @property {boolean} [any_word]
 * @property {number} [boards]
 * @property {number} [row_limit]
 *
 * @typedef {Switches & { rows?: Row[] }} SuggestRequest
 * @typedef {Switches & { words: string[], answer?: string }} ReviewRequest
 *
 * @typedef {object} About The reply to "game".
 * @property {string} language
 * @property {number} length
 * @property {number} rows
 * @property {number} max_rows
 * @property {string[]} keyboard
 * @property {Record<string, string>} folds
 * @property {Record<string, string>} capitals
 * @property {Record<string, string>} written Each word that is written with other letters, such as "avião".
 * @property {Required<Switches>} defaults
 * @property {boolean} has_history
 * @property {boolean} starts_daily
 * @property {string[][]} known_days The first and last date of each stretch of known answers.
 *
 * @typedef {{ expected?: number, risk?: number, worth?: number, left?: number, largest?: number }} Figures
 * @typedef {Figures & { word: string, candidate: boolean, chance: number, greens: string,
 *   familiar: boolean | null, best: boolean }} Suggestion
 * @typedef {Message & { row: number, tile: number, mark: string, remaining: number, words: string[] }} Doubt
 *   Rows and tiles count from 1.
 *
 * @typedef {object} Advice The reply to "suggest".
 * @property {Suggestion[]} suggestions
 * @property {number} remaining
 * @property {string[]} candidates
 * @property {{ word: string, chance: number }[]} likeliest
 * @property {number} rare How many candidates are too rare for `likeliest`.
 * @property {string | null} solution
 * @property {boolean} won
 * @property {string} ruled_out
 * @property {Message & { rows: number[] } | null} conflict
 * @property {Doubt[]} doubtful
 * @property {Doubt[]} suspect
 * @property {Message[]} messages The notes, as codes.
 * @property {Record<string, string>} played
 *
 * @typedef {Row & { before: number, after: number, best: string, expected: number,
 *   best_expected: number, cost: number, luck: number, luck_guesses: number, certain: boolean }} ReviewedRow
 * @typedef {{ answer: string, won: boolean, rows: ReviewedRow[], cost: number, luck_guesses: number,
 *   left: number, account: Message, verdict: Message[], messages: Message[] }} Review
 *
 * @typedef {{ game: undefined, suggest: SuggestRequest, review: ReviewRequest }} Requests
 * @typedef {{ game: About, suggest: Advice, review: Review }} Replies
 */

export {};
