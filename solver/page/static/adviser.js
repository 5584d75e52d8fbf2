/** @import { Advice, Review, Row, Switches } from "./types.js" */

import { ask, Unreachable } from "./api.js";

export const RETRY_MS = 2000;
const SLOW_MS = 150; // a shorter wait goes unremarked, or the status would flicker at every click

/** Keeps the solver's advice in step with the board, and asks again while it cannot be reached. */
export class Adviser {
  /** @type {Advice | undefined} While `isWaiting`, it is about an earlier board. */
  advice;
  /** @type {Review | undefined} */
  review;
  isWaiting = false;
  isSlow = false;
  failure = "";
  /** Settles when the first try at the present question ends. */
  ready = Promise.resolve();
  #key = "";
  #asking = new AbortController();

  /** @param {() => void} onChange */
  constructor(onChange) {
    this.onChange = onChange;
  }

  /** @param {Switches & { rows: Row[] }} request */
  follow(request) {
    const key = JSON.stringify(request);
    if (key === this.#key && !this.failure) return;
    this.#key = key;
    this.#asking.abort();
    const { signal } = (this.#asking = new AbortController());
    this.isWaiting = true;
    setTimeout(() => {
      if (signal.aborted || !this.isWaiting) return;
      this.isSlow = true;
      this.onChange();
    }, SLOW_MS);
    this.ready = this.#advise(request, signal);
  }

  /** @type {(request: Switches & { rows: Row[] }, signal: AbortSignal) => Promise<void>} */
  async #advise(request, signal) {
    const advice = await this.#try(() => ask("suggest", request, signal), request, signal);
    if (signal.aborted) return;
    Object.assign(this, { advice, review: undefined, isWaiting: false, isSlow: false });
    this.onChange();
    if (advice?.won) void this.#review(request, signal);
  }

  /**
   * Letters are blocked as a game goes on, so its early rows must not be judged by them.
   * @type {(request: Switches & { rows: Row[] }, signal: AbortSignal) => Promise<void>}
   */
  async #review(request, signal) {
    const { rows, ...switches } = request;
    const game = { ...switches, blocked: "", words: rows.map(({ word }) => word) };
    const review = await this.#try(() => ask("review", game, signal), request, signal);
    if (signal.aborted) return;
    this.review = review;
    this.onChange();
  }

  /** @type {<Reply>(question: () => Promise<Reply>, request: Switches & { rows: Row[] }, signal: AbortSignal) => Promise<Reply | undefined>} */
  async #try(question, request, signal) {
    try {
      const reply = await question();
      this.failure = "";
      return reply;
    } catch (error) {
      if (signal.aborted) return undefined;
      this.failure = error instanceof Error ? error.message : String(error);
      if (error instanceof Unreachable) setTimeout(() => signal.aborted || this.follow(request), RETRY_MS);
      return undefined;
    }
  }
}
