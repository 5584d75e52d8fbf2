"""The opening book: how the best first words did when they were played out."""

from collections.abc import Mapping
from typing import Any, NamedTuple

from solver.base.errors import InputError
from solver.format.folder import ListFolder
from solver.format.schema import BOOK

MODES = ("normal", "hard")


class Line(NamedTuple):
    """An opener's results when it was played out, with each answer weighted by its likelihood."""

    expected: float  # the mean number of guesses in a game
    risk: float  # the chance of losing
    estimate: float  # what `expected` seemed to be before any look-ahead


Book = Mapping[str, Mapping[str, Line]]  # by mode, and then by word


def read_book(folder: ListFolder) -> Book | None:
    """The published book, or None. It only saves time, so a damaged one gets a note, no error."""
    if folder.is_mixed or not folder.owns(BOOK):
        return None
    try:
        modes = folder.json(BOOK)
        return {mode: {w: _line(**line) for w, line in modes[mode].items()} for mode in MODES}
    except (InputError, AttributeError, KeyError, TypeError, ValueError):
        folder.notify(f"{folder.label}: {BOOK} is damaged, so the openers are worked out afresh")
        return None


def _line(expected: Any, risk: Any, estimate: Any, **_: object) -> Line:
    if not (1 <= expected < 100 and 1 <= estimate < 100 and 0 <= risk <= 1):
        raise ValueError
    return Line(expected, risk, estimate)
