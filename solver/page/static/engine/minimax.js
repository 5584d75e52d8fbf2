// The cautious strategy: make the largest group of words that could be left as small as can be.

/** @import { Words } from "./feedback.js" */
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
  // The all-grey group's size is cheap to count, and is a lower bound on the largest group's.
  const floorOf = allGrey(words, answers);
  // On the last row no split can help, so the likeliest words go first.
  const likeliest = position.rowsLeft === 1 ? position.winningGuesses.slice(0, top) : undefined;
  const floors = (likeliest ?? position.guesses).map((word) => ({ word, floor: floorOf(word) }));
  for (const { word, floor } of floors.sort((a, b) => a.floor - b.floor)) {
    const bound = best.length === top ? best[top - 1].largest : answers.count;
    if (floor > bound) break;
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
  if (likeliest) best.sort((a, b) => likeliest.indexOf(a.word) - likeliest.indexOf(b.word));
  return best.map(({ word, largest }) => ({ word, figures: { largest } }));
}

/**
 * For any guess, how many of the answers share no letter with it.
 * @type {(guesses: Words, answers: Words) => (guess: number) => number}
 */
function allGrey({ letters, length }, { alphabet, count, places }) {
  const size = Math.ceil(count / 32);
  const lacks = new Int32Array(alphabet * size); // for each letter, a bit for each answer
  for (let letter = 0; letter < alphabet; letter++) {
    for (let n = 0; n < count; n++) if (!places[letter * count + n]) lacks[letter * size + (n >> 5)] |= 1 << (n & 31);
  }
  return (guess) => {
    let grey = 0;
    for (let n = 0; n < size; n++) {
      let bits = -1;
      for (let tile = 0; tile < length; tile++) bits &= lacks[letters[guess * length + tile] * size + n];
      for (; bits; bits &= bits - 1) grey++;
    }
    return grey;
  };
}
