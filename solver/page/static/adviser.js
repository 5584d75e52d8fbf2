/** @import { Replies, Requests } from "./types.js" */

import { ask, Unreachable } from "./api.js";

export const RETRY_MS = 2000;
const SLOW_MS = 150; // a shorter wait goes unremarked, or the status would flicker at every click

/**
 * Keeps one of the solver's replies in step with the board, and asks again while it cannot be reached.
 * @template {"suggest" | "review"} Path
 */
export class Adviser {
  /** @type {Replies[Path] | undefined} While `isWaiting`, it is about an earlier board. */
  reply;
  isWaiting = false;
  isSlow = false;
  failure = "";
  /** Settles when the first try at the present question ends. */
  ready = Promise.resolve();
  #key = "null";
  #asking = new AbortController();

  /**
   * @param {Path} path
   * @param {() => void} onChange
   */
  constructor(path, onChange) {
    this.path = path;
    this.onChange = onChange;
  }

  /** @param {Requests[Path] | null} request Null if nothing is to be asked. */
  follow(request) {
    const key = JSON.stringify(request);
    if (key === this.#key) return;
    this.#key = key;
    this.#asking.abort();
    this.#asking = new AbortController();
    if (request) this.ready = this.#ask(request, this.#asking.signal);
    else Object.assign(this, { reply: undefined, failure: "", isWaiting: false });
  }

  /** @type {(request: Requests[Path], signal: AbortSignal) => Promise<void>} */
  async #ask(request, signal) {
    this.isWaiting = true;
    setTimeout(() => {
      if (signal.aborted || !this.isWaiting) return;
      this.isSlow = true;
      this.onChange();
    }, SLOW_MS);
    let reply;
    let failure = "";
    try {
      reply = await ask(this.path, request, signal);
    } catch (error) {
      failure = error instanceof Error ? error.message : String(error);
      if (error instanceof Unreachable) setTimeout(() => signal.aborted || this.#ask(request, signal), RETRY_MS);
    }
    if (signal.aborted) return;
    Object.assign(this, { reply, failure, isWaiting: false, isSlow: false });
    this.onChange();
  }
}
