// The strategy of Rooter's Wordle Solver: common words with common letters, a tier at a time.

/** @import { Pick, Position } from "./game.js" */

import { knownLetters } from "./board.js";
import { rounded } from "./numbers.js";

const [PROBE_FROM, PROBE_TO] = [3, 40];

/** @type {(position: Position, top: number) => Pick[]} */
export function rank(position, top) {
  const { published, text, letters, lots } = position.game.lists;
  const { tier_size: size, tiers } = published.constants;
  const tierOf = (/** @type {number} */ word) => Math.min(Math.floor(word / size), tiers - 1);
  const winning = position.winningGuesses;
  const tier = tierOf((winning.length ? winning : position.candidates).reduce((a, b) => Math.min(a, b)));
  const [candidates, playable] = [position.candidates, winning].map((words) =>
    words.filter((word) => tierOf(word) === tier),
  );
  const worthProbing = candidates.length >= PROBE_FROM && candidates.length <= PROBE_TO && position.rowsLeft >= 2;
  if (worthProbing || !playable.length) return probes(position, candidates, top);

  const known = knownLetters(position.board);
  const unknown = new Map(letters.map((letter, n) => [letter, known.has(letter) ? 0 : published.letter_scores[n]]));
  const worthOf = (/** @type {number} */ word) =>
    [...new Set(text[word])].reduce((sum, letter) => sum + (unknown.get(letter) ?? 0), published.scores[word]);
  return playable
    .map((word) => ({ word, figures: { worth: worthOf(word) } }))
    .sort((a, b) => b.figures.worth - a.figures.worth || lots[a.word] - lots[b.word])
    .slice(0, top);
}

/**
 * The guesses that leave the fewest of these words, on average.
 * @type {(position: Position, candidates: number[], top: number) => Pick[]}
 */
function probes(position, candidates, top) {
  const { words, lots } = position.game.lists;
  const answers = words.some(candidates);
  const [codes, sizes] = [new Uint16Array(answers.count), new Uint32Array(3 ** words.length)];
  const useful = [];
  for (const word of position.guesses) {
    answers.codes(words, word, codes);
    let left = 0;
    for (let n = 0; n < codes.length; n++) left += 2 * sizes[codes[n]]++ + 1; // n² is 1 + 3 + ... + (2n - 1)
    left -= sizes[sizes.length - 1]; // all green leaves nothing
    for (let n = 0; n < codes.length; n++) sizes[codes[n]] = 0;
    if (left < answers.count ** 2) useful.push({ word, left });
  }
  useful.sort((a, b) => a.left - b.left || lots[a.word] - lots[b.word]);
  return useful.slice(0, top).map(({ word, left }) => ({ word, figures: { left: rounded(left / answers.count) } }));
}
