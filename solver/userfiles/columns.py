"""A table whose layout is known, and what each of its columns holds."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path

from solver.base.errors import InputError, listed, quote
from solver.userfiles.table import TableRow, has_digit, heading, is_wordlike

Playable = Callable[[str], bool]


@dataclass(frozen=True, eq=False)
class Column:
    index: int
    title: str  # its cell in the header
    cells: list[str]  # without the empty ones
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
        return 2 * sum(map(has_digit, self.cells)) > len(self.cells)

    def __str__(self) -> str:
        shown = quote(self.title) if self.title else ", ".join([*map(quote, self.cells[:2]), "…"])
        return f"{self.index + 1} ({shown})"


@dataclass(frozen=True, eq=False)
class Table:
    rows: Sequence[TableRow]
    is_playable: Playable
    header: TableRow | None = None
    titles: Sequence[TableRow] = ()
    name: str = ""  # its JSON key or variable name, in a file that may hold several tables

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
    def rows_above(self) -> list[TableRow]:
        """The title rows and the header, unless that is made of JSON keys and so has no line."""
        return [*self.titles, self.header] if self.header and self.header.line else [*self.titles]

    @property
    def top(self) -> int:
        """The number of the last title or header line, or 0 if there is none."""
        return max((row.line for row in self.rows_above), default=0)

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
