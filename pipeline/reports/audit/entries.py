"""A game's entries as its keeper wrote them, and what they show with no help from our lists."""

from collections import Counter
from collections.abc import Collection, Iterable, Sequence
from datetime import date
from itertools import pairwise
from pathlib import Path

import pandas as pd

from pipeline.common.console import note
from pipeline.game.calendarfile import days_from
from pipeline.game.moving import holds_dates
from solver.base.alphabet import LENGTHS, Alphabet
from solver.base.errors import InputError, quote
from solver.format.schema import MAX_WORDS
from solver.userfiles.choice import split_choice
from solver.userfiles.columns import Column, Table
from solver.userfiles.table import TableRow
from solver.userfiles.wordcolumns import DateReader, date_readers, dated_columns
from solver.userfiles.wordfile import Entry, WordFile

Words = Path | Iterable[str]  # a file, or the words themselves

_SLIPS = 10  # more words of one length than this are there on purpose
_FEWEST_IN_ORDER = 10  # fewer words may fall into an order by chance


def entries_of(
    words: Words, alphabet: Alphabet, lengths: Collection[int], *, whole: bool = True
) -> list[Entry]:
    """The entries, with their lines and dates. Words in a list have their place as a line.

    Unless `whole`, a file's entries that cannot be played are skipped, and its dates are not read.
    """
    if not isinstance(words, Path):
        return _listed(words)
    path, choices = split_choice(words)

    def dating(table: Table, columns: Sequence[Column]) -> list[DateReader]:
        # A puzzle's number would give a date only in Wordle itself.
        if not (whole and (dated_columns(table) or any(map(holds_dates, table.columns)))):
            return [lambda _: None] * len(columns)
        return [_strict(read, path) for read in date_readers(table, columns)]

    lengths = lengths or LENGTHS
    return WordFile(
        path, alphabet, lengths, note, "none", MAX_WORDS, choices, dating=dating, reports=whole
    ).entries()


def _listed(words: Iterable[str]) -> list[Entry]:
    entries = [Entry(word, None, number) for number, word in enumerate(words, 1)]
    for word, _, number in entries:
        if not (isinstance(word, str) and word.strip()):
            raise InputError(
                f"item {number} is {quote(str(word))}, which is no word as text. If pandas read "
                "the list, give it dtype=str and keep_default_na=False, so that NULL stays a word"
            )
    if not 0 < len(entries) <= MAX_WORDS:
        raise InputError(f"there are {len(entries):,} words; give from 1 to {MAX_WORDS:,}")
    return entries


def _strict(read: DateReader, path: Path) -> DateReader:
    def date_of(row: TableRow) -> date:
        if day := read(row):
            return day
        raise InputError(
            f"{path}, line {row.line}: no date can be read there for sure; write each date in "
            "full, as in 2027-01-07"
        )

    return date_of


def dated(entries: list[Entry], start: date | None, label: str) -> list[Entry]:
    """The entries in the order of their days, if they have dates or the first has a `start`."""
    if not any(entry.date for entry in entries):
        days = days_from(start, len(entries)) if start else ()
        return [e._replace(date=day) for e, day in zip(entries, days, strict=False)] or entries
    if start:
        raise InputError(f"{label} has dates of its own; leave out --start")
    if not all(entry.date for entry in entries):
        raise InputError(f"{label}: only some of its words have a date; give each one")
    return sorted(entries, key=lambda entry: entry.date or date.min)


def lengths_of(words: Iterable[str]) -> list[int]:
    """The lengths that a game means to have. A few words of another, among many, are slips.

    >>> lengths_of(["crane", "planet"]), lengths_of(["crane"] * 5 + ["planet", "ox"])
    ([5, 6], [5])
    """
    counts = Counter(map(len, words))
    most = max(counts.values(), default=0)
    return sorted(
        length
        for length, count in counts.items()
        if count > _SLIPS or (length in LENGTHS and 5 * count > most)
    )


def order_of(words: list[str], commonness: "pd.Series[float]") -> str | None:
    """The order that the words are in, either way round, if players could work it out."""
    if len(words) < _FEWEST_IN_ORDER:
        return None
    # Languages sort their accented letters in different ways, and keepers add words at the end.
    rising = sum(a <= b for a, b in pairwise(words)) / (len(words) - 1)
    if max(rising, 1 - rising) >= 0.9 and len(set(words)) >= _FEWEST_IN_ORDER:
        return "alphabetical"
    # Another corpus gives a somewhat different order, so this is a rank correlation, which must be
    # strong and also three standard errors from none.
    ranks = commonness.reindex(words).dropna().rank().reset_index(drop=True)
    if ranks.nunique() < 2:
        return None
    strength = abs(ranks.corr(ranks.index.to_series()))
    return "frequency" if strength >= max(0.6, 2.9 / (len(ranks) - 1) ** 0.5) else None
