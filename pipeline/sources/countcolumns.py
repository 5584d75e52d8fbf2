"""Which column of a corpus holds the counts, and whether they are counts at all."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import pairwise
from pathlib import Path
from typing import NamedTuple

from pipeline.common.console import note
from solver.base.errors import InputError, listed
from solver.userfiles.choice import example
from solver.userfiles.columns import Column, Table
from solver.userfiles.layout import COUNT_HEADINGS
from solver.userfiles.table import heading
from solver.userfiles.wordcolumns import named_columns

_NOT_COUNTS = {
    "ranks": re.compile(r"rank|^rang|(^|_)(id|index|no|nr|position)$"),
    "logarithms": re.compile(r"zipf|(^|_)(log|lg|ln)"),
    "years": re.compile(r"^(year|jahr|año|année)"),
    "lengths": re.compile(r"(^|_)(len|length|letters)$"),
}
_COUNT_HEADING = re.compile("count(?!r)|freq")
_NUMBER = re.compile(r"[-+]?\.?[0-9][0-9\s.,'’]*([eE][-+]?[0-9]+)?%?")
_YEAR_CELL = re.compile(r"[0-9]{4},[0-9]+,[0-9]+")  # Google Books 3: year, matches, volumes
_THOUSANDS = re.compile(r"[1-9][0-9]{0,2}([.,])[0-9]{3}(\1[0-9]{3})*")
_FRACTION = re.compile(r"[0-9\s.,'’]*([.,])0*[1-9][0-9]*%?|[0-9]+([.,])?[0-9]*[eE]-[0-9]+")
_YEARS = range(1400, 2101)
_SURELY_RANKS = 10  # rows of 1, 2, 3... that prove ranks. Fewer may be a tiny corpus's counts


class Frequencies(NamedTuple):
    """How to scale frequencies to counts in 10**12 words, the size of the shipped corpus."""

    scale: float  # 1e12 for shares of the text, 1e10 for per cent, 1e6 for per million
    decimal_mark: str


@dataclass(frozen=True)
class Columns:
    word: int
    count: int
    by_year: bool = False  # as in Google Books 3: a cell for each year, from column `count` on
    frequencies: Frequencies | None = None


def count_columns(table: Table, choices: Sequence[str], path: Path, width: int = 0) -> Columns:
    """The word and count columns: the user's `choices`, or a guess among the first `width`."""
    if len(choices) > 2:
        raise InputError(f"{path}: choose the counts alone, or the words and then the counts")
    columns = table.columns[: width or None]
    if len(choices) == 2:
        word = table.column(choices[0], path)
    else:
        # A corpus counts numerals too, so a column that is called `word` may hold little else.
        called = [column for column in columns if heading(column.title) == "word"]
        word = (called or named_columns(table) or [max(columns, key=lambda c: c.words)])[0]
    others = [column for column in columns if column is not word and column.cells]
    if not others:
        raise InputError(f"{path}: a corpus needs two columns, a word and its count")
    if not choices and _mostly(_YEAR_CELL, others[0].cells):
        return Columns(word.index, others[0].index, by_year=True)
    count = table.column(choices[-1], path) if choices else _count_column(word, others, path)
    if count is word:
        raise InputError(f"{path}: column {word} holds the words; choose the counts' column")
    return Columns(word.index, count.index, frequencies=_frequencies(count))


def _count_column(word: Column, others: Sequence[Column], path: Path) -> Column:
    for name in COUNT_HEADINGS:
        for column in others:
            if heading(column.title) == name:
                if len(column.cells) > 2 and _is_ranking(column):
                    note(f"{path}: took column {column} for counts, although they run like ranks")
                return column
    numeric = [column for column in others if _mostly(_NUMBER, column.cells, 0)] or others
    ruled_out = {column: _why_not_counts(column, word, numeric) for column in numeric}
    left = [column for column in numeric if not ruled_out[column]]
    if not left:
        causes = "; ".join(f"column {column} holds {why}" for column, why in ruled_out.items())
        raise InputError(
            f"{path}: {causes}, and not counts. Give a file with counts or frequencies, or insist "
            f"with {example(path, numeric[0].index + 1)}"
        )
    left = [column for column in left if _COUNT_HEADING.search(heading(column.title))] or left
    if not any(column.title for column in numeric) and "years" in ruled_out.values():
        left = left[:1]  # Google Books: the year, then matches, then pages or volumes
    if len(left) > 1:
        raise InputError(
            f"{path}: cannot tell which column holds the counts, of {listed(left)}; choose as in "
            f"{example(path, left[0].index + 1)}, or call one 'count' in a header"
        )
    (count,) = left
    if len(numeric) > 1 or _is_ranking(count):
        note(f"{path}: took column {count} for the counts")
    return count


def _why_not_counts(column: Column, word: Column, numeric: Sequence[Column]) -> str | None:
    """What a column of numbers holds, if it cannot be counts."""
    for kind, pattern in _NOT_COUNTS.items():
        if pattern.search(heading(column.title)):
            return kind
    if _COUNT_HEADING.search(heading(column.title)):
        return None
    if _is_ranking(column):
        lowest = min(map(int, column.cells))
        first, is_long = lowest <= 1, len(column.cells) >= (_SURELY_RANKS if lowest else 3)
        if (column.index < word.index and (first or len(numeric) > 1)) or (first and is_long):
            return "ranks"
    is_next = column.index == word.index + 1 and column is not numeric[-1]
    if is_next and _mostly(re.compile("[0-9]{4}"), column.cells, 0.9):
        years = sum(cell.isdecimal() and int(cell[:9]) in _YEARS for cell in column.cells)
        return "years" if years >= 0.9 * len(column.cells) else None
    if (found := _frequencies(column)) and all(1 <= n < 9 for n in _floats(column, found)):
        return "what look like logarithms, such as Zipf values"
    return None


def _is_ranking(column: Column) -> bool:
    """Whether its numbers are all different, and mostly follow one another."""
    if len(column.cells) < 2 or not all(c.isdecimal() and len(c) < 12 for c in column.cells):
        return False
    steps = [b - a for a, b in pairwise(sorted(map(int, column.cells)))]
    return 0 not in steps and 2 * steps.count(1) >= len(steps)


def _frequencies(column: Column) -> Frequencies | None:
    """A column's unit, if most cells are fractions and one clearly is: 1.234 may mean 1,234."""
    doubtful = [cell for cell in column.cells if _THOUSANDS.fullmatch(cell)]
    sure = [
        m for c in column.cells if not _THOUSANDS.fullmatch(c) and (m := _FRACTION.fullmatch(c))
    ]
    if not sure or 2 * (len(sure) + len(doubtful)) <= len(column.cells):
        return None
    marks = [found[1] or found[2] for found in sure]
    found = Frequencies(1e12, "," if marks.count(",") > marks.count(".") else ".")
    if any(cell.endswith("%") for cell in column.cells):
        return found._replace(scale=1e10)
    return found if all(n <= 1 for n in _floats(column, found)) else found._replace(scale=1e6)


def _floats(column: Column, written: Frequencies) -> list[float]:
    cells = (re.sub(rf"[^-+0-9eE{written.decimal_mark}]", "", cell) for cell in column.cells)
    plain = (cell.replace(",", ".") for cell in cells)
    return [float(c) for c in plain if re.fullmatch(r"[0-9]*\.?[0-9]+([eE][-+]?[0-9]+)?", c)]


def _mostly(pattern: re.Pattern[str], cells: Sequence[str], share: float = 0.5) -> bool:
    return sum(bool(pattern.fullmatch(cell)) for cell in cells) > share * len(cells)
