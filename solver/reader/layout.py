"""What a file's rows are: titles, a header, and columns of some kind.

The readers of word files and of corpora both ask here. Each answer rests on the whole file, or on
stretches from all through a long one, and never on the first row alone.
"""

import re
from collections import Counter
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from pathlib import Path
from typing import IO, AnyStr

from solver.reader.errors import InputError, quote
from solver.reader.table import MAX_TITLE_ROWS, TableRow, heading, is_wordlike
from solver.reader.textfile import Notify

# Headings of the column of words, the surest first.
WORD_HEADINGS = (
    *("word", "words", "answer", "answers", "solution", "solutions", "guesses", "ngram", "token"),
    *("wort", "wörter", "palabra", "palabras", "mot", "mots", "lemma", "term", "guess"),
    *("spelling", "lösung", "solución", "targets", "target", "entries", "entry", "item"),
)
COUNT_HEADINGS = (
    *("count", "counts", "match_count", "word_count", "freqcount", "freq_count", "frequency"),
    *("freq", "occurrences", "total", "n", "anzahl", "häufigkeit", "frecuencia", "fréquence"),
)
_HEADINGS = {
    *(*WORD_HEADINGS, *COUNT_HEADINGS, "date", "datum", "fecha", "day", "year", "id", "index"),
    *("number", "puzzle", "game", "rank", "score", "zipf", "value", "level", "note", "definition"),
}
# A first line such as GUESS is far more often an entry than a header.
_SELDOM_HEADINGS = ("guess", "entry", "target", "item")
_STRETCHES, _STRETCH = 32, 4096
_DIGIT = re.compile(r"[0-9]")
_NO_NAME = re.compile(r"\b[0-9]|^(-|\?|#.+|n/?a)$", re.IGNORECASE)  # a number, or a missing one

Playable = Callable[[str], bool]


@dataclass(frozen=True, eq=False)
class Column:
    index: int
    title: str  # its cell in the header
    cells: list[str]  # those that are filled
    is_playable: Playable

    @cached_property
    def words(self) -> int:
        return sum(map(is_wordlike, self.cells))

    @cached_property
    def playable(self) -> int:
        return sum(map(self.is_playable, self.cells))

    @cached_property
    def is_numeric(self) -> bool:
        """Whether it holds numbers or dates."""
        return 2 * sum(map(bool, map(_DIGIT.search, self.cells))) > len(self.cells)

    def __str__(self) -> str:
        shown = quote(self.title) if self.title else ", ".join([*map(quote, self.cells[:2]), "…"])
        return f"{self.index + 1} ({shown})"


@dataclass(frozen=True, eq=False)
class Table:
    rows: Sequence[TableRow]
    is_playable: Playable
    header: TableRow | None = None
    titles: Sequence[TableRow] = field(default=())
    name: str = ""  # its key or its variable, in a file that may hold several

    @cached_property
    def columns(self) -> list[Column]:
        cells: list[list[str]] = [[] for _ in (self.header.cells if self.header else ())]
        for row in self.rows:
            cells += ([] for _ in range(len(row.cells) - len(cells)))
            for column, cell in zip(cells, row.cells, strict=False):
                if cell:
                    column.append(cell)
        return [
            Column(index, self.header.cell(index) if self.header else "", found, self.is_playable)
            for index, found in enumerate(cells)
        ]

    @property
    def top(self) -> int:
        """The last line above the rows."""
        return self.header.line if self.header else self.titles[-1].line if self.titles else 0

    def column(self, choice: str, path: Path) -> Column:
        """The column that a user chose, by its heading or its number."""
        for column in self.columns:
            if choice.isdecimal() and choice == str(column.index + 1):
                return column
            if not choice.isdecimal() and column.title and heading(column.title) == heading(choice):
                return column
        raise InputError(
            f"{path}: it has no column {quote(choice)}; choose out of {listed(self.columns)}"
        )


def listed(things: Sequence[object], most: int = 6) -> str:
    """
    >>> listed("abc"), listed("abc", 2)
    ('a, b and c', 'a, b and 1 more')
    """
    *first, last = [
        *map(str, things[:most]),
        *[f"{len(things) - most:,} more"] * (len(things) > most),
    ] or ["none"]
    return f"{', '.join(first)} and {last}" if first else last


def spread(file: IO[AnyStr], size: int) -> list[AnyStr]:
    """All the lines of a short file. Of a long one, the first, the last and stretches between."""
    if size <= _STRETCHES * _STRETCH:
        return file.readlines()
    lines = [file.readline() for _ in range(5 * MAX_TITLE_ROWS)]
    for stretch in range(_STRETCHES):
        start = stretch * (size - _STRETCH) // (_STRETCHES - 1)
        if start > file.tell():
            file.seek(start)
            file.readline()  # the rest of a line
        lines += file.readlines(_STRETCH)
    return [line for line in lines if line]


def laid_out(
    rows: Sequence[TableRow],
    playable: Playable,
    path: Path,
    notify: Notify,
    *,
    spaced: bool = False,
) -> Table:
    """Tell the titles and the header from the rest. `spaced` rows were split at every space."""
    widths = Counter(len(row.filled) for row in rows)
    width = max(widths, key=lambda width: (widths[width], width), default=1)
    top = _sure_header(rows, playable, width, spaced=spaced)
    has_header = top is not None
    if top is None:
        top = 0
        while top < min(MAX_TITLE_ROWS, len(rows) - 1) and _is_title(
            rows[top], Table(rows[top + 1 :], playable), width, spaced=spaced
        ):
            top += 1
    for row in rows[:top]:
        notify(f"{path}, line {row.line}: took {quote(' '.join(row.filled))} for a title")
    if rows and not has_header:
        has_header = _is_header(rows[top], Table(rows[top + 1 :], playable), path, notify)
    return Table(rows[top + has_header :], playable, rows[top] if has_header else None, rows[:top])


def _sure_header(
    rows: Sequence[TableRow], playable: Playable, width: int, *, spaced: bool
) -> int | None:
    """Where a row stands that has a known heading which cannot be one of the words."""
    for index, row in enumerate(rows[: MAX_TITLE_ROWS + 1]):
        cells = row.filled
        known = [cell for cell in cells if heading(cell) in _HEADINGS]
        named = any(heading(cell) in WORD_HEADINGS and not playable(cell) for cell in known)
        if spaced:  # a title may well have the word "word" in it
            named = named and len(cells) == width and _has_digits(rows[index + 1 : index + 3])
        all_known = len(known) == len(cells) > 1 and not all(map(playable, cells))
        has_number = any(cell.lstrip("+-")[:1].isdigit() for cell in cells)
        if any(_share_a_label(row, below) for below in rows[index + 1 : index + 2]):
            return None
        # A lone heading over a wider table is that table's title.
        if (named or all_known) and not has_number and (len(cells) > 1 or width == 1):
            return index
        is_data = any(map(playable, cells)) or (has_number and any(map(is_wordlike, cells)))
        if is_data and len(cells) >= width and not known and not (spaced and len(cells) > width):
            return None
        if is_data and has_number and len(cells) == width:
            return None
    return None


def _share_a_label(row: TableRow, below: TableRow) -> bool:
    """As `Answer: crane` and `Answer: slate` do, of which the first is no header."""
    return (
        bool(row.cells[0])
        and row.cells[0] == below.cells[0]
        and 1 < len(row.filled) == len(below.filled)
        and row.cells != below.cells
    )


def _has_digits(rows: Iterable[TableRow]) -> bool:
    return any(_DIGIT.search(cell) for row in rows for cell in row.cells)


def _is_title(row: TableRow, below: Table, width: int, *, spaced: bool) -> bool:
    cells, playable = row.filled, below.is_playable
    if not spaced:
        is_prose = any(re.search(r"\s|:$", cell) for cell in cells) or row.is_remark
        return is_prose and not any(map(playable, cells)) and not _names_numbers(row, below)
    if all(map(playable, cells)):
        return False
    names_words = any(heading(cell) in WORD_HEADINGS for cell in cells)
    if not (numeric := [c for c in below.columns if c.is_numeric and c.index < width]):
        return row.is_remark or any(heading(c) in WORD_HEADINGS and not playable(c) for c in cells)
    if all(_DIGIT.search(row.cell(column.index)) for column in numeric):
        return len(cells) != width and not any(map(playable, cells[:width]))
    has_word = any(c.playable and playable(row.cell(c.index)) for c in below.columns)
    if _has_digits([row]):
        return names_words or not has_word
    return len(cells) != width


def _names_numbers(row: TableRow, below: Table) -> bool:
    """Whether the row has a name above every column of numbers or dates."""
    above = [row.cell(column.index) for column in below.columns if column.is_numeric]
    if len(row.cells) < 2 or not above:
        return False
    if not any(above):  # pandas leaves the heading of its index empty
        return not row.cells[0] and len(row.filled) == len(row.cells) - 1
    return len(row.filled) > 1 and not any(map(_NO_NAME.search, row.cells))


def _is_header(row: TableRow, below: Table, path: Path, notify: Notify) -> bool:
    """Whether a first row that could be data is a header. A doubt gets a note either way."""
    cells, playable = row.filled, below.is_playable
    known = [cell for cell in cells if heading(cell) in _HEADINGS]
    heads_words = any(heading(cell) in WORD_HEADINGS for cell in cells)
    stands_out = all(_stands_out(row.cell(c.index), c) for c in below.columns if c.words) and any(
        column.words for column in below.columns
    )
    if _names_numbers(row, below):
        above_words = [row.cell(c.index) for c in below.columns if c.words and not c.is_numeric]
        if len(known) > 1 and not all(map(playable, cells)):
            return True
        is_header = bool(known) or stands_out or not any(map(playable, above_words))
    elif _has_digits([row]) and not heads_words:
        return False
    elif len(cells) == 1:
        if not heads_words:
            return False
        in_table = path.name.lower().removesuffix(".gz").endswith((".csv", ".tsv"))
        is_usual = in_table and heading(cells[0]) not in _SELDOM_HEADINGS
        is_header = not playable(cells[0]) or stands_out or is_usual
    elif not below.rows or any(cell[0].isdigit() for cell in cells):
        return False
    elif heads_words:
        is_header = stands_out or _differs(row, below)
    elif not (is_header := stands_out or _names_only_words(row, below)):
        return False
    shown = quote(", ".join(cells))
    if is_header and (any(map(playable, cells)) or not known):
        notify(
            f"{path}, line {row.line}: took {shown} for a header; "
            "if it is data, put a header with 'word' above it"
        )
    elif not is_header and (known[:1] == cells[:1] or not heads_words):
        what = "a word" if len(cells) == 1 else "data"
        notify(f"{path}, line {row.line}: took {shown} for {what}; if it is a header, remove it")
    return is_header


def _names_only_words(row: TableRow, below: Table) -> bool:
    """Whether nothing in the row could be played, and everything below it could."""
    all_below = all(column.playable == len(column.cells) for column in below.columns)
    return all_below and not any(map(below.is_playable, row.cells))


def _stands_out(cell: str, column: Column) -> bool:
    """Whether a cell has another letter case than all those below it."""
    lettered = [text for text in column.cells if is_wordlike(text)]
    styles = (str.islower, str.isupper)
    return bool(cell) and any(all(map(style, lettered)) and not style(cell) for style in styles)


def _differs(row: TableRow, below: Table) -> bool:
    """Whether the cells beside a heading are unlike those below them, and not more of the same."""
    beside = [
        (row.cell(column.index), column)
        for column in below.columns
        if column.cells and heading(row.cell(column.index)) not in WORD_HEADINGS
    ]
    if any(cell in column.cells or heading(cell) in ("true", "false") for cell, column in beside):
        return False
    is_grid = len(beside) > 1 and all(c.playable == len(set(c.cells)) for _, c in beside[:-1])
    return not is_grid and any(
        heading(cell) in _HEADINGS
        or len(set(column.cells)) < len(column.cells)
        or not column.playable
        for cell, column in beside
    )
