"""A game's calendar as a file: a table of `date,word` that its owner may edit in a spreadsheet.

A rewrite must lose nothing, so this keeps every cell, unlike the readers of word files.
"""

import codecs
import csv
import io
from collections.abc import Collection, Iterator, Mapping
from datetime import date, timedelta
from pathlib import Path

from pipeline.common.console import note
from pipeline.common.files import rewrite
from solver.base.alphabet import Alphabet
from solver.base.errors import InputError, quote
from solver.base.text import check_lines, read_text
from solver.format.days import Days
from solver.userfiles.dates import date_in, order_of
from solver.userfiles.table import BLANKS, MAX_TITLE_ROWS, heading

MAX_DAYS = 36_525  # a hundred years

Row = list[str]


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
    def __init__(self, path: Path, alphabet: Alphabet, length: int, *, new: bool = False) -> None:
        """With `new`, a file that does not exist is an empty calendar."""
        self.path = path
        text = "" if new and not path.exists() else read_text(path, note, alphabet)
        check_lines(text, path)
        self._top, self._separator, self._header = self._find_header(text)
        self._date, self._word = map([*map(heading, self._header)].index, ("date", "word"))
        # Each day's row, followed by the owner's remarks below it. Those under the header have
        # the earliest date there is.
        self._rows: dict[date, list[Row]] = {date.min: []}
        self.days: Days = {}  # in order; a row whose word was deleted has ""
        self._read(text.removeprefix(self._top), alphabet, length)

    def gaps(self) -> list[date]:
        """The days between the first and the last that have no word."""
        return [day for day in span_of(self.days) if not self.days.get(day)]

    def save(self, days: Mapping[date, str]) -> None:
        """Write these days in order, with the owner's columns, remarks and separator."""
        rows = [self._header, *self._rows[date.min]]
        for day, word in sorted(days.items()):
            row, *remarks = self._rows.get(day, [[""] * len(self._header)])
            row[self._date], row[self._word] = str(day), word
            rows += [row, *remarks]
        table = io.StringIO()
        csv.writer(table, delimiter=self._separator, lineterminator="\n").writerows(rows)
        # Without its BOM, Excel would misread the owner's accents.
        has_bom = self.path.exists() and self.path.read_bytes().startswith(codecs.BOM_UTF8)
        rewrite(
            self.path, (self._top + table.getvalue()).encode("utf-8-sig" if has_bom else "utf-8")
        )

    def _find_header(self, text: str) -> tuple[str, str, Row]:
        """The text above the header, the separator, and the header's cells."""
        if not text.strip(BLANKS):
            return "", ",", ["date", "word"]
        lines = text.split("\n", MAX_TITLE_ROWS + 1)[: MAX_TITLE_ROWS + 1]
        for number in range(len(lines)):
            top = "".join(f"{line}\n" for line in lines[:number])
            for separator in ",;\t|":
                cells = next(csv.reader([lines[number]], delimiter=separator), [])
                if {"date", "word"} <= {*map(heading, cells)}:
                    return (
                        top,
                        separator,
                        next(csv.reader(io.StringIO(text[len(top) :]), delimiter=separator)),
                    )
        raise InputError(
            f"{self.path} is not a calendar, as it has no header with the columns date and word; "
            "head its columns so, or copy just its dates and words with `calendar --from`"
        )

    def _records(self, text: str) -> Iterator[tuple[int, Row]]:
        """The rows that hold something, below the header, each with its first line."""
        reader = csv.reader(io.StringIO(text), delimiter=self._separator, strict=True)
        line = above = self._top.count("\n")
        try:
            for number, cells in enumerate(reader):
                if number > 2 * MAX_DAYS:
                    raise InputError(f"{self.path}: over the limit of {MAX_DAYS:,} days; trim it")
                if number and any(cell.strip(BLANKS) for cell in cells):
                    yield line + 1, cells + [""] * (len(self._header) - len(cells))
                line = above + reader.line_num
        except csv.Error:
            raise InputError(
                f"{self.path}, line {line + 1}: a quotation mark is misplaced or never closed; "
                "correct it, or save the file again from a spreadsheet"
            ) from None

    def _read(self, text: str, alphabet: Alphabet, length: int) -> None:
        records = [*self._records(text)]
        order, last = order_of(row[self._date] for _, row in records), date.min
        for line, row in records:
            place = f"{self.path}, line {line}"
            when, typed = (row[column].strip(BLANKS + "\"'") for column in (self._date, self._word))
            day, word = date_in(when, order), alphabet.fold(typed)
            if (row[0].startswith("#") and not day) or not (word or when[:1].isdigit() or day):
                self._rows[last].append(row)
                continue
            if not day:
                raise InputError(
                    f"{place}: {quote(when)} is not a date, or its day and month could be "
                    "swapped; write it as in 2027-01-07"
                )
            if word and (fault := alphabet.fault(word, length)):
                raise InputError(f"{place}: {quote(typed)} {fault}; correct it, or check --lists")
            if day in self.days:
                raise InputError(f"{place}: {day} has an earlier row too; keep one for each day")
            self.days[day], self._rows[day], last = word, [row], day
        self.days = dict(sorted(self.days.items()))
        span_of(self.days)  # refuses a mistyped year
