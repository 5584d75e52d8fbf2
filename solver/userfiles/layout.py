"""Telling a file's title rows and header from its data, for word files and corpora alike.

Each decision rests on the whole file, or on samples from all through a long one, and never on the
first row alone.
"""

import re
from collections import Counter
from collections.abc import Iterable, Sequence
from functools import partial
from pathlib import Path
from typing import IO, AnyStr

from solver.base.errors import quote
from solver.base.text import Notify
from solver.userfiles.columns import Column, Playable, Table
from solver.userfiles.table import MAX_TITLE_ROWS, TableRow, has_digit, heading, is_wordlike

# Headings that mark the column of words, the most reliable first.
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
_SAMPLES, _SAMPLE_SIZE = 32, 4096
_NUMBER_OR_NA = re.compile(r"\b[0-9]|^(-|\?|#.+|n/?a)$", re.IGNORECASE)


def spread(file: IO[AnyStr], size: int) -> list[AnyStr]:
    """All the lines of a short file, or evenly spaced samples of a long one, from end to end."""
    if size <= _SAMPLES * _SAMPLE_SIZE:
        return file.readlines()
    lines = [file.readline() for _ in range(5 * MAX_TITLE_ROWS)]
    for sample in range(_SAMPLES):
        start = sample * (size - _SAMPLE_SIZE) // (_SAMPLES - 1)
        if start > file.tell():
            file.seek(start)
            file.readline()  # skip the partial line
        lines += file.readlines(_SAMPLE_SIZE)
    return [line for line in lines if line]


def laid_out(
    rows: Sequence[TableRow],
    playable: Playable,
    path: Path,
    notify: Notify,
    *,
    spaced: bool = False,
) -> Table:
    """The rows as a table, with titles and header set apart. `spaced` rows were split at spaces."""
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
    """The index of a row that must be the header, as it has a heading that cannot be played."""
    for index, row in enumerate(rows[: MAX_TITLE_ROWS + 1]):
        cells = row.filled
        known = [cell for cell in cells if heading(cell) in _HEADINGS]
        named = any(heading(cell) in WORD_HEADINGS and not playable(cell) for cell in known)
        if spaced:  # a title may well have the word "word" in it
            named = named and len(cells) == width and _has_digits(rows[index + 1 : index + 3])
        all_known = len(known) == len(cells) > 1 and not all(map(playable, cells))
        has_number = any(cell.lstrip("+-")[:1].isdigit() for cell in cells)
        if named and _is_labelled_word(row, rows[index + 1 :], playable):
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


def _is_labelled_word(row: TableRow, below: Sequence[TableRow], playable: Playable) -> bool:
    """Whether a heading only labels the word beside it, as in `Answer: crane` or `crane,answer`."""
    columns = Table([other for other in below if other.cells != row.cells], playable).columns
    labels = [column for column in columns if heading(row.cell(column.index)) in WORD_HEADINGS]
    has_word = any(
        2 * column.playable > len(column.cells)
        and playable(cell := row.cell(column.index))
        and heading(cell) not in _HEADINGS
        and not _differs_in_case(cell, column)
        for column in columns
    )
    return has_word and all(row.cell(c.index) in c.cells or not c.playable for c in labels)


def _has_digits(rows: Iterable[TableRow]) -> bool:
    return any(has_digit(cell) for row in rows for cell in row.cells)


def _is_title(row: TableRow, below: Table, width: int, *, spaced: bool) -> bool:
    cells, playable = row.filled, below.is_playable
    if spaced:
        return not all(map(playable, cells)) and _is_spaced_title(row, below, width)
    is_prose = row.is_remark or any(re.search(r"\s|:$", cell) for cell in cells)
    return is_prose and not any(map(playable, cells)) and not _names_numbers(row, below)


def _is_spaced_title(row: TableRow, below: Table, width: int) -> bool:
    """Whether a row split at spaces is a title, which shows only by not fitting the rows below."""
    cells, playable = row.filled, below.is_playable
    headings = [cell for cell in cells if heading(cell) in WORD_HEADINGS]
    numeric = [column for column in below.columns if column.is_numeric and column.index < width]
    if not numeric:  # as in "My word list"
        return row.is_remark or not all(map(playable, headings))
    if all(has_digit(row.cell(column.index)) for column in numeric):  # "Top 100 words"
        return len(cells) != width and not any(map(playable, cells[:width]))
    if _has_digits([row]):  # as in "Answers since 2021"
        has_word = any(c.playable and playable(row.cell(c.index)) for c in below.columns)
        return bool(headings) or not has_word
    return len(cells) != width


def _names_numbers(row: TableRow, below: Table) -> bool:
    """Whether the row has a name above every column of numbers or dates."""
    above = [row.cell(column.index) for column in below.columns if column.is_numeric]
    if len(row.cells) < 2 or not above:
        return False
    if not any(above):  # pandas leaves the heading of its index empty
        return not row.cells[0] and len(row.filled) == len(row.cells) - 1
    return len(row.filled) > 1 and not any(map(_NUMBER_OR_NA.search, row.cells))


def _is_header(row: TableRow, below: Table, path: Path, notify: Notify) -> bool:
    """Whether a first row that could be data is a header. If in doubt, it tells the user."""
    cells, playable = row.filled, below.is_playable
    known = [cell for cell in cells if heading(cell) in _HEADINGS]
    heads_words = any(heading(cell) in WORD_HEADINGS for cell in cells)
    worded = [column for column in below.columns if column.words]
    odd_case = bool(worded) and all(_differs_in_case(row.cell(c.index), c) for c in worded)

    if _names_numbers(row, below):
        above_words = [row.cell(column.index) for column in worded if not column.is_numeric]
        is_header = bool(known) or odd_case or not any(map(playable, above_words))
        in_doubt = len(known) < 2 or (
            all(map(playable, cells)) and "date" not in map(heading, cells)
        )
    elif len(cells) == 1:
        is_header = heads_words and (odd_case or _is_lone_header(cells[0], playable, path))
        in_doubt = heads_words
    elif not below.rows or any(cell[0].isdigit() for cell in cells) or _is_like(row, below):
        is_header = in_doubt = False
    elif heads_words:
        is_header = odd_case or _differs_from_below(row, below)
        in_doubt = is_header or cells[0] in known
    else:
        is_header = not _has_digits([row]) and (odd_case or _names_only_words(row, below))
        in_doubt = is_header

    took = f"{path}, line {row.line}: took {quote(', '.join(cells))} for"
    if in_doubt and not is_header:
        notify(f"{took} {'a word' if len(cells) == 1 else 'data'}; if it is a header, remove it")
    elif in_doubt and (any(map(playable, cells)) or not known):
        notify(f"{took} a header; if it is data, put a header with 'word' above it")
    return is_header


def _is_like(row: TableRow, below: Table) -> bool:
    """Whether a cell with numbers in it differs only in those from one below it."""
    shape = partial(re.sub, "[0-9]+", "0")
    return any(
        c.is_numeric and shape(row.cell(c.index)) in map(shape, c.cells) for c in below.columns
    )


def _is_lone_header(cell: str, playable: Playable, path: Path) -> bool:
    """Whether a lone cell such as WORDS is a header: it is in a .csv, but not in a plain list."""
    in_table = path.name.lower().removesuffix(".gz").endswith((".csv", ".tsv"))
    return not playable(cell) or (in_table and heading(cell) not in _SELDOM_HEADINGS)


def _names_only_words(row: TableRow, below: Table) -> bool:
    """Whether nothing in the row could be played, and everything below it could."""
    all_below = all(column.playable == len(column.cells) for column in below.columns)
    return all_below and not any(map(below.is_playable, row.cells))


def _differs_in_case(cell: str, column: Column) -> bool:
    """Whether the column is all lower case or all capitals and the cell, such as `Word`, is not."""
    lettered = [text for text in column.cells if is_wordlike(text)]
    styles = (str.islower, str.isupper)
    return bool(cell) and any(all(map(style, lettered)) and not style(cell) for style in styles)


def _differs_from_below(row: TableRow, below: Table) -> bool:
    """Whether the cells beside a heading such as `word` look like headings too, not like data."""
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
