"""Reading a table whose columns Wordsieve defines: a published one, overrides or judgements."""

import re
from collections.abc import Iterable, Iterator, Sequence
from itertools import islice
from pathlib import Path

from solver.base.alphabet import Alphabet
from solver.base.errors import InputError
from solver.base.text import Notify, read_text
from solver.userfiles.table import MAX_TITLE_ROWS, heading, rows, separator_of


def read_columns(
    path: Path,
    headers: Sequence[Sequence[str]],
    notify: Notify,
    limit: int | None = None,
    text: str = "",
    optional: Sequence[str] = (),
) -> tuple[list[int], dict[str, list[str]]]:
    """Read a table with known columns. Returns each row's line number, and each column's cells.

    `headers` are the headers that the table has had, oldest first, and only the oldest one's
    columns are required. The file's own header may put them in any order. A file with no header is
    taken to have the longest one that fits. Surplus cells are joined to the last column, since they
    usually come from an unquoted comma in a reason. An `optional` column is read only if the
    file's header names it.
    """
    text, names = text or read_text(path, notify), headers[0]
    if plain := _plain_columns(text, headers, limit):
        return plain
    separator = separator_of(text) or ","
    found = list(islice(rows(text, separator, path), limit and limit + MAX_TITLE_ROWS + 2))
    fitting = (header for header in headers if found and len(header) <= len(found[0].cells))
    order = max(fitting, key=len, default=names)
    for index, row in enumerate(found[: MAX_TITLE_ROWS + 1]):
        headings = [heading(cell) for cell in row.cells]
        if len(set(headings) & set(names)) > 1 and not any(c[:1].isdigit() for c in row.cells):
            if lacking := [name for name in names if name not in headings]:
                raise InputError(
                    f"{path}, line {row.line}: the header lacks the column '{lacking[0]}'; add it"
                )
            for title in found[:index]:
                notify(f"{path}, line {title.line}: took it for a title, as it is above the header")
            order = headings[: max(column for column, name in enumerate(headings) if name) + 1]
            found = found[index + 1 :]
            break
    if limit and len(found) > limit:
        raise InputError(f"{path}: over the limit of {limit:,} rows; trim the list")
    last = len(order) - 1
    for _, cells in found:
        if len(cells) != len(order):
            cells += [""] * (last - len(cells))
            cells[last:] = [f"{separator.strip()} ".join(filter(None, cells[last:]))]
    columns = {name: order.index(name) for name in (*headers[-1], *optional) if name in order}
    return [row.line for row in found], {
        name: [cells[column] for _, cells in found] for name, column in columns.items()
    }


def _plain_columns(
    text: str, headers: Iterable[Sequence[str]], limit: int | None
) -> tuple[list[int], dict[str, list[str]]] | None:
    """Quickly read a table that is exactly as Wordsieve writes it. Any other gives None.

    >>> _plain_columns("word,score\\ncrane,34\\n", [("word", "score")], None)
    ([2], {'word': ['crane'], 'score': ['34']})
    """
    header, _, body = text.partition("\n")
    names, count = header.split(","), body.count("\n")
    if names not in map(list, headers) or (limit and count > limit):
        return None
    row = r"\w[\w.+-]{0,99}+" + r",(?:\w[\w .:+-]{0,999}+(?<! ))?+" * (len(names) - 1)
    if not re.fullmatch(rf"(?:{row}\n)*+", body):
        return None
    cells = body.replace("\n", ",").split(",")[:-1]
    return [*range(2, count + 2)], {name: cells[n :: len(names)] for n, name in enumerate(names)}


def read_records(
    path: Path,
    names: Sequence[str],
    notify: Notify,
    alphabet: Alphabet | None = None,
    optional: Sequence[str] = (),
) -> Iterator[tuple[int, dict[str, str]]]:
    """Read a table with these columns, and yield each row's line number and its cells by name."""
    from solver.userfiles.documents import texts_in  # the solver's start needs none of it

    text = texts_in(path, notify, alphabet, (), None)[0][0] or "\n"
    lines, columns = read_columns(path, [names], notify, text=text, optional=optional)
    for line, *cells in zip(lines, *columns.values(), strict=True):
        yield line, dict(zip(columns, cells, strict=True))
