"""Reading a corpus file (text, JSON or Parquet) as rows of (line, word, count).

Python detects the encoding and the layout, with solver.userfiles. DuckDB then streams the rows.
"""

import glob
import re
from collections.abc import Sequence
from dataclasses import dataclass
from decimal import Decimal
from pathlib import Path

from pipeline.common.console import note
from pipeline.common.db import Database, exact
from pipeline.common.files import naming, write_text
from pipeline.sources.countcolumns import Columns, count_columns
from pipeline.sources.plaintext import plain_text
from solver.base.alphabet import Alphabet
from solver.base.errors import InputError, quote
from solver.base.text import BLOCK, MAX_LINE, byte_blocks, is_workbook, read_text, text_blocks
from solver.userfiles import literals, nested, table
from solver.userfiles.columns import Playable, Table
from solver.userfiles.documents import texts_in
from solver.userfiles.layout import laid_out, spread
from solver.userfiles.table import TableRow

_SHARD = re.compile(r"[^._].*\.(csv|tsv|txt|gz|parquet|xlsx)|[^._][^.]*", re.IGNORECASE)
_JSON_SHARD = re.compile(r"[^._].*\.(json|jsonl|ndjson)", re.IGNORECASE)
_NOT_SHARDS = ("readme", "license", "licence")
_SAMPLES, _SAMPLE_ROWS = 8, 250  # runs of a Parquet file's rows that are read to find its columns
_HEAD = 2**16  # bytes that are read to tell the format


@dataclass(frozen=True)
class Shard:
    path: Path
    unit: str  # how messages name a position in the file: "line", "row" or "item"
    script: str  # the SQL that reads the file as (line, word, count)
    values: dict[str, object]
    columns: Columns


def files_at(corpus: Path) -> list[Path]:
    """Every file that a file, folder or glob stands for."""
    if corpus.is_file():
        return [corpus]
    if corpus.is_dir():
        found = sorted(corpus.rglob("*"))
    else:
        found = [*map(Path, sorted(glob.glob(str(corpus), recursive=True)))]  # noqa: PTH207
    return [path for path in found if path.is_file()]


def shard_paths(corpus: Path) -> list[Path]:
    """The files ("shards") of a corpus. In a folder, others such as a README are skipped."""
    paths = found = files_at(corpus)
    if corpus.is_dir():
        paths = [p for p in found if _SHARD.fullmatch(p.name) and p.stem.lower() not in _NOT_SHARDS]
        # JSON files are shards only if nothing else is. Otherwise they are taken for metadata.
        paths = paths or [path for path in found if _JSON_SHARD.fullmatch(path.name)]
        for path in sorted(set(found) - set(paths)):
            note(f"{path}: left out, as it is not a shard of counts")
    if not paths:
        raise InputError(f"{corpus}: no corpus is there; give a file, a folder or a glob of shards")
    return paths


def open_shard(
    db: Database,
    path: Path,
    scratch: Path,
    playable: Playable,
    choices: Sequence[str],
    alphabet: Alphabet,
) -> Shard | None:
    """How to read one file, or None if it is empty. `scratch` may get a plain copy of it."""
    if next(byte_blocks(path), b"").startswith(b"PAR1"):
        return _parquet_shard(db, path, _unpacked(path, scratch), playable, choices)
    if is_workbook(path):
        (text, *more), choices = texts_in(path, note, alphabet, choices, None)
        if more:  # each may have a header and a layout of its own
            raise InputError(f"{path}: a corpus is one sheet; name it, or save each as a CSV file")
        write_text(scratch, text)
        return _text_shard(path, scratch, playable, choices)
    if _is_json(next(text_blocks(byte_blocks(path), path, lambda _: None, alphabet))[:_HEAD]):
        return _json_shard(path, read_text(path, note, alphabet), playable, choices)
    return _text_shard(path, plain_text(path, scratch, alphabet), playable, choices)


def _unpacked(path: Path, scratch: Path) -> Path:
    with path.open("rb") as file:
        if file.read(4) == b"PAR1":
            return path
    with naming(scratch), scratch.open("wb") as copy:
        copy.writelines(byte_blocks(path))
    return scratch


def _is_json(head: str) -> bool:
    """Whether a file starts as JSON. A first line such as `[,500` is the count of a bracket."""
    return literals.is_data(head) and not re.match(r"\s*[\[\]{}\"']+[ \t,;|]+[0-9]", head)


def _parquet_shard(
    db: Database, path: Path, readable: Path, playable: Playable, choices: Sequence[str]
) -> Shard | None:
    found = db.connection.read_parquet(exact(readable), hive_partitioning=False)
    ((size,),) = found.count("*").fetchall()
    # Each sample reads a whole row group, so take only one if both columns are already chosen.
    starts = range(0, size, max(_SAMPLE_ROWS, size // (1 if len(choices) == 2 else _SAMPLES)))
    samples = (
        db.run("ingest/parquet_stretch", path=exact(readable), start=start, rows=_SAMPLE_ROWS)
        for start in starts
    )
    rows = [TableRow(0, [*map(_parquet_cell, cells)]) for some in samples for cells in some]
    if not rows:
        return _empty(path)
    columns = count_columns(Table(rows, playable, TableRow(0, found.columns)), choices, path)
    values: dict[str, object] = {
        "path": exact(readable),
        "word_column": found.columns[columns.word],
        "count_column": found.columns[columns.count],
    }
    return Shard(path, "row", "ingest/parquet_rows", values, columns)


def _parquet_cell(value: object) -> str:
    return "" if value is None else str(float(value) if isinstance(value, Decimal) else value)


def _json_shard(path: Path, text: str, playable: Playable, choices: Sequence[str]) -> Shard | None:
    tables = [*nested.tables_in(literals.value_in(text, path), playable)]
    counted = [found for found in tables if any(column.is_numeric for column in found.columns)]
    chosen, choices = nested.chosen_tables(counted or tables, choices, path)
    if not chosen or not chosen[0].rows:
        return _empty(path)
    for other in counted:
        if other not in chosen and any(column.playable for column in other.columns):
            note(f"{path}: left out the counts under {quote(other.name)}")
    columns = count_columns(chosen[0], choices, path)
    rows = [row for found in chosen for row in found.rows]
    values: dict[str, object] = {
        "lines": [row.line for row in rows],
        "words": [row.cell(columns.word).encode(errors="replace").decode() for row in rows],
        "counts": [row.cell(columns.count).encode(errors="replace").decode() for row in rows],
    }
    return Shard(path, "item", "ingest/listed_rows", values, columns)


def _text_shard(
    path: Path, readable: Path, playable: Playable, choices: Sequence[str]
) -> Shard | None:
    with readable.open("rb") as file:
        lines = [line.decode() for line in spread(file, readable.stat().st_size)]
    separator = table.separator_of("".join(lines), len(lines))
    # A corpus may count a lone quotation mark as a word, so a quoted cell never spans lines.
    rows = [*table.lone_rows(lines, separator, path)]
    if not rows:
        return _empty(path)
    if separator is None:
        raise InputError(
            f"{path}, line {rows[0].line}: a corpus needs two columns, a word and its count"
        )
    layout = laid_out(rows, playable, path, note, spaced=separator == " ")
    if not layout.rows:
        return _empty(path)
    widths = (len(row.cells) for row in layout.rows if len(row.cells) > 1)
    width = len(layout.header.cells) if layout.header else min(widths, default=2)
    columns = count_columns(layout, choices, path, width)
    values = {
        "path": exact(readable),
        "skip": layout.top,
        "separator": separator,
        "cell": f'(?:^|[{separator}])( *"(?:[^"]|"")*" *|[^{separator}]*)',
        "header": lines[layout.top - 1].rstrip("\n") if layout.header else "",
        "width": width,
        "word_column": columns.word + 1,
        "count_column": columns.count + 1,
        "by_year": columns.by_year,
        "buffer_size": 4 * BLOCK,
        "max_line_size": 4 * MAX_LINE + 1,
    }
    return Shard(path, "line", "ingest/text_rows", values, columns)


def _empty(path: Path) -> Shard | None:
    note(f"{path}: it is empty")
    return None
