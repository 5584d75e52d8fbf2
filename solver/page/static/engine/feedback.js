// A row of marks is one number, its code: a digit in base 3 for each tile (0 grey, 1 yellow,
// 2 green), with the first tile lowest. The marks on one letter's tiles depend only on where that
// letter stands in the guess and in the answer, so a code is a sum of look-ups.

export const MARKS = ".yg";

/** @param {string} marks */
export const codeOf = (marks) => [...marks].reduce((code, mark, tile) => code + MARKS.indexOf(mark) * 3 ** tile, 0);

/** @type {(code: number, length: number) => string} */
export const marksOf = (code, length) =>
  Array.from({ length }, (_, tile) => MARKS[Math.floor(code / 3 ** tile) % 3]).join("");

/** @type {(bits: number) => number} */
export const bitCount = (bits) => (bits ? 1 + bitCount(bits & (bits - 1)) : 0);

/**
 * What one letter adds to a code, by its places in the guess and then in the answer.
 * Greens come first. The answer's other copies then turn the guess's yellow, left to right.
 * @param {number} length
 */
function ruleFor(length) {
  return Uint16Array.from({ length: 4 ** length }, (_, both) => {
    const [guess, answer] = [both >> length, both % 2 ** length];
    let [code, spare] = [0, bitCount(answer & ~guess)];
    for (let tile = 0; tile < length; tile++) {
      if (((guess & answer) >> tile) & 1) code += 2 * 3 ** tile;
      else if ((guess >> tile) & 1 && spare-- > 0) code += 3 ** tile;
    }
    return code;
  });
}

/** Words of one length, as numbers. */
export class Words {
  /**
   * @param {Uint8Array} letters Every word's letters, end to end, as indices into the alphabet.
   * @param {number} length
   * @param {number} alphabet The number of letters in the alphabet.
   * @param {Uint16Array} rule
   */
  constructor(letters, length, alphabet, rule = ruleFor(length)) {
    const count = letters.length / length;
    this.letters = letters;
    this.length = length;
    this.alphabet = alphabet;
    this.rule = rule;
    this.count = count;
    /** `places[letter * count + word]` has a bit set for each tile on which the letter stands. */
    this.places = new Uint8Array(alphabet * count);
    for (let word = 0; word < count; word++) {
      for (let tile = 0; tile < length; tile++) this.places[letters[word * length + tile] * count + word] |= 1 << tile;
    }
  }

  /** @param {ArrayLike<number>} numbers */
  some(numbers) {
    const { length } = this;
    const letters = new Uint8Array(numbers.length * length);
    for (let n = 0; n < numbers.length; n++) {
      for (let tile = 0; tile < length; tile++) letters[n * length + tile] = this.letters[numbers[n] * length + tile];
    }
    return this.like(letters);
  }

  /** @param {Uint8Array} letters */
  like(letters) {
    return new Words(letters, this.length, this.alphabet, this.rule);
  }

  /**
   * The code that one guess gets against each of these words, or against those from `from` to `to`.
   * @param {Words} guesses
   * @param {number} guess
   * @param {Uint16Array} codes The output, indexed by word.
   */
  codes(guesses, guess, codes = new Uint16Array(this.count), from = 0, to = this.count) {
    const { length, rule, places, count } = this;
    for (let word = from; word < to; word++) codes[word] = 0;
    for (let tile = 0; tile < length; tile++) {
      const letter = guesses.letters[guess * length + tile];
      const inGuess = guesses.places[letter * guesses.count + guess];
      if (inGuess & ((1 << tile) - 1)) continue; // its first copy counted for all
      const row = inGuess << length;
      const start = letter * count;
      for (let word = from; word < to; word++) codes[word] += rule[row + places[start + word]];
    }
    return codes;
  }
}
