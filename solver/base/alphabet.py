"""A game's letters, and how typed text is folded (normalised) into them, as É to e."""

import re
import unicodedata
from collections.abc import Collection, Mapping
from dataclasses import dataclass, field
from functools import cached_property

from solver.base.errors import InputError, quote

LENGTHS = range(4, 9)
MAX_LETTERS = 64

Lengths = int | Collection[int] | None  # the lengths that a word may have; None allows any

_CODE_PAGES = ("cp1252", "cp1250", "cp1254", "cp1257", "cp1251", "cp1253")
# Signs of text that was decoded wrongly, as in "seÃ±al" for señal, or "¿ó³ty" for żółty.
_GARBLED = r"[ÃÄÅ][¡-¿‚„…‡™›]|[^\W\d_][¹³±¶\ufffd]|[¹³±¶\ufffd][^\W\d_]"


@dataclass(frozen=True)
class Alphabet:
    """The letters on the tiles, the characters that stand for them, and the keyboard's rows.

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
        # If two characters share a capital, it maps to the one that is a letter, and Σ to σ, not ς.
        for small in sorted(table, key=lambda c: (c not in self.letters, c != c.upper().lower())):
            table.setdefault(self._capital(small), table[small])
        if "ı" in table and "i" in table:  # a Turkish game may play both as one letter
            table.setdefault("İ", table["i"])
        return table

    @property
    def code_page(self) -> str:
        """The encoding in which Windows saves these letters, when that is not UTF-8.

        >>> Alphabet("añ").code_page, Alphabet("ał").code_page
        ('cp1252', 'cp1250')
        """
        return min(_CODE_PAGES, key=lambda page: self.letters.encode(page, "replace").count(b"?"))

    def looks_garbled(self, text: str, is_legacy: bool) -> bool:
        """Whether over a tenth of the lines look wrongly decoded, by us or by an earlier program.

        `is_legacy` means that we decoded the text with a Windows code page. If the alphabet goes
        beyond ASCII, any accented letter from outside it is then a sign of the wrong code page.
        """
        signs, own = _GARBLED, "".join(self.table)
        if is_legacy and not own.isascii():
            signs += f"|[^\\W\\d_a-zA-Z{re.escape(own)}]"
        odd = 0 if text.isascii() else len(re.findall(f"(?:{signs}).*", text))
        return odd > max(1, text.count("\n") / 10)

    def tidied(self, typed: str) -> str:
        """A typed word in lower case, with its accents. If it has any, a first capital stays.

        >>> [*map(Alphabet("aegiorsvö", {"ã": "a", "ß": "ss"}).tidied, ["AVIÃO", "Größe", "Rose"])]
        ['avião', 'Größe', 'rose']
        """
        word, typed = self.fold(typed), unicodedata.normalize("NFC", typed.strip())
        small, _ = lower(typed, self.letters)
        if small == word or typed == self.upper(word):
            return word
        tidy = typed if typed[1:].islower() else small
        return tidy if self.fold(tidy) == word else word

    def _capital(self, letter: str) -> str:
        return "İ" if letter == "i" and "ı" in self.letters else _one_capital(letter)

    def upper(self, word: str) -> str:
        """Capitals for display, one per tile, which fold back to the word.

        A letter stays lower case if its capital would fold to a different letter.

        >>> Alphabet("aerstß").upper("straße"), Alphabet("ıiklm").upper("ılık iklim")
        ('STRAẞE', 'ILIK İKLİM')
        >>> Alphabet("οςσφ").upper("σοφος")
        'ΣΟΦΟς'
        """
        pairs = ((small, self._capital(small)) for small in word)
        return "".join(big if self.table.get(big) == self.table.get(c) else c for c, big in pairs)

    @cached_property
    def _translation(self) -> dict[int, str]:
        return str.maketrans(self.table)

    def fold(self, text: str) -> str:
        """Trim, compose (NFC) and fold. Characters that are not in `table` stay as they are."""
        return unicodedata.normalize("NFC", text.strip()).translate(self._translation)

    def fault(self, word: str, length: Lengths = None) -> str | None:
        """Why a folded word cannot be played, or None if it can."""
        if word.strip(self.letters):
            return "has a character outside the alphabet"
        if length and len(word) != length and len(word) not in each_of(length):
            return f"does not have {letters_said(length)}"
        return None

    def plays(self, text: str, length: Lengths = None) -> bool:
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


def each_of(lengths: Lengths) -> list[int]:
    return [lengths] if isinstance(lengths, int) else sorted({*(lengths or ())})


def letters_said(lengths: Lengths) -> str:
    """The allowed lengths of a word, as a phrase for a message.

    >>> letters_said(1), letters_said([6, 5]), letters_said(None)
    ('1 letter', '5 or 6 letters', 'any letters')
    """
    counts = " or ".join(map(str, each_of(lengths))) or "any"
    return "1 letter" if lengths == 1 else f"{counts} letters"


def _one_capital(letter: str) -> str:
    capital = letter.replace("ß", "ẞ").upper()
    return capital if len(capital) == 1 else letter


def lower(*texts: str) -> list[str]:
    """The texts in lower case. If any has İ or ı, they are all Turkish, where I becomes ı.

    >>> lower("KIRIK", "İKİ"), lower("KIRIK")
    (['kırık', 'iki'], ['kirik'])
    """
    if any("İ" in text or "ı" in text for text in texts):
        return [text.replace("İ", "i").replace("I", "ı").lower() for text in texts]
    return [text.lower() for text in texts]
