"""Which columns of a table hold the words, and which hold their dates."""

import re
from collections.abc import Callable, Sequence
from datetime import date
from pathlib import Path

from solver.base.errors import InputError, listed
from solver.base.text import Notify
from solver.userfiles import dates
from solver.userfiles.choice import example
from solver.userfiles.columns import Column, Table
from solver.userfiles.layout import WORD_HEADINGS
from solver.userfiles.table import TableRow, heading

# A column whose values all come from one of these sets holds labels, and not the game's words.
_LABELS = (
    {"true", "false", "yes", "no", "null", "none"},
    {*dates.MONTHS, *(month[:3] for month in dates.MONTHS)},
    {*dates.WEEKDAYS},
)
_ANSWERS = re.compile("(?!my_|your_|player).*(solution|answer|target|correct|actual)")
_PUZZLES = re.compile("(wordle|puzzle)(_?(no|num|number))?")

DateReader = Callable[[TableRow], date | None]
Dating = Callable[[Table, Sequence[Column]], list[DateReader]]


def word_columns(table: Table, choices: Sequence[str], path: Path, notify: Notify) -> list[Column]:
    filled = [column for column in table.columns if column.cells]
    if [choice.lower() for choice in choices] == ["all"]:
        return [column for column in filled if not column.is_numeric]
    if choices:
        return [*dict.fromkeys(table.column(choice, path) for choice in choices)]
    if named := named_columns(table):
        named.sort(key=lambda column: not _holds_answers(column, table))
        titles = [_stem(column) for column in filled]
        return sorted(named, key=filled.index) if len(set(titles)) < len(titles) else named[:1]
    holding = [column for column in filled if column.playable]
    if not holding:
        lettered = (column for column in filled if not column.is_numeric)
        return sorted(lettered, key=lambda column: -column.words)[:1]
    real = [column for column in holding if not _is_label(column, holding, table)] or holding
    is_bare = not table.header and real == holding and not any(c.is_numeric for c in filled)
    if is_bare and len(table.rows) == 1:
        return filled
    rivals = _rivals(real, by_share=is_bare)
    if is_bare and _is_grid(filled, rivals):
        taken = filled
    elif len(rivals) == 1:
        return rivals
    elif _is_side_by_side(table, filled, rivals):
        taken = rivals
    elif not table.header and len(rivals) > 2:
        taken = [c for c in filled if not c.is_numeric and (c in real or c not in holding)]
    else:
        both = "both" if len(rivals) == 2 else "all"
        raise InputError(
            f"{path}: columns {listed([c.index + 1 for c in rivals])} {both} hold words: "
            f"{listed(rivals)}; choose as in {example(path, rivals[0].index + 1)}, take "
            f"{example(path, 'all')}, or call one of them 'word' in a header"
        )
    notify(
        f"{path}: took words from {len(taken):,} columns; "
        f"for one alone, write {example(path, taken[0].index + 1)}"
    )
    return taken


def _holds_answers(column: Column, table: Table) -> bool:
    """Whether the column's heading, such as `Solution`, says that it holds the answers."""
    is_named = _ANSWERS.match(_stem(column)) and not _is_label(column, [], table)
    return bool(is_named) and 2 * column.playable > len(column.cells)


def require_answers(table: Table, columns: Sequence[Column], path: Path) -> None:
    """Refuse a history if its chosen column may hold a player's guesses, and not the answers."""
    for column in (c for c in columns if not _holds_answers(c, table)):
        full = [c for c in table.columns if c not in columns and 0 < c.playable == len(c.cells)]
        rivals = [c for c in full if c.cells != column.cells and not _is_label(c, [column], table)]
        rivals += (c for c in table.columns if not c.cells and _ANSWERS.match(_stem(c)))
        if rivals or "guess" in _stem(column):
            raise InputError(
                f"{path}: column {column.index + 1} may hold a player's guesses; name the column "
                f"of the answers, as in {example(path, [*rivals, column][0].index + 1)}"
            )


def named_columns(table: Table) -> list[Column]:
    """The columns whose headings say that they hold words, the most reliable heading first."""

    def priority(column: Column) -> int | None:
        if (stem := _stem(column)) in WORD_HEADINGS:
            return WORD_HEADINGS.index(stem)
        is_partly = column.playable and stem.rpartition("_")[2] in WORD_HEADINGS  # "Today's word"
        return len(WORD_HEADINGS) if is_partly else None

    found = {c: priority(c) for c in table.columns if c.title and c.words and not c.is_numeric}
    return sorted((c for c in found if found[c] is not None), key=lambda c: found[c] or 0)


def _stem(column: Column) -> str:
    """A heading without the number that tells `Word 1` from `Word 2`."""
    return re.sub(r"_?[0-9]+$", "", heading(column.title)) or column.title or str(column.index)


def _is_label(column: Column, holding: Sequence[Column], table: Table) -> bool:
    """Whether a column holds labels: yes/no, months, or values that repeat more than others'."""
    others = [other for other in holding[:3] if other is not column]
    if any({cell.lower() for cell in column.cells} <= labels for labels in _LABELS):
        in_case = all(_case(other.cells[0]) == _case(column.cells[0]) for other in others)
        return len(column.cells) > 1 or not in_case
    if table.header:  # repeats prove nothing here: answers may repeat beside players' names
        return False
    return _variety(column) <= 0.75 and any(_variety(o) > _variety(column) for o in others)


def _case(cell: str) -> tuple[bool, bool]:
    return cell.islower(), cell.isupper()


def _variety(column: Column) -> float:
    return len(set(column.cells)) / len(column.cells)


def _rivals(columns: Sequence[Column], *, by_share: bool) -> list[Column]:
    """The column with the most playable words, and those with over half as many."""
    sizes = [c.playable / len(c.cells) if by_share else c.playable for c in columns]
    most = max(sizes)
    return [column for column, size in zip(columns, sizes, strict=True) if 2 * size > most]


def _is_grid(filled: Sequence[Column], rivals: Sequence[Column]) -> bool:
    """Whether the table is just a list written several words to a line, of any lengths."""
    cells = sum(len(column.cells) for column in filled)
    if len(rivals) > 1 and 4 * sum(column.playable for column in filled) >= 3 * cells:
        return True
    is_mixed = all(5 * column.playable < 4 * len(column.cells) for column in rivals)
    return is_mixed and len(filled) > 2 and len(rivals) > 1


def _is_side_by_side(table: Table, filled: Sequence[Column], rivals: Sequence[Column]) -> bool:
    """Whether the columns repeat a pattern, as in date, word, date, word."""
    kinds = [(_stem(c) if table.header else "", c.is_numeric, c in rivals) for c in filled]
    return kinds == kinds[: len(kinds) // len(rivals)] * len(rivals)


def is_total(row: TableRow, table: Table, column: Column) -> bool:
    """Whether a last row such as `Total,272` sums or counts the others. TOTAL is a word too."""
    if row.cell(column.index).lower() != "total" or row.cells != table.rows[-1].cells:
        return False
    for other in table.columns:
        *above, last = [cell.replace(",", "") for cell in other.cells] or [""]
        if last.isdecimal() and len(last) < 20 and row.cell(other.index):
            numbers = [int(cell) for cell in above if cell.isdecimal() and len(cell) < 20]
            if int(last) - 1 in numbers[-1:]:  # a running number
                continue
            is_sum = sum(map(bool, numbers)) > 1 and int(last) == sum(numbers)
            if is_sum or (column.cells[-1].istitle() and not column.cells[0].istitle()):
                return True
    return False


def dated_columns(table: Table) -> list[Column]:
    def is_date(cell: str) -> bool:
        return bool(dates.date_in(cell, dates.order_of([cell]) or "day first"))

    return [c for c in table.columns if c.is_numeric and any(map(is_date, c.cells[:5]))]


def date_readers(table: Table, columns: Sequence[Column]) -> list[DateReader]:
    """For each column of words, a function that returns a row's date."""

    def reader(column: Column | None) -> DateReader:
        if column is None:
            titled = [c.index for c in table.columns if _PUZZLES.fullmatch(heading(c.title))]
            return lambda row: dates.of_puzzle(
                [*(f"Wordle {row.cell(n)};" for n in titled), *row.cells]
            )
        order = dates.order_of(column.cells)
        return lambda row: dates.date_in(row.cell(column.index), order)

    if len(dated := dated_columns(table)) != len(columns):
        dated.sort(key=lambda column: heading(column.title) not in ("date", "print_date"))
        return [reader(dated[0] if dated else None)] * len(columns)
    return [*map(reader, dated)]
