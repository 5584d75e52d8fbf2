"""A game's letters, and how typed text folds into them."""

import unicodedata
from collections.abc import Mapping
from dataclasses import dataclass, field
from functools import cached_property

from solver.reader.errors import InputError, quote

LENGTHS = range(4, 9)
MAX_LETTERS = 64


@dataclass(frozen=True)
class Alphabet:
    """The letters on the tiles, what folds to them, and the rows of the keyboard.

    >>> Alphabet("aeñnios", {"í": "i", "ß": "ss"}).fold(" NIÑÍß ")
    'niñiss'
    """

    letters: str = "abcdefghijklmnopqrstuvwxyz"
    folds: Mapping[str, str] = field(default_factory=dict)
    keyboard: tuple[str, ...] = ()

    @cached_property
    def table(self) -> dict[str, str]:
        """Every character that stands for letters, in either case, with those letters.

        SQL folds with this same table, because DuckDB and Python disagree on `ß` and `İ`.
        """
        table = {letter: letter for letter in self.letters} | dict(self.folds)
        for small, letters in list(table.items()):
            capital = upper(small)
            table.setdefault(capital, letters)
        return table

    @cached_property
    def _translation(self) -> dict[int, str]:
        return str.maketrans(self.table)

    def fold(self, text: str) -> str:
        """Trim, compose (NFC) and fold. Characters that are not ours pass through."""
        return unicodedata.normalize("NFC", text.strip()).translate(self._translation)

    def fault(self, word: str, length: int | None = None) -> str | None:
        """Why a folded word cannot be played, or None if it can."""
        if word.strip(self.letters):
            return "has a character outside the alphabet"
        if length and len(word) != length:
            return f"does not have {length} letter{'s' * (length > 1)}"
        return None

    def plays(self, text: str, length: int | None = None) -> bool:
        """Whether a text folds to a word that can be played."""
        return bool(text) and not self.fault(self.fold(text), length)

    def word(self, text: str, length: int) -> str:
        """Fold one typed word, and refuse it if it cannot be played."""
        word = self.fold(text)
        if fault := self.fault(word, length):
            raise InputError(f"{quote(text)} {fault}: use {length} letters out of {self.letters}")
        return word

    def some_letters(self, text: str) -> str:
        """Typed letters, with or without commas and spaces, as a sorted set."""
        letters = self.fold("".join(text.replace(",", " ").split()))
        if letters.strip(self.letters):
            raise InputError(f"{quote(text)} is not a set of letters: use {self.letters}")
        return "".join(sorted(set(letters)))


def upper(word: str) -> str:
    """Capitals for display, one per tile.

    >>> upper("straße")
    'STRAẞE'
    """
    capitals = (letter.replace("ß", "ẞ").upper() for letter in word)
    return "".join(big if len(big) == 1 else c for big, c in zip(capitals, word, strict=True))
