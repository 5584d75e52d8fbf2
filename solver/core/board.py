"""The rows played so far, and what they say about other words."""

from collections.abc import Iterable, Sequence
from functools import lru_cache
from typing import NamedTuple

import numpy as np

from solver.core.feedback import Mask, Words, code_of, codes_for

ROWS = 6


class Row(NamedTuple):
    """A guess and its marks."""

    word: str
    marks: str

    @property
    def won(self) -> bool:
        return not self.marks.strip("g,")  # commas separate the marks of several boards


Board = Sequence[Row]
# What hard mode demands of one letter: the letter's number, a bitmask of the tiles where it must
# stand, and how many copies of it a guess needs.
Hint = tuple[int, int, int]


def fitting(board: Board, words: Words) -> Mask:
    """Which words, as the answer, would have given exactly these marks."""
    fits = np.ones(len(words), bool)
    for word, marks in board:
        fits &= codes_for(word, words) == code_of(marks)
    return fits


def known_letters(board: Board) -> set[str]:
    """The letters that have shown green or yellow."""
    return {c for row in board for c, mark in zip(*row, strict=True) if mark != "."}


def ruled_out(board: Board) -> str:
    """The letters that have only ever shown grey."""
    return "".join(sorted({c for row in board for c in row.word} - known_letters(board)))


def known_marks(board: Board, word: str) -> str:
    """The marks known before `word` is played: `g` where it repeats a green, `.` elsewhere.

    >>> known_marks([Row("crane", ".g..g")], "prime")
    '.g..g'
    """
    greens = {(i, row.word[i]) for row in board for i, m in enumerate(row.marks) if m == "g"}
    return "".join("g" if tile in greens else "." for tile in enumerate(word))


@lru_cache(maxsize=4096)
def hints_of(letters: bytes, code: int) -> frozenset[Hint]:
    """What one row obliges a hard-mode player to reuse."""
    found: dict[int, tuple[int, int]] = {}
    for tile, letter in enumerate(letters):
        code, mark = divmod(code, 3)
        if mark:
            greens, copies = found.get(letter, (0, 0))
            found[letter] = greens | (mark == 2) << tile, copies + 1
    return frozenset((letter, *hint) for letter, hint in found.items())


def obeying(hints: Iterable[Hint], words: Words) -> Mask:
    """Which words hard mode allows: greens stay put, and each letter recurs as often as it showed.

    A yellow may stay where it was, and a grey letter may be played again.
    """
    legal = np.ones(len(words), bool)
    for letter, greens, copies in hints:
        places = words.places[letter]
        legal &= (places & greens == greens) & (np.bitwise_count(places) >= copies)
    return legal


def legal_in_hard_mode(board: Board, words: Words) -> Mask:
    hints: set[Hint] = set()
    for word, marks in board:
        hints |= hints_of(bytes(map(words.alphabet.index, word)), code_of(marks))
    return obeying(hints, words)
