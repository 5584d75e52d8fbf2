"""Streaming a corpus, of one file or many, into DuckDB's table `corpus`."""

import threading
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from functools import partial
from pathlib import Path

import duckdb

from pipeline.common.console import BuildError, bar, note
from pipeline.common.db import Database, raise_if_full, reason_of
from pipeline.common.scratch import scratch_folder
from pipeline.config.sources import Source
from pipeline.sources.corpusfile import Shard, open_shard, shard_paths
from pipeline.sources.countcolumns import Frequencies
from solver.base.alphabet import Alphabet
from solver.base.errors import InputError, quote
from solver.userfiles.skipped import EXAMPLES, Skipped
from solver.userfiles.table import BLANKS

_SKIPPED = {
    "word": "is missing or has a character outside the alphabet",
    "tag": "has a part of speech, and is counted under its plain spelling already",
}


def read_corpus(
    db: Database, source: Source, corpus: Path, alphabet: Alphabet, length: int
) -> None:
    """Fill the table `corpus` from a local file, folder or glob, or from a parsed source."""
    playable = partial(alphabet.plays, length=length)
    db.define_folding(alphabet)
    db.run("ingest/corpus_macros", blanks=BLANKS)
    first: Shard | None = None
    with scratch_folder() as scratch:
        for number, path in enumerate(shard_paths(corpus)):
            with blaming(path):
                choices = source.columns if source.path else ("word", "count")
                if shard := open_shard(
                    db, path, Path(scratch, "shard"), playable, choices, alphabet
                ):
                    first = first or _note_unit(shard)
                    values = {"shard": number, **_units(first, shard)}
                    db.view(shard.script, "shard", **shard.values)
                    with progress(db, f"reading {path.name}"):
                        db.run("ingest/spellings", **values)
                    _check(db, shard, values, report=bool(source.path))


def _note_unit(shard: Shard) -> Shard:
    if found := shard.columns.frequencies:
        unit = {1e12: "shares of the text", 1e10: "per cent", 1e6: "per million words"}[found.scale]
        note(f"{shard.path}: read frequencies, as {unit}; only the plural rule needs that unit")
    return shard


def _units(first: Shard, shard: Shard) -> dict[str, object]:
    """A shard's scale and decimal mark. All take the first one's scale, so that they add up."""
    unit, own = first.columns.frequencies, shard.columns.frequencies
    if own and not unit:
        raise InputError(
            f"{shard.path} has frequencies, and {first.path} has counts; give shards of one kind"
        )
    return {
        "scale": unit and unit.scale,
        "decimal_mark": (own or unit or Frequencies(1, ".")).decimal_mark,
    }


def _check(db: Database, shard: Shard, values: Mapping[str, object], *, report: bool) -> None:
    def first_with(fault: str, limit: int = 1) -> list[tuple[int, str, str]]:
        return db.run("ingest/faulty_rows", fault=fault, limit=limit, **values)

    ((bad, has_total, *skipped),) = db.run("ingest/shard_faults", **values)
    if bad:
        ((line, word, count),) = first_with("count")
        raise InputError(
            f"{shard.path}, {shard.unit} {line}: the count of {quote(word)} {_fault(count, shard)}"
        )
    if has_total:  # a spreadsheet's sum would pass for the commonest word
        ((line, _, _),) = first_with("total")
        raise InputError(f"{shard.path}, {shard.unit} {line}: this row sums the others; remove it")
    left_out = Skipped()
    for (fault, reason), rows in zip(_SKIPPED.items(), skipped, strict=True):
        if rows and report:
            for line, word, _ in first_with(fault, EXAMPLES):
                left_out.add(reason, f"{shard.unit} {line}", word)
            left_out.counts[reason] = rows
    left_out.report(shard.path, note)


def _fault(count: str | None, shard: Shard) -> str:
    if not count or not count.strip():
        return "is missing, or the row has too many cells; give each row a word and a count"
    if count.strip().startswith("-"):
        return f"is negative ({quote(count)}); a count is 0 or more"
    if shard.columns.frequencies:
        return f"cannot be read as a frequency ({quote(count)}); write it as 0.0003 or 3e-04"
    return f"cannot be read as a whole number ({quote(count)}); write it as 1234, 1,234 or 1.2E+09"


@contextmanager
def blaming(path: Path) -> Iterator[None]:
    """Turn DuckDB's failures into messages about this file."""
    try:
        yield
    except duckdb.Error as error:
        raise_if_full(error)
        if isinstance(error, duckdb.OutOfMemoryException):
            raise BuildError(
                f"{path}: out of memory; raise corpus.memory_mb in params.yaml"
            ) from None
        raise InputError(
            f"{path}: the file is cut off or damaged ({reason_of(error)}); write it again"
        ) from None


@contextmanager
def progress(db: Database, label: str) -> Iterator[None]:
    """Show how far the running query has got."""
    done = threading.Event()

    def watch() -> None:
        if done.wait(0.5):
            return
        with bar(label, 100, "%") as shown:
            while not done.wait(0.25):
                shown.update(max(0.0, db.connection.query_progress() - shown.n))

    db.connection.execute("set enable_progress_bar_print = false")
    db.connection.execute("set enable_progress_bar = true")
    watcher = threading.Thread(target=watch)
    watcher.start()
    try:
        yield
    finally:
        done.set()
        watcher.join()
