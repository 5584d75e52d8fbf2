"""A corpus as people save it, shown to DuckDB as rows of (line, word, count), all text.

Python settles the encoding and the layout, with the solver's reader. DuckDB then streams the rows.
"""

import glob
import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import islice
from pathlib import Path

from pipeline.common.console import bar, note
from pipeline.common.db import Database, exact
from solver.reader import table
from solver.reader.errors import InputError
from solver.reader.table import TableRow
from solver.reader.textfile import BLOCK, MAX_LINE, byte_blocks, check_lines, text_blocks

COUNT_HEADINGS = (
    *("count", "counts", "match_count", "word_count", "frequency", "freq", "occurrences"),
    *("total", "n", "anzahl", "häufigkeit", "frecuencia", "fréquence"),
)
_SHARD = re.compile(r"[^._].*\.(csv|tsv|txt|gz|parquet)|[^._][^.]*", re.IGNORECASE)
_NOT_SHARDS = ("readme", "license", "licence")


@dataclass(frozen=True)
class Shard:
    path: Path
    unit: str  # what its places are called: "line" or "row"
    script: str  # gives line, word and count
    values: dict[str, object]


def shard_paths(corpus: Path) -> list[Path]:
    """The files that a file, folder or glob stands for."""
    if corpus.is_file():
        return [corpus]
    if corpus.is_dir():
        found = [path for path in sorted(corpus.rglob("*")) if path.is_file()]
        paths = [p for p in found if _SHARD.fullmatch(p.name) and p.stem.lower() not in _NOT_SHARDS]
        for path in sorted(set(found) - set(paths)):
            note(f"{path}: left out, as it is not a shard of counts")
    else:
        matches = map(Path, sorted(glob.glob(str(corpus), recursive=True)))  # noqa: PTH207
        paths = [path for path in matches if path.is_file()]
    if not paths:
        raise InputError(f"{corpus}: no corpus is there; give a file, a folder or a glob of shards")
    return paths


def open_shard(db: Database, path: Path, scratch: Path, length: int) -> Shard | None:
    """How to read one file, or None if it is empty. `scratch` may get a plain copy of it."""
    blocks = byte_blocks(path)
    head = next(blocks, b"")
    if not head.startswith(b"PAR1"):
        return _text_shard(path, scratch, length)
    with path.open("rb") as file:
        if file.read(4) == b"PAR1":
            return _parquet_shard(db, path, path)
    with scratch.open("wb") as copy:
        copy.writelines(byte_blocks(path))
    return _parquet_shard(db, path, scratch)


def _parquet_shard(db: Database, path: Path, readable: Path) -> Shard:
    found = db.connection.read_parquet(exact(readable), hive_partitioning=False).limit(20)
    sample = [TableRow(n, [*map(str, cells)]) for n, cells in enumerate(found.fetchall(), 1)]
    word, count = _columns(TableRow(0, found.columns), sample, str(path))
    values: dict[str, object] = {
        "path": exact(readable),
        "word_column": found.columns[word],
        "count_column": found.columns[count],
    }
    return Shard(path, "row", "ingest/parquet_rows", values)


def _text_shard(path: Path, scratch: Path, length: int) -> Shard | None:
    readable = path if _is_plain(path) else _plain_copy(path, scratch)
    with readable.open(encoding="utf-8") as file:
        head = "".join(islice(file, 5 * table.SAMPLE))
    separator = table.separator_of(head)
    # A corpus holds quotation marks as tokens, so here a row never runs on to the next line.
    sample = [
        TableRow(number, row.cells)
        for number, line in enumerate(head.split("\n"), 1)
        for row in table.rows(line if line.count('"') % 2 == 0 else "", separator, path)
    ]
    if not sample:
        note(f"{path}: it is empty")
        return None
    if separator is None:
        raise InputError(
            f"{path}, line {sample[0].line}: a corpus needs two columns, a word and its count"
        )
    header, start = _header(sample, path, length)
    for row in sample[: start - bool(header)]:
        note(f"{path}, line {row.line}: took it for a title")
    body = sample[start:]
    word, count = _columns(header, body, f"{path}, line {(header or body[0]).line}")
    widths = (len(row.cells) for row in body if len(row.cells) > 1)
    width = len(header.cells) if header else min(widths, default=2)
    values = {
        "path": exact(readable),
        "skip": sample[start - 1].line if start else 0,
        "separator": separator,
        "cell": f'(?:^|[{separator}])( *"(?:[^"]|"")*" *|[^{separator}]*)',
        "header": head.split("\n")[header.line - 1] if header else "",
        "width": width,
        "word_column": word + 1,
        "count_column": count + 1,
        "buffer_size": 4 * BLOCK,
        "max_line_size": 4 * MAX_LINE + 1,
    }
    return Shard(path, "line", "ingest/text_rows", values)


def _is_plain(path: Path) -> bool:
    """Whether DuckDB can read the file in place: ASCII or UTF-8, with LF line ends."""
    with path.open("rb") as file:
        if file.read(3).startswith((b"\x1f\x8b", b"\xef\xbb\xbf")):
            return False
        file.seek(0)
        while block := file.read(BLOCK) + file.readline(BLOCK):
            if any(odd in block for odd in (b"\r", b"\0", b"\1")):
                return False
            starts = range(0, len(block) - MAX_LINE // 2, MAX_LINE // 2)
            if any(block.find(b"\n", at, at + MAX_LINE // 2) < 0 for at in starts):
                return False
            try:
                block.decode()
            except UnicodeDecodeError:
                return False
    return True


def _plain_copy(path: Path, copy: Path) -> Path:
    with copy.open("wb") as file, bar(f"decoding {path.name}", None) as shown:
        for text in _checked_lines(text_blocks(byte_blocks(path), path, note), path):
            shown.update(file.write(text.replace("\1", "\ufffd").encode()))
    return copy


def _checked_lines(blocks: Iterator[str], path: Path) -> Iterator[str]:
    line, unfinished = 1, ""
    for text in blocks:
        check_lines(unfinished + text, path, line)
        line += text.count("\n")
        unfinished = (unfinished + text).rpartition("\n")[2]
        yield text


def _header(sample: Sequence[TableRow], path: Path, length: int) -> tuple[TableRow | None, int]:
    """The header if there is one, and the index of the first row of counts."""
    for index, row in enumerate(sample[: table.MAX_TITLE_ROWS + 1]):
        filled = [cell for cell in row.cells if cell]
        if len(filled) < 2 and table.is_title(row):
            continue
        if any(map(_is_number, filled)):
            return None, index
        if len(filled) > 1 and table.is_header(row, {*table.WORD_HEADINGS, *COUNT_HEADINGS}):
            return row, index + 1
        later = sample[index + 1 : index + 2]
        if later and table.is_header(later[0], COUNT_HEADINGS):
            continue
        # An unknown header looks like a row with a bad count. If it could be played, it is one.
        named = all(cell[0].isalpha() for cell in filled) and len(filled[0]) != length
        if named and table.names_numbers(sample[index:]):
            note(f"{path}, line {row.line}: it has no count, so it was taken for a header")
            return row, index + 1
        return None, index
    return None, 0


def _is_number(cell: str) -> bool:
    return bool(re.fullmatch(r"[-+]?\d[\d\s.,'’eE+]*", cell))


def _columns(header: TableRow | None, body: Sequence[TableRow], place: str) -> tuple[int, int]:
    """The columns of the words and of the counts: by name, or else by what they hold."""
    columns = range(len(header.cells) if header else min(len(row.cells) for row in body))
    columns = range(max(2, len(columns)))
    word = table.column_named(header, table.WORD_HEADINGS) if header else None
    if word is None:
        word = max(columns, key=lambda c: sum(table.is_wordlike(row.cell(c)) for row in body))
    count = table.column_named(header, COUNT_HEADINGS) if header else None
    others = [column for column in columns if column != word]
    numeric = [c for c in others if any(_is_number(row.cell(c)) for row in body)] or others
    if count is None and len(numeric) == 1 and (not header or len(header.cells) > 1):
        count = numeric[0]
    if count is None or count == word:
        raise InputError(
            f"{place}: cannot tell which column holds the counts; "
            "add a header that calls one column 'word' and one 'count'"
        )
    return word, count
