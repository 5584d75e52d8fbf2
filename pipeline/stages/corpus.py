"""Stage: stream the corpus into counts of the words that we need, and of all letters."""

import tempfile
import threading
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path

import duckdb

from pipeline.common import db as database
from pipeline.common.console import BuildError, bar, note
from pipeline.common.db import Database, literal
from pipeline.common.files import PACKAGE
from pipeline.config.job import MODEL_LENGTH, Job
from pipeline.inputs.corpusfile import Shard, open_shard, shard_paths
from solver.reader.errors import InputError, quote
from solver.reader.table import BLANKS
from solver.reader.wordfile import EXAMPLES, Skipped


def run(job: Job) -> None:
    corpus = job.corpus or job.source_table(job.roles["corpus"][0])
    with database.stage(job) as db, tempfile.TemporaryDirectory(prefix="wordsieve-") as scratch:
        db.run(f"set memory_limit = '{job.params['corpus.memory_mb']}MB'")
        db.run(f"create macro tidy(text) as trim(text, {literal(BLANKS)})")
        db.connection.execute(
            (PACKAGE / "sql/ingest/corpus_macros.sql").read_text(encoding="utf-8")
        )
        db.run("create table corpus (word varchar, count hugeint, rows bigint, bad bigint)")
        for path in shard_paths(corpus):
            with _blaming(path):
                if shard := open_shard(db, path, Path(scratch, "shard"), job.length):
                    _add(db, shard, report=job.corpus is not None)
        with _blaming(corpus), _progress(db, "counting letters"):
            db.make("letter_counts")
            db.make("counts", lengths=[job.length - 1, job.length, MODEL_LENGTH])
        if not db.rows("from letter_counts where count > 0"):
            raise InputError(
                f"{corpus}: it holds no word with a count; check the file and language"
            )
        for (word,) in db.rows("select word from counts where count is null limit 1"):
            raise InputError(f"{corpus}: the counts of {quote(word)} pass 9e18; scale them down")
        db.save("counts", job.table("counts"))
        db.save("letter_counts", job.table("letter_counts"))


def _add(db: Database, shard: Shard, *, report: bool) -> None:
    """Group first and clean afterwards: a corpus has far fewer spellings than rows."""
    ((first,),) = db.rows("select count(*) from corpus")
    with _progress(db, f"reading {shard.path.name}"):
        db.run(
            f"""
            insert into corpus
            select case when playable(word) then word else fold(tidy(word)) end,
                sum(number), count(*), count(*) - count(number)
            from (select word, read_count(count) as number from ({shard.query})
                  where is_filled(word, count))
            group by word
            """,
            **shard.values,
        )
    ((bad, skipped, has_total),) = db.rows(
        """
        select sum(bad), sum(rows) filter (not playable(word)),
            count(*) > 2 and 2 * sum(count) filter (word = 'total') = sum(count)
        from corpus where rowid >= $first
        """,
        first=first,
    )
    if bad:
        for line, word, count in _first(db, shard, "read_count(count) is null", 1):
            raise InputError(
                f"{shard.path}, {shard.unit} {line}: the count of {quote(word)} {_fault(count)}"
            )
    if has_total:  # a spreadsheet's sum would pass for the commonest word
        for line, _, _ in _first(db, shard, "fold(tidy(word)) = 'total'", 1):
            raise InputError(
                f"{shard.path}, {shard.unit} {line}: this row sums the others; remove it"
            )
    if skipped and report:
        reason, left_out = "is missing or has a character outside the alphabet", Skipped()
        for line, word, _ in _first(db, shard, "not playable(fold(tidy(word)))", EXAMPLES):
            left_out.add(reason, f"{shard.unit} {line}", word)
        left_out.counts[reason] = skipped
        left_out.report(shard.path, note)


def _first(db: Database, shard: Shard, fault: str, limit: int) -> Sequence[tuple[int, str, str]]:
    """The first rows with a fault. Only a faulty file pays for this second look."""
    query = f"from ({shard.query}) where is_filled(word, count) and {fault} limit {limit}"
    return db.rows(query, **shard.values)


def _fault(count: str | None) -> str:
    if not count or not count.strip():
        return "is missing, or the row has too many cells; give each row a word and a count"
    if count.strip().startswith("-"):
        return f"is negative ({quote(count)}); a count is 0 or more"
    return f"cannot be read as a whole number ({quote(count)}); write it as 1234, 1,234 or 1.2E+09"


@contextmanager
def _blaming(path: Path) -> Iterator[None]:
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
        raise InputError(f"{path}: cannot read it ({reason}); write it again") from None


@contextmanager
def _progress(db: Database, label: str) -> Iterator[None]:
    """Show how far the running query has got."""
    done = threading.Event()

    def watch() -> None:
        with bar(label, 100, "%") as shown:
            while not done.wait(0.25):
                shown.update(max(0.0, db.connection.query_progress() - shown.n))

    db.run("set enable_progress_bar_print = false")
    db.run("set enable_progress_bar = true")
    watcher = threading.Thread(target=watch)
    watcher.start()
    try:
        yield
    finally:
        done.set()
        watcher.join()
