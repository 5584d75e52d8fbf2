// The cautious strategy: make the largest group of words that could be left as small as can be.

/** @import { Pick, Position } from "./game.js" */

const STRETCH = 128; // words marked at a time, before a guess is checked against the best so far

/**
 * Best first. Among equals, candidates come first, and then the alphabet decides.
 * @type {(position: Position, top: number) => Pick[]}
 */
export function rank(position, top) {
  const { words, text } = position.game.lists;
  const answers = words.some(position.candidates);
  const candidates = new Set(position.candidates);
  const [codes, sizes] = [new Uint16Array(answers.count), new Uint32Array(3 ** words.length)];
  /** @type {{ word: number, largest: number, cannotWin: number }[]} */
  const best = [];
  for (const word of position.guesses) {
    const bound = best.length === top ? best[top - 1].largest : answers.count;
    let [largest, seen] = [0, 0];
    while (seen < answers.count && largest <= bound) {
      const end = Math.min(seen + STRETCH, answers.count);
      answers.codes(words, word, codes, seen, end);
      for (; seen < end; seen++) largest = Math.max(largest, ++sizes[codes[seen]]);
    }
    for (let n = 0; n < seen; n++) sizes[codes[n]] = 0;
    if (largest > bound || (largest === answers.count && !candidates.has(word))) continue;
    best.push({ word, largest, cannotWin: Number(!candidates.has(word)) });
    best.sort((a, b) => a.largest - b.largest || a.cannotWin - b.cannotWin || (text[a.word] < text[b.word] ? -1 : 1));
    best.length = Math.min(best.length, top);
  }
  return best.map(({ word, largest }) => ({ word, figures: { largest } }));
}
