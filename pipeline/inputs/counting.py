"""Streaming a corpus, of one file or many, into DuckDB's table `corpus`."""

import tempfile
import threading
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

import duckdb

from pipeline.common.console import BuildError, bar, note
from pipeline.common.db import Database
from pipeline.inputs.corpusfile import Shard, open_shard, shard_paths
from solver.reader.alphabet import Alphabet
from solver.reader.errors import InputError, quote
from solver.reader.table import BLANKS
from solver.reader.wordfile import EXAMPLES, Skipped


def read_corpus(
    db: Database, corpus: Path, alphabet: Alphabet, length: int, *, report: bool = True
) -> None:
    """`report` asks for a note on the rows whose words cannot be played."""
    db.define_folding(alphabet)
    db.run("ingest/corpus_macros", blanks=BLANKS)
    with tempfile.TemporaryDirectory(prefix="wordsieve-") as scratch:
        for number, path in enumerate(shard_paths(corpus)):
            with blaming(path):
                if shard := open_shard(db, path, Path(scratch, "shard"), length):
                    db.view(shard.script, "shard", **shard.values)
                    with progress(db, f"reading {path.name}"):
                        db.run("ingest/spellings", shard=number)
                    _check(db, shard, number, report=report)


def _check(db: Database, shard: Shard, number: int, *, report: bool) -> None:
    ((bad, skipped, has_total),) = db.run("ingest/shard_faults", shard=number)
    if bad:
        ((line, word, count),) = db.run("ingest/faulty_rows", fault="count", limit=1)
        raise InputError(
            f"{shard.path}, {shard.unit} {line}: the count of {quote(word)} {_fault(count)}"
        )
    if has_total:  # a spreadsheet's sum would pass for the commonest word
        ((line, _, _),) = db.run("ingest/faulty_rows", fault="total", limit=1)
        raise InputError(f"{shard.path}, {shard.unit} {line}: this row sums the others; remove it")
    if skipped and report:
        reason, left_out = "is missing or has a character outside the alphabet", Skipped()
        for line, word, _ in db.run("ingest/faulty_rows", fault="word", limit=EXAMPLES):
            left_out.add(reason, f"{shard.unit} {line}", word)
        left_out.counts[reason] = skipped
        left_out.report(shard.path, note)


def _fault(count: str | None) -> str:
    if not count or not count.strip():
        return "is missing, or the row has too many cells; give each row a word and a count"
    if count.strip().startswith("-"):
        return f"is negative ({quote(count)}); a count is 0 or more"
    return f"cannot be read as a whole number ({quote(count)}); write it as 1234, 1,234 or 1.2E+09"


@contextmanager
def blaming(path: Path) -> Iterator[None]:
    """Turn DuckDB's failures into messages about this file."""
    try:
        yield
    except duckdb.OutOfMemoryException:
        raise BuildError(
            f"{path}: out of memory or temporary disk; raise corpus.memory_mb in params.yaml, "
            "or point TMPDIR at a larger disk"
        ) from None
    except duckdb.Error as error:
        reason = str(error).partition("\n")[0]
        raise InputError(
            f"{path}: the file is cut off or damaged ({reason}); write it again"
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
