"""The one reader of users' word files: a list, a table, JSON or source code."""

import re
from collections.abc import Container, Iterable, Iterator, Sequence
from dataclasses import dataclass, field
from datetime import date
from functools import lru_cache
from pathlib import Path
from typing import NamedTuple

from solver.base.alphabet import Alphabet, Lengths, each_of, letters_said
from solver.base.errors import InputError, listed, plural, quote
from solver.base.text import Notify
from solver.userfiles import literals, nested, wordcolumns
from solver.userfiles.choice import example
from solver.userfiles.columns import Column, Playable, Table
from solver.userfiles.documents import texts_in
from solver.userfiles.skipped import EXAMPLES, Skipped
from solver.userfiles.table import LETTERS, Refuse, TableRow
from solver.userfiles.wordtext import text_table

# A line as a list or a table starts it, and as code seldom does.
_LISTED = re.compile(r"(?m)^ *+([^\W\d_]++) *+(?:$|[,;\t]|[-:] +[^\W\d_])")


class Entry(NamedTuple):
    word: str
    date: date | None
    line: int  # in JSON and code, its place in its list, unless the reader `reports`


def read_words(
    path: Path,
    alphabet: Alphabet,
    length: int | None,
    notify: Notify,
    *,
    refuse: Refuse = "none",
    limit: int | None = None,
    choices: Sequence[str] = (),
) -> list[str]:
    """The file's distinct words, folded, in the file's order. With no `length`, any will do."""
    reader = WordFile(path, alphabet, length, notify, refuse, limit, choices)
    return [*dict.fromkeys(entry.word for entry in reader.entries())]


@dataclass
class WordFile:
    """A reader for one file of words. Call `entries` once to read it."""

    path: Path
    alphabet: Alphabet
    length: Lengths
    notify: Notify
    refuse: Refuse = "none"
    limit: int | None = None  # of distinct words
    choices: Sequence[str] = ()  # columns or lists, by name or number
    is_history: bool = False  # if so, a column that may hold a player's guesses is refused
    dating: wordcolumns.Dating = wordcolumns.date_readers
    # If true, each entry stays as typed, and a skipped one becomes "" so that no other moves up.
    verbatim: bool = False
    # If true, an entry that cannot be played is kept too, as typed, and each has its true line.
    reports: bool = False

    texts: list[str] = field(default_factory=list, init=False)  # what `entries` has read
    _skipped: Skipped = field(default_factory=Skipped, init=False)
    # The playable words in other columns, each with its place and the choice that would read it.
    _elsewhere: dict[str, tuple[str, str]] = field(default_factory=dict, init=False)

    def entries(self) -> list[Entry]:
        """Every word with its date, if it has one. A word that is repeated is there each time."""
        playable, entries = lru_cache(2**16)(self._is_playable), list[Entry]()
        found = texts_in(self.path, self.notify, self.alphabet, self.choices, self.length)
        self.texts, choices = found
        for text in self.texts:
            self._check_size(text)
            if tables := self._tables(text, playable):
                entries += self._in_tables(tables, text)
            else:
                table, rows = text_table(text, playable, self.path, self.notify)
                entries += self._in_rows(table, rows, choices, "line ")
        words = {self.alphabet.fold(entry.word) for entry in entries if entry.word}
        self._check_count(words)
        self._skipped.report(self.path, self.notify)
        self._report_elsewhere(words | {"wordle"})
        if not words:
            raise InputError(
                f"{self.path}: it holds no word of {letters_said(self.length)} out of "
                f"{self.alphabet.letters}; check the file, the length and the language"
            )
        return entries

    def _tables(self, text: str, playable: Playable) -> list[Table]:
        """The tables of JSON or code. A list with a line that only looks like code has none."""
        if literals.is_data(text):
            return [*nested.tables_in(literals.value_in(text, self.path), playable)]
        if not literals.is_code(text):
            return []
        bare = set(filter(playable, _LISTED.findall(text)))
        try:
            tables = [*nested.tables_in(literals.value_in(text, self.path), playable)]
        except InputError:
            if len(bare) > 1:
                return []
            raise
        cells = (cell for table in tables for row in table.rows for cell in row.cells)
        quoted = set(filter(playable, cells))
        return tables if len(quoted) > len(bare - quoted) else []

    def _is_playable(self, cell: str) -> bool:
        return self.alphabet.plays(cell, self.length)

    def _check_size(self, text: str) -> None:
        """Refuse a file that is far over the limit before any work on its layout."""
        length = min(each_of(self.length), default=0)
        if self.limit and length and len(text) > 2 * self.limit * (length + 1):
            seen = set()
            for found in re.finditer(rf"\b[^\W\d_]{{{length}}}\b", text):
                seen.add(found[0])
                if len(seen) > 2 * self.limit:
                    self._check_count(seen)

    def _check_count(self, words: set[str]) -> None:
        if self.limit is not None and len(words) > self.limit:
            raise InputError(f"{self.path}: over the limit of {self.limit:,} words; trim the list")

    def _in_tables(self, tables: Sequence[Table], text: str) -> Iterator[Entry]:
        places = literals.Places(text) if self.reports else None
        chosen, choices = nested.chosen_tables(tables, self.choices, self.path)
        taken = set(chosen)
        if not self.choices and chosen[1:] and chosen[0].name.rpartition(".")[2] == "1":
            one = example(self.path, chosen[0].name)
            self.notify(
                f"{self.path}: took words from {len(chosen):,} lists; for one alone, write {one}"
            )
        for table in tables:
            unit = f"{table.name}, item " if table.name else "item "
            if table in taken:
                for row in table.rows_above:
                    if any(map(self._is_playable, row.cells)):
                        shown = quote(", ".join(row.filled))
                        self.notify(f"{self.path}, {unit}{row.line}: took {shown} for a heading")
                entries = self._in_rows(table, table.rows, choices, unit)
                if places:
                    lines = places.lines_of([entry.word for entry in entries], table.name)
                    entries = [e._replace(line=n) for e, n in zip(entries, lines, strict=True)]
                yield from entries
            else:
                for row in table.rows:
                    self._note_elsewhere(row, (), unit, table.name)

    def _in_rows(
        self, table: Table, rows: Iterable[TableRow], choices: Sequence[str], unit: str
    ) -> list[Entry]:
        columns = wordcolumns.word_columns(table, choices, self.path, self.notify)
        if self.is_history and not choices:
            wordcolumns.require_answers(table, columns, self.path)
        is_bare = not table.header and not any(column.is_numeric for column in table.columns)
        if is_bare and len(columns) > 1:
            passed = {c.index for c in table.columns if c.cells} - {c.index for c in columns}
            return [*self._across(rows, passed, unit)]
        return self._down(table, rows, columns, unit)

    def _across(self, rows: Iterable[TableRow], passed: set[int], unit: str) -> Iterator[Entry]:
        """Words that stand several to a line, in all but the `passed` columns."""
        for row in rows:
            taken = [n for n, cell in enumerate(row.cells) if cell and n not in passed]
            self._note_elsewhere(row, set(taken), unit)
            for index in taken:
                if (word := self._word(row.cells[index], f"{unit}{row.line}")) is not None:
                    yield Entry(word, None, row.line)

    def _down(
        self, table: Table, rows: Iterable[TableRow], columns: Sequence[Column], unit: str
    ) -> list[Entry]:
        """Read one column after another, since several columns are tables set side by side."""
        dates, taken = self.dating(table, columns), {column.index for column in columns}
        header = table.header.cells if table.header and table.header.line else []
        found: list[list[Entry]] = [[] for _ in columns]
        for row in rows:
            place = f"{unit}{row.line}"
            if len(row.cells) > 1:
                if row.cells == header:  # the next of several stacked tables
                    continue
                self._note_elsewhere(row, taken, unit, inside=not table.header)
            if self._is_remark(row, table, columns):
                remark = quote(" ".join(row.filled))
                self.notify(f"{self.path}, {place}: took {remark} for a remark")
                continue
            for column, date_in, entries in zip(columns, dates, found, strict=True):
                cell = row.cell(column.index)
                if (cell or len(columns) == 1) and (word := self._word(cell, place)) is not None:
                    entries.append(Entry(word, date_in(row), row.line))
        return [entry for entries in found for entry in entries]

    def _is_remark(self, row: TableRow, table: Table, columns: Sequence[Column]) -> bool:
        """Whether a row is a total, or prose with nothing in it that could be played."""
        if len(row.cells) > 1 and columns and wordcolumns.is_total(row, table, columns[0]):
            return True
        if len(table.columns) == len(columns) or not row.is_remark:
            return False
        return not any(map(self._is_playable, LETTERS.findall(row.filled[0])))

    def _word(self, cell: str, place: str) -> str | None:
        word = self.alphabet.fold(cell)
        if self.reports:
            return cell if word or not place.startswith("line") else None  # as [""] has
        fault = self.alphabet.fault(word, self.length) if word else "is missing"
        if fault is None:
            return cell if self.verbatim else word
        is_misspelt = len(word) in each_of(self.length) and word[0].isalnum() and not word.isdigit()
        if self.refuse == "all" or (self.refuse == "misspelt" and is_misspelt):
            other_fix = "check the language" if self.verbatim else "remove the row"
            named = f"the word {quote(cell)}".removesuffix(" ''")
            raise InputError(f"{self.path}, {place}: {named} {fault}; correct it or {other_fix}")
        self._skipped.add(fault, place, cell)
        return "" if self.verbatim else None

    def _note_elsewhere(
        self,
        row: TableRow,
        taken: Container[int],
        unit: str,
        name: str = "",
        *,
        inside: bool = False,
    ) -> None:
        """Record the row's playable words that are not in a `taken` column, to tell the user.

        With `inside`, a word within a longer cell counts too. That is for tables with no header.
        """
        for index, cell in enumerate(row.cells):
            if index not in taken and (inside or name or not cell.istitle()):  # not a person's name
                parts = LETTERS.findall(cell) if inside and not cell.startswith("<") else [cell]
                for part in filter(self._is_playable, parts):
                    choice = (name or str(index + 1)) if part == cell else ""
                    place = f"{unit}{row.line} {quote(part)}"
                    self._elsewhere.setdefault(self.alphabet.fold(part), (place, choice))

    def _report_elsewhere(self, words: set[str]) -> None:
        left = [place for word, place in self._elsewhere.items() if word not in words]
        if left and not (self.is_history or self.choices):
            shown = listed([place for place, _ in left], EXAMPLES)
            choice = next((choice for _, choice in left if choice), None)
            fix = "to be read, a word needs a cell of its own"
            if choice:
                fix = f"to read there, write {example(self.path, choice)}"
            count = plural(len(left), "playable word")
            self.notify(f"{self.path}: left out {count} in other places: {shown}; {fix}")
