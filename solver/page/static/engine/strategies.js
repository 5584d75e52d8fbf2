// The ways to choose a guess.

/** @import { Pick, Position } from "./game.js" */

import { rank as minimax } from "./minimax.js";
import { rank as search } from "./search.js";
import { rank as tiered } from "./tiered.js";

const REGISTRY = { search, tiered, minimax };

/**
 * Up to `top` guesses, best first, and none that would reveal nothing.
 * @type {(position: Position, top: number) => Pick[]}
 */
export function picks(position, top) {
  return REGISTRY[position.game.strategy](position, top).map((pick, place) => ({ best: place === 0, ...pick }));
}
