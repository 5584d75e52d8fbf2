"""The game's feedback rule, for many guesses against many answers at once.

A row of marks is one number, its code: a digit in base 3 for each tile (0 grey, 1 yellow,
2 green), with the first tile lowest. The marks on one letter's tiles depend only on where that
letter stands in the guess and in the answer, so a code is a sum of look-ups, one for each of the
answer's distinct letters.
"""

from collections.abc import Iterator, Sequence
from functools import cache, cached_property

import numpy as np
from numpy.typing import NDArray

from solver.base.alphabet import lower
from solver.base.errors import InputError, quote

Codes = NDArray[np.uint8 | np.uint16]
Indices = NDArray[np.intp]
Floats = NDArray[np.float64]
Mask = NDArray[np.bool_]

MARKS = ".yg"
_CELLS = 2**20  # codes per block: enough to hide NumPy's overhead, yet little memory
_KEPT_CELLS = 2**23  # the most codes that one `Words` caches for `added_by`


class Words:
    """Words of one length. `letters[word, tile]` is that letter's index in the alphabet."""

    def __init__(self, letters: NDArray[np.uint8], alphabet: str) -> None:
        self.letters = letters
        self.alphabet = alphabet
        self.length: int = letters.shape[1]
        self._kept: dict[tuple[int, int], Codes] = {}

    @classmethod
    def spell(cls, words: Sequence[str], alphabet: str) -> "Words":
        numbered = "".join(words).translate({ord(c): n for n, c in enumerate(alphabet)})
        letters = np.frombuffer(numbered.encode("latin-1"), np.uint8)
        return cls(letters.reshape(len(words), -1), alphabet)

    def __len__(self) -> int:
        return len(self.letters)

    def __getitem__(self, which: Indices | slice) -> "Words":
        picked = self.letters[which] if isinstance(which, slice) else self.letters.take(which, 0)
        return Words(picked, self.alphabet)

    @cached_property
    def places(self) -> NDArray[np.uint8]:
        """`places[letter, word]` has a bit set for each tile on which the letter stands."""
        alphabet = np.arange(len(self.alphabet), dtype=np.uint8)[:, None]
        places = np.zeros((len(alphabet), len(self)), np.uint8)
        for tile in np.ascontiguousarray(self.letters.T[::-1]):
            places += places  # a shift by one bit, which NumPy adds far quicker than it shifts
            places += (tile == alphabet).view(np.uint8)
        return places

    @cached_property
    def parts(self) -> tuple[Indices, Indices, Indices]:
        """The distinct (letter, places) pairs in these words, and the pair that each tile has.

        It returns the pairs' letters, their places, and an index into both for each tile and word.
        A letter's later copies in a word get the pair (0, no place), which adds nothing to a code.
        """
        letters = self.letters.T.astype(np.intp)
        places = self.places[letters, np.arange(len(self))].astype(np.intp)
        is_first = (places & -places) == (1 << np.arange(self.length))[:, None]
        keys = (letters << 8 | places) * is_first
        distinct = np.flatnonzero(np.bincount(keys.ravel()))
        return distinct >> 8, distinct & 255, np.searchsorted(distinct, keys)

    def added_by(self, letter: int, where: int) -> Codes:
        """What an answer's letter, in these places, adds to the code of each word as a guess."""
        added = self._kept.get((letter, where))
        if added is None:
            added = _rule(self.length)[where].take(self.places[letter])
            if len(self._kept) * len(self) < _KEPT_CELLS:
                self._kept[letter, where] = added
        return added


@cache
def _rule(length: int) -> Codes:
    """A table of what one letter adds to a code, by its places in the answer and in the guess.

    The greens are marked first. Each copy that the answer has left then turns one of the guess's
    other copies yellow, from left to right.
    """
    answer, guess = np.indices((2**length, 2**length))
    spare = np.bitwise_count(answer & ~guess).astype(int)
    code = np.zeros_like(answer)
    for tile in range(length):
        here, green = (guess >> tile) & 1, ((guess & answer) >> tile) & 1
        yellow = (here - green) * (spare > 0)
        spare -= yellow
        code += 3**tile * (2 * green + yellow)
    return np.asarray(code, np.uint8 if 3**length <= 256 else np.uint16)


def feedback(guesses: Words, answers: Words) -> Codes:
    """The table of codes, with a row for each answer and a column for each guess."""
    letters, places, part_of_tile = answers.parts
    if len(guesses) > 1000:  # row by row needs no wide index arrays
        parts = np.array([*map(guesses.added_by, letters.tolist(), places.tolist())])
    else:
        parts = _rule(guesses.length)[places[:, None], guesses.places[letters]]
    codes: Codes = parts.take(part_of_tile[0], 0)
    for part in part_of_tile[1:]:
        codes += parts.take(part, 0)
    return codes


def feedback_among(words: Words, guesses: Indices, answers: Words) -> Codes:
    """The table of `feedback`, for guesses given as indices into `words`.

    A game asks about nearly all its words again and again. For many guesses it is quicker to reuse
    the cached look-ups of all the words, and to pick the columns afterwards.
    """
    if 2 * len(guesses) < len(words):
        return feedback(words[guesses], answers)
    return feedback(words, answers).take(guesses, 1)


def codes_for(guess: str, answers: Words, which: Indices | slice = slice(None)) -> Codes:
    """The code that one guess gets against each of these answers, or against some of them."""
    in_guess: dict[int, int] = {}
    for tile, letter in enumerate(map(answers.alphabet.index, guess)):
        in_guess[letter] = in_guess.get(letter, 0) | 1 << tile
    rule = _rule(answers.length)
    parts = [rule[:, at].take(answers.places[letter][which]) for letter, at in in_guess.items()]
    codes: Codes = sum(parts[1:], start=parts[0])
    return codes


def feedback_blocks(guesses: Words, answers: Words) -> Iterator[Codes]:
    """The table of `feedback`, a few columns at a time, to bound the memory."""
    step = max(1, _CELLS // max(len(answers), 3**guesses.length))
    for start in range(0, len(guesses), step):
        yield feedback(guesses[start : start + step], answers)


def group_sizes(codes: Codes, length: int) -> Indices:
    """`sizes[guess, code]`: how many answers give the guess that code."""
    guesses, patterns = codes.shape[1], 3**length
    cells = codes + np.arange(guesses) * patterns
    return np.bincount(cells.ravel(), minlength=guesses * patterns).reshape(guesses, patterns)


def all_green(length: int) -> int:
    return int(3**length - 1)


def code_of(marks: str) -> int:
    return sum(MARKS.index(mark) * 3**tile for tile, mark in enumerate(marks))


def marks_of(code: int, length: int) -> str:
    return "".join(MARKS[code // 3**tile % 3] for tile in range(length))


def mark(guess: str, answer: str) -> str:
    """The marks that one guess gets: `g` green, `y` yellow, `.` grey.

    >>> mark("geese", "those"), mark("label", "skill"), mark("balsa", "float")
    ('...gg', 'y...g', '.yy..')
    """
    guess, answer = lower(guess, answer)
    if not 0 < len(guess) == len(answer) <= 8:
        raise InputError(f"{quote(guess)} and {quote(answer)} need the same length, up to 8")
    words = Words.spell([guess, answer], "".join(set(guess + answer)))
    return marks_of(int(feedback(words[:1], words[1:])[0, 0]), len(guess))
