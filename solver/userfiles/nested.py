"""The tables in nested lists and objects, and which of them holds the words."""

import re
from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from pathlib import Path

from solver.base.errors import InputError, listed, quote
from solver.userfiles.choice import example
from solver.userfiles.columns import Playable, Table
from solver.userfiles.layout import WORD_HEADINGS, laid_out
from solver.userfiles.literals import Variables
from solver.userfiles.table import BLANKS, TableRow, heading, is_wordlike

KEYS = "keys"  # the name of the table of an object's keys
_FIELDS = "fields"  # the name of the table of an object's scalar values
_WIDEST_RECORD = 100
_FEW_KEYS = 3
_WORD = re.compile(r"(?:[^\W\d_]|['’.-])+")  # even one that cannot be played, such as anch'


def tables_in(value: object, playable: Playable, name: str = "") -> Iterator[Table]:
    """Every table in a parsed value. A row's `line` is its position in its list, from 1."""
    if isinstance(value, dict):
        yield from _in_object(value, playable, name)
    elif isinstance(value, list) and 2 * sum(isinstance(i, list) for i in value) >= len(value) > 0:
        lines = (item if isinstance(item, list) else [item] for item in value)
        rows = [TableRow(n, [*map(_cell, item)]) for n, item in enumerate(lines, 1)]
        rows = [row for row in rows if row.filled]
        table = replace(laid_out(rows, playable, Path(), lambda _: None), name=name)
        cells = [cell for row in rows for cell in row.cells]
        is_grid = 4 * sum(map(playable, cells)) >= 3 * len(cells) > 3 * len(rows)
        are_words = all(_WORD.fullmatch(cell) or is_wordlike(cell) for cell in cells if cell)
        are_lists = (is_grid and not table.header) or len(cells) > len(rows) ** 2
        if len(rows) > 1 and are_words and are_lists:
            for row in rows:  # each is a list of its own
                yield from tables_in(row.cells, playable, _within(name, str(row.line)))
        else:
            yield table
    elif isinstance(value, list) and not any(isinstance(item, dict) for item in value):
        rows = [TableRow(n, [_cell(item)]) for n, item in enumerate(value, 1)]
        yield Table(rows, playable, name=name)
    elif isinstance(value, list):
        records = [item if isinstance(item, dict) else {"word": item} for item in value]
        yield _records(records, playable, name)
        inner = defaultdict[str, list[object]](list)
        for key, item in (pair for record in records for pair in record.items()):
            if _is_nested(item):
                inner[key] += item if isinstance(item, list) else [item]
        for key, items in inner.items():
            yield from tables_in(items, playable, _within(name, key))


def _in_object(value: Mapping[str, object], playable: Playable, name: str) -> Iterator[Table]:
    is_code = isinstance(value, Variables)
    value = {key: _unpacked(key, item, playable) for key, item in value.items()}
    nested = {key: item for key, item in value.items() if _is_nested(item)}
    if not nested and not is_code:
        if _is_record(value, playable):
            yield _records([value], playable, name)
        else:
            rows = [TableRow(n, [*map(_cell, pair)]) for n, pair in enumerate(value.items(), 1)]
            yield Table(rows, playable, name=name)
        return
    records = {key: item for key, item in nested.items() if isinstance(item, dict)}
    is_map = not is_code and (len(value) > _FEW_KEYS or not any(map(_names_words, value)))
    all_records = is_map and len(records) == len(value)
    if all_records and not any(_keys_are_data(record, playable) for record in records.values()):
        yield _records([{"": key} | record for key, record in records.items()], playable, name)
        nested = {
            _within(key, field): item
            for key, record in records.items()
            for field, item in record.items()
            if _is_nested(item)
        }
    elif is_map and len(value) > 1 and 2 * len(nested) > len(value):
        keys = [TableRow(n, [_cell(key)]) for n, key in enumerate(value, 1)]
        yield Table(keys, playable, name=_within(name, KEYS))
    if not all(map(_is_nested, value.values())):
        yield _records([value], playable, _within(name, _FIELDS))
    for key, item in nested.items():
        yield from tables_in(item, playable, _within(name, key))


def _unpacked(key: str, item: object, playable: Playable) -> object:
    """The item, or its words if it is a list in one string, as in {"words": "crane,slate"}."""
    if isinstance(item, str) and ("," in item or " " in item):
        words = re.findall(r"[^\s,]+", item)
        if len(words) > 1 and all(map(playable, words)) and _names_words(key):
            return words
    return item


def _is_nested(value: object) -> bool:
    return isinstance(value, list | dict)


def _is_record(value: Mapping[str, object], playable: Playable) -> bool:
    """Whether an object's keys are headings, as in {"solution": "crane", "id": 1}."""
    named = any(
        heading(key) in WORD_HEADINGS and isinstance(item, str) and is_wordlike(item.strip())
        for key, item in value.items()
    )
    all_words = len(value) > 1 and all(map(playable, value))
    return named and len(value) <= _WIDEST_RECORD and not all_words


def _keys_are_data(value: Mapping[str, object], playable: Playable) -> bool:
    """Whether an object's keys are data: many of them, or dates, or all words."""
    return (
        len(value) > _WIDEST_RECORD
        or any(key[:1].isdigit() for key in value)
        or (len(value) > _FEW_KEYS and all(map(playable, value)))
    )


def _records(records: Sequence[Mapping[str, object]], playable: Playable, name: str) -> Table:
    keys = [*dict.fromkeys(key for record in records for key in record)][:_WIDEST_RECORD]
    rows = [
        TableRow(n, [_cell(record.get(key, "")) for key in keys])
        for n, record in enumerate(records, 1)
    ]
    return Table(rows, playable, TableRow(0, keys), name=name)


def _cell(value: object) -> str:
    """A value as a cell. Non-strings get angle brackets, so `false` is not read as the word."""
    if isinstance(value, str):
        return value.strip(BLANKS)
    return "<nested>" if _is_nested(value) else f"<{str(value).lower().replace('none', 'null')}>"


def _within(name: str, key: str) -> str:
    return f"{name}.{key}" if name else key


def _names_words(name: str) -> bool:
    """Whether a key or a variable's name says that it holds words.

    >>> _names_words("data.wordList"), _names_words("VALID_GUESSES"), _names_words("swords")
    (True, True, False)
    """
    parts = heading(re.sub(r"(?<=[a-z])(?=[A-Z])", "_", name.rpartition(".")[2])).split("_")
    return any(part in (*WORD_HEADINGS, "wordlist") for part in parts)


def _number(table: Table) -> str:
    return last if (last := table.name.rpartition(".")[2]).isdecimal() else ""


def _is_keys(table: Table) -> bool:
    return table.name.rpartition(".")[2] == KEYS


def _is_partial(table: Table) -> bool:
    """Whether a list is one part of a whole, keyed by a length, a date or a first letter."""
    key = table.name.rpartition(".")[2].lower()
    starts = (row.cell(0)[:1].lower() for row in table.rows)
    return key[:1].isdigit() or 2 * sum(start == key for start in starts) > len(table.rows)


def chosen_tables(
    tables: Sequence[Table], choices: Sequence[str], path: Path
) -> tuple[list[Table], Sequence[str]]:
    """The tables to read, and those of the user's choices that are left to pick columns."""
    wanted = {choice.lower() for choice in choices}
    holding = [table for table in tables if any(column.playable for column in table.columns)]
    exact = [table for table in tables if {table.name, _number(table)} & {*choices}]
    if named := exact or [table for table in tables if table.name.lower() in wanted]:
        used = {name for table in named for name in (table.name.lower(), _number(table))}
        return named, [choice for choice in choices if choice.lower() not in used]
    if len(holding) > 1 and "all" in wanted:
        return [table for table in holding if not _is_keys(table)], ()
    if len(holding) <= 1:
        return holding or [*tables[:1]], choices
    if all(map(_is_partial, holding)):
        return holding, choices
    # A list beats a single value, unless that value's own key is a heading such as `solution`.
    titled = {t for t in holding if any(c.playable and _names_words(c.title) for c in t.columns)}
    longer = {table for table in holding if not table.header or len(table.rows) > 1}
    headed = [t for t in holding if t in longer and (_names_words(t.name) or t in titled)]
    rivals = headed or [table for table in holding if table in longer or table in titled] or holding
    if len(rivals) == 1:
        return rivals, choices
    names = [table.name or "all" for table in sorted(rivals, key=_is_keys)]
    raise InputError(
        f"{path}: {listed([*map(quote, names)])} each hold words; choose as in "
        f"{example(path, names[0])}, or take {example(path, 'all')}"
    )
