"""Wordsieve's word lists as pandas tables. See docs/python.md.

>>> import wordsieve
>>> words = wordsieve.load("en", 5).set_index("word")
>>> bool(words.loc["crane", "fair"]), bool(words.loc["boxes", "fair"])
(True, False)

These functions print nothing but the progress of a build, and raise `InputError` on bad input.
"""

import os
from collections.abc import Iterable
from datetime import date
from pathlib import Path

import pandas as pd

from pipeline.common.console import BuildError, holding_notes
from pipeline.editions.finished import Build
from pipeline.editions.store import edition_job, folder_of
from pipeline.reports.audit import checks
from solver.base.errors import InputError
from solver.format.cells import parse_date

__all__ = ["BuildError", "InputError", "audit", "folder", "load"]

_Words = str | os.PathLike[str] | Iterable[str]


def folder(language: str = "en", length: int = 5) -> Path:
    """The folder that holds an edition's files. It is built on first use, which downloads."""
    with holding_notes():
        return folder_of(edition_job(language, length))


def load(language: str = "en", length: int = 5, table: str = "lexicon") -> pd.DataFrame:
    """One of an edition's tables, such as `lexicon`, `words`, `letters` or `difficulty`."""
    with holding_notes():
        return Build(folder(language, length)).typed_frame(str(table).removesuffix(".csv"))


def audit(
    words: _Words,
    language: str | None = None,
    length: int | Iterable[int] = (),
    *,
    guesses: _Words | None = None,
    exclude: _Words = (),
    accept: _Words = (),
    start: date | str | None = None,
    today: date | str | None = None,
) -> pd.DataFrame:
    """What `wordsieve audit` finds in a game's answers, with a row for each finding.

    Give each set of words as a list, or as the path of a file. The table's `attrs` hold the rest of
    the report, such as `missing_guesses`, and the `notes` that the command would print.

    >>> audit(["crane", "paris"])[["word", "line", "level", "code"]].values.tolist()
    [['paris', 2, 'warning', 'name']]
    """
    request = checks.Request(
        answers=_source(words),
        guesses=None if guesses is None else _source(guesses),
        language=language,
        lengths=[*length] if isinstance(length, Iterable) else [length],
        exclude=[_source(exclude)],
        accept=[_source(accept)],
        start=_day(start),
        today=_day(today),
    )
    with holding_notes() as notes:
        table = checks.audit(request).to_frame()
    table.attrs["notes"] = notes
    return table


def _day(day: date | str | None) -> date | None:
    return None if day is None else parse_date(str(day).partition(" ")[0])  # without any time


def _source(words: _Words) -> Path | Iterable[str]:
    if isinstance(words, str | os.PathLike):
        return Path(words)
    if isinstance(words, pd.DataFrame) or not isinstance(words, Iterable):
        raise InputError(f"give words as a list, a column or a path, not a {type(words).__name__}")
    return words
