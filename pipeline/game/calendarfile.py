"""A game's calendar as a file: a table of `date,word` that its owner may edit in a spreadsheet.

A rewrite must lose nothing, so this reads strictly, unlike the readers of word files. It keeps the
file's encoding and line ends, and the exact text of each row that needs no change.
"""

import csv
import io
from collections.abc import Collection, Iterator, Mapping
from datetime import date, timedelta
from pathlib import Path
from typing import NamedTuple

from pipeline.common.files import rewrite
from solver.base.alphabet import Alphabet, letters_said
from solver.base.errors import InputError, quote
from solver.base.text import check_lines, encoding_of, read_bytes
from solver.format.days import Days
from solver.userfiles.dates import date_in, is_only_date, order_of
from solver.userfiles.table import BLANKS, MAX_TITLE_ROWS, heading

MAX_DAYS = 36_525  # a hundred years
# Somewhere it is tomorrow already, and a player's browser may hold the day after.
FIXED_AHEAD = 2

_AROUND = BLANKS + "\"'"


class _Row(NamedTuple):
    line: int
    text: str  # as it stands in the file, with its line end
    cells: list[str]


def is_fixed(day: date, today: date) -> bool:
    """Whether players may have seen this day, so that its word must not change."""
    return (day - today).days <= FIXED_AHEAD


def days_from(first: date, count: int) -> list[date]:
    if count > MAX_DAYS or count > (date.max - first).days:
        raise InputError(
            f"a calendar of {count:,} days from {first} is over the limit of a hundred years; "
            "check its first and last dates"
        )
    return [first + timedelta(days) for days in range(count)]


def span_of(days: Collection[date]) -> list[date]:
    """Every day from the first of these to the last."""
    return days_from(min(days), (max(days) - min(days)).days + 1) if days else []


class CalendarFile:
    """A file that does not exist is an empty calendar."""

    def __init__(self, path: Path, alphabet: Alphabet, *lengths: int) -> None:
        self.path, self._alphabet = path, alphabet
        content = read_bytes(path) if path.exists() else b""
        self._encoding = encoding_of(content, alphabet)
        try:  # a byte that this encoding lacks is written back as it was
            text = content.decode(self._encoding, "surrogateescape")
        except UnicodeDecodeError:
            raise InputError(f"{path}: the text is damaged; save it again as CSV") from None
        check_lines(text.replace("\r", "\n"), path)
        lines = io.StringIO(text if text.strip(BLANKS) else "date,word\n", newline="").readlines()
        self._end = lines[0][len(lines[0].rstrip("\r\n")) :] or "\n"
        if not lines[-1].endswith(("\r", "\n")):
            lines[-1] += self._end
        above, self._separator = self._find_header(lines)
        header, *rows = self._records(lines, above)
        self._top, self._width = "".join(lines[:above]) + header.text, len(header.cells)
        self._date, self._word = map([*map(heading, header.cells)].index, ("date", "word"))
        self._rows: dict[date, _Row] = {}
        # The owner's remarks, by the day above them. Those under the header have date.min.
        self._remarks = {date.min: ""}
        self.days: Days = {}  # in order; a row whose word was deleted has ""
        self._read(rows, lengths)

    def gaps(self) -> list[date]:
        """The days between the first and the last that have no word."""
        return [day for day in span_of(self.days) if not self.days.get(day)]

    def written(self, day: date) -> str | None:
        """A day's word as its owner typed it, if that has accents, as `bujão` has."""
        typed = self._alphabet.tidied(self._cell(self._rows[day], self._word))
        return None if typed == self.days[day] else typed

    def spellings(self) -> dict[str, str]:
        return {word: typed for day, word in self.days.items() if (typed := self.written(day))}

    def save(self, days: Mapping[date, str], spellings: Mapping[date, str] | None = None) -> None:
        """Write these days in order, with the owner's title, columns, remarks and separator.

        `spellings` has the words of new days as their maker typed them elsewhere.
        """
        text = io.StringIO(newline="")
        writer = csv.writer(text, delimiter=self._separator, lineterminator=self._end)
        text.write(self._top + self._remarks[date.min])
        for day, word in sorted(days.items()):
            row = self._rows.get(day, _Row(0, "", [""] * self._width))
            cells = [*row.cells]
            cells[self._date] = str(day)
            typed = (spellings or {}).get(day) or self._cell(row, self._word)
            cells[self._word] = (
                self._alphabet.tidied(typed) if self._alphabet.fold(typed) == word else word
            )
            if cells == row.cells:
                text.write(row.text)
            else:
                writer.writerow(cells)
            text.write(self._remarks.get(day, ""))
        try:
            rewrite(self.path, text.getvalue().encode(self._encoding, "surrogateescape"))
        except UnicodeEncodeError:
            raise InputError(
                f"{self.path}: its encoding lacks a letter of the new words; save it as UTF-8"
            ) from None

    def _find_header(self, lines: list[str]) -> tuple[int, str]:
        """The number of lines above the header, and the separator."""
        for above, line in enumerate(lines[: MAX_TITLE_ROWS + 1]):
            for separator in ",;\t|":
                cells = next(csv.reader([line], delimiter=separator), [])
                if {"date", "word"} <= {*map(heading, cells)}:
                    return above, separator
        raise InputError(
            f"{self.path} is not a calendar, which is a CSV file with the columns date and word; "
            "head its columns so, or copy its words to a new calendar with `calendar --from`"
        )

    def _records(self, lines: list[str], above: int) -> Iterator[_Row]:
        """The header, and the rows below it. A quoted cell may span several lines."""
        reader = csv.reader(lines[above:], delimiter=self._separator, strict=True)
        start, width = above, 0
        try:
            for number, cells in enumerate(reader):
                if number > 2 * MAX_DAYS:
                    raise InputError(f"{self.path}: over the limit of {MAX_DAYS:,} days; trim it")
                end, width = above + reader.line_num, width or len(cells)
                yield _Row(
                    start + 1, "".join(lines[start:end]), cells + [""] * (width - len(cells))
                )
                start = end
        except csv.Error:
            raise InputError(
                f"{self.path}, line {start + 1}: a quotation mark is misplaced or never closed; "
                "correct it, or save the file again from a spreadsheet"
            ) from None

    def _read(self, rows: list[_Row], lengths: Collection[int]) -> None:
        dates = [self._cell(row, self._date) for row in rows]
        order, last = order_of(filter(is_only_date, dates)), date.min
        for row, when in zip(rows, dates, strict=True):
            place, typed = f"{self.path}, line {row.line}", self._cell(row, self._word)
            day = date_in(when, order) if is_only_date(when) else None
            word = self._alphabet.fold(typed)
            signs = (bool(word), when[:1].isdigit())  # of a day, whose number may start with #
            is_remark = not (all(signs) if self._cell(row, 0).startswith("#") else any(signs))
            if is_remark and not is_only_date(when):
                self._remarks[last] += row.text
                continue
            if not day:
                raise InputError(
                    f"{place}: {quote(when)} is not a date, or its day and month could be "
                    "swapped; write it as in 2027-01-07, with any remark in a column of its own"
                )
            if word and self._alphabet.fault(word):
                raise InputError(
                    f"{place}: {quote(typed)} has a character outside the alphabet; correct it, "
                    "or give the game's --language"
                )
            if word and len(word) not in lengths:
                raise InputError(
                    f"{place}: {quote(typed)} is played as {self._alphabet.upper(word)}, which "
                    f"does not have {letters_said(lengths)}; correct it, or give "
                    "--length for each length that the game has"
                )
            if day in self.days:
                raise InputError(f"{place}: {day} has an earlier row too; keep one for each day")
            self.days[day], self._rows[day], self._remarks[day], last = word, row, "", day
        self.days = dict(sorted(self.days.items()))
        span_of(self.days)  # refuses a mistyped year

    @staticmethod
    def _cell(row: _Row, column: int) -> str:
        return row.cells[column].strip(_AROUND)
