"""The days of a game that already runs, from its own list: in order, numbered or dated."""

import re
from collections.abc import Collection, Sequence
from datetime import date, timedelta
from pathlib import Path

from pipeline.common.console import note
from pipeline.game.calendarfile import MAX_DAYS, days_from
from solver.base.alphabet import Alphabet
from solver.base.errors import InputError, quote
from solver.base.puzzles import NUMBER
from solver.format.days import Days, by_day
from solver.userfiles.choice import split_choice
from solver.userfiles.columns import Column, Table
from solver.userfiles.table import TableRow, heading
from solver.userfiles.wordcolumns import DateReader, date_readers, dated_columns
from solver.userfiles.wordfile import WordFile

_DATE_HEADING = re.compile(r"(.*_)?(date|datum|fecha|data)")
_DATE_LIKE = re.compile(r"[0-9][-/][0-9]|[0-9]\.[0-9]+\.")
_NUMBER_HEADING = re.compile(r"((wordle|puzzle|game|day|round)_?)?(no|nr|num|number)?")
_NUMBER = re.compile(rf"(?:[^\W\d_]+ )?#?({NUMBER})(?:\.0?)?")  # as in 12, #12 or Puzzle 12


def days_in(
    source: Path, alphabet: Alphabet, lengths: Collection[int], start: date | None, most: int | None
) -> Days:
    """Each day's word, as it is written. A list with no dates gives `most` days from `start`.

    A word of another length leaves its day empty, so that the words after it keep their days.
    """
    path, choices = split_choice(source)
    dating = _Dating(path)
    entries = WordFile(
        *(path, alphabet, lengths, note, "misspelt", MAX_DAYS, choices),
        dating=dating.readers,
        verbatim=True,
    ).entries()
    while not entries[-1].word:
        entries.pop()
    days, undated, _ = by_day(entries if dating.kinds != {"numbers"} else (), str(path), alphabet)
    if len(dating.kinds) > 1 or (days and undated):
        raise InputError(f"{path}: only some of its words have a date or a number; give each one")
    if days:
        return dict(sorted(days.items()))
    if not start:
        raise InputError(
            f"{path} has no dates; give --start the day of its first word, as in --start 2022-01-01"
        )
    words = [entry.word for entry in entries]
    if dating.kinds:
        words = _by_number([(e.date.toordinal() - 1, e.word) for e in entries if e.date], path)
    if most and most < len(words):
        note(f"{path}: took the first {most:,} of its {len(words):,} days, as --days asks")
    return dict(zip(days_from(start, len(words[:most])), words, strict=False))


def _by_number(numbered: Sequence[tuple[int, str]], path: Path) -> list[str]:
    """The words from the lowest number to the highest, with "" for a number that is missing."""
    words: dict[int, str] = {}
    for number, word in numbered:
        if words.setdefault(number, word) != word:
            raise InputError(f"{path}: the number {number} has two words; keep one for each day")
    return [words.get(number, "") for number in range(min(words), max(words) + 1)]


class _Dating:
    """Reads each row's date strictly. A puzzle's number N stands as the Nth day after date.min."""

    def __init__(self, path: Path) -> None:
        self.path = path
        self.kinds: set[str] = set()  # "dates" or "numbers", as found in the file's tables

    def readers(self, table: Table, columns: Sequence[Column]) -> list[DateReader]:
        others = [column for column in table.columns if column not in columns and column.cells]
        if dated := dated_columns(table):
            self.kinds.add("dates")
            return [self._strict(read, dated[0]) for read in date_readers(table, columns)]
        if unread := next(filter(holds_dates, others), None):
            return [self._strict(lambda _: None, unread)] * len(columns)
        if numbered := [column for column in others if _holds_numbers(column, self.path)]:
            self.kinds.add("numbers")
            if len(numbered) != len(columns):  # unless tables stand side by side
                numbered = numbered[:1] * len(columns)
            return [*map(self._numbers, numbered)]
        return [lambda _: None] * len(columns)

    def _strict(self, read: DateReader, column: Column) -> DateReader:
        def date_of(row: TableRow) -> date:
            if day := read(row):
                return day
            raise InputError(
                f"{self.path}, line {row.line}: no date can be read for sure from "
                f"{quote(row.cell(column.index))}; write each date in full, as in 2027-01-07"
            )

        return date_of

    def _numbers(self, column: Column) -> DateReader:
        def date_of(row: TableRow) -> date:
            if (number := _number_in(row.cell(column.index))) is None:
                raise InputError(
                    f"{self.path}, line {row.line}: {quote(row.cell(column.index))} is not a "
                    "puzzle's number; give each word its number"
                )
            return date.min + timedelta(number)

        return date_of


def _number_in(cell: str) -> int | None:
    """
    >>> _number_in("Puzzle #1,204"), _number_in("0.5")
    (1204, None)
    """
    found = _NUMBER.fullmatch(cell)
    return int(re.sub(r"\D", "", found[1])) if found else None


def holds_dates(column: Column) -> bool:
    is_like = 2 * sum(bool(_DATE_LIKE.search(cell)) for cell in column.cells) > len(column.cells)
    return is_like or bool(_DATE_HEADING.fullmatch(heading(column.title)))


def _holds_numbers(column: Column, path: Path) -> bool:
    """Whether a column numbers the puzzles, unlike one of scores or counts.

    Its heading says so, or else its numbers mostly differ, and rise or leave few gaps.
    """
    if column.is_numeric and column.title and _NUMBER_HEADING.fullmatch(heading(column.title)):
        return True
    numbers = [number for number in map(_number_in, column.cells) if number is not None]
    if 2 * len(numbers) <= len(column.cells) or 4 * len(set(numbers)) < 3 * len(numbers):
        return False
    is_dense, rises = max(numbers) - min(numbers) < 2 * len(numbers), numbers == sorted(numbers)
    if heading(column.title) in ("", "id", "index"):
        return is_dense or rises
    if len(numbers) > 2 and numbers == [*range(numbers[0], numbers[0] - len(numbers), -1)]:
        raise InputError(
            f"{path}: column {column} counts down; if it numbers the puzzles, give it the heading "
            "'puzzle', and otherwise delete it"
        )
    return is_dense and rises
