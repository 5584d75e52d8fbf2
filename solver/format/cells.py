"""Reading a published table's cells as the values that the schema allows."""

import math
import re
from collections.abc import Mapping, Sequence
from contextlib import suppress
from datetime import date
from typing import Any, NamedTuple

from solver.base.alphabet import LENGTHS, Alphabet
from solver.base.errors import InputError, quote
from solver.format.schema import Column, File

# One effect on a likelihood, such as `recent+2` or `not_webster-1`. A cell may list several.
_EFFECT = re.compile(r"(?P<lacking>not_)?(?P<feature>\w+)(?P<band>[-+][123])")


def parse_date(text: str) -> date:
    """
    >>> print(parse_date(" 2025-01-07 "))
    2025-01-07
    """
    with suppress(ValueError):
        if re.fullmatch(r"[0-9]{4}-[0-9]{2}-[0-9]{2}", text.strip()):
            return date.fromisoformat(text.strip())
    raise InputError(f"{quote(text)} is not a date; write it as YYYY-MM-DD")


class Effect(NamedTuple):
    """How one feature moved a word's likelihood.

    >>> effect = Effect("webster", lacking=True, band=-1)
    >>> str(effect), Effect.all_in(f"{effect} recent+2")[0] == effect
    ('not_webster-1', True)
    """

    feature: str
    lacking: bool  # the word does not have this feature
    band: int  # from -3, strongly down, to 3

    def __str__(self) -> str:
        return f"{'not_' if self.lacking else ''}{self.feature}{self.band:+d}"

    @classmethod
    def all_in(cls, cell: str) -> tuple["Effect", ...]:
        found = [_EFFECT.fullmatch(text) for text in cell.split()]
        if not all(found):
            raise ValueError(f"{quote(cell)} must be like recent+2 or not_webster-1")
        return tuple(cls(m["feature"], bool(m["lacking"]), int(m["band"])) for m in found if m)


class Fault(NamedTuple):
    row: int  # from 0
    problem: str


def typed(
    file: File, cells: Mapping[str, Sequence[str]], alphabet: Alphabet
) -> tuple[dict[str, list[Any]], list[Fault]]:
    """A table's columns as values, and its faults in the order of their rows."""
    table: dict[str, list[Any]] = {}
    faults: list[Fault] = []
    for column in (column for column in file.columns if column.name in cells):
        if column.kind in ("word", "letter"):
            table[column.name], found = _spellings(column, cells[column.name], alphabet, file.key)
        elif column.kind == "written":
            pairs = zip(cells[column.name], table["word"], strict=True)
            table[column.name], found = [cell or word for cell, word in pairs], []
        else:
            table[column.name], found = _values(column, cells[column.name])
        faults += (Fault(row, f"the {column.name} {problem}") for row, problem in found)
    return table, sorted(faults)


def _spellings(
    column: Column, cells: Sequence[str], alphabet: Alphabet, key: str | None
) -> tuple[list[str], list[Fault]]:
    """Fold a column of words or letters, and find its faults. Words must have the median length."""
    if not cells:
        return [], []
    words = alphabet.fold("\0".join(cells)).split("\0")
    length = sorted(map(len, words))[len(words) // 2] if column.kind == "word" else 1
    if column.kind == "word" and length not in LENGTHS:
        row = [*map(len, words)].index(length)
        problem = f"{quote(cells[row])} needs {LENGTHS[0]} to {LENGTHS[-1]} letters"
        return words, [Fault(row, problem)]
    is_unique = key != column.name or len(set(words)) == len(words)
    if is_unique and {*map(len, words)} == {length} and not alphabet.fault("".join(words)):
        return words, []
    seen, faults = set(), []
    for row, word in enumerate(words):
        is_repeat = key == column.name and word in seen
        if fault := "is listed twice" if is_repeat else alphabet.fault(word, length):
            faults.append(Fault(row, f"{quote(cells[row])} {fault}"))
        seen.add(word)
    return words, faults


def _values(column: Column, cells: Sequence[str]) -> tuple[list[Any], list[Fault]]:
    """Parse a column, and find its faults. For speed, each distinct cell is parsed only once."""
    read, problems = {}, {}
    for cell in set(cells):
        try:
            read[cell] = _value(column, cell)
        except ValueError as error:
            problems[cell] = str(error)
    faults = (Fault(n, problems[cell]) for n, cell in enumerate(cells) if cell in problems)
    return [*map(read.get, cells)], [*faults] if problems else []


def _value(column: Column, cell: str) -> object:
    if not cell and column.required:
        raise ValueError("is missing")
    if column.kind == "effects":
        return Effect.all_in(cell)
    if column.choices:
        if cell.lower() not in column.choices:
            raise ValueError(f"{quote(cell)} must be one of {', '.join(column.choices)}")
        return cell.lower()
    if column.kind == "text":
        return cell
    if column.kind == "date":
        return str(parse_date(cell))
    return _number(column, cell) if cell else None


def _number(column: Column, cell: str) -> float:
    """Parse a number in the column's range. A spreadsheet may write 28 as 28.0, or 0.5 as 0,5."""
    top = math.inf if column.maximum is None else column.maximum
    try:
        number = int(cell) if cell.isdecimal() else float(cell.replace(",", "."))
    except ValueError:
        number = math.nan
    if column.kind == "number":
        if column.minimum < number <= top and number < math.inf:
            return float(number)
        wanted, limit = f"a number above {column.minimum}", f", up to {top}"
    else:
        if column.minimum <= number <= top and (number % 1 == 0 or column.may_be_fraction):
            return number if number % 1 else int(number)
        kind = "number" if column.may_be_fraction else "whole number"
        wanted, limit = f"a {kind} from {column.minimum}", f" to {top}"
    if column.maximum is not None:
        wanted += limit
    raise ValueError(f"{quote(cell)} must be {wanted}")
