"""DuckDB, set up so that every build gives the same bytes."""

import atexit
import glob
import itertools
import re
import shutil
import tempfile
import threading
from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from functools import cache
from pathlib import Path
from string import ascii_letters
from typing import Any

import duckdb
import pandas as pd

from pipeline.common.console import BuildError
from pipeline.common.files import PACKAGE, replacing
from pipeline.config.job import Job
from solver.reader.alphabet import Alphabet


def literal(text: str) -> str:
    """Text as an SQL string, for macros, which take no parameters.

    >>> print(literal("o'clock"))
    'o''clock'
    """
    return "'" + text.replace("'", "''") + "'"


def exact(path: Path) -> str:
    """A path that DuckDB will take for itself, and not for a glob or a URL."""
    return glob.escape(str(path.absolute()))


class Database:
    """A connection whose queries take `$name` parameters from one pool of values."""

    def __init__(self, connection: duckdb.DuckDBPyConnection, values: Mapping[str, Any]) -> None:
        self.connection = connection
        self.values = dict(values)

    def run(self, query: str, **values: Any) -> duckdb.DuckDBPyConnection:
        pool = self.values | values
        names = set(re.findall(r"\$([a-z_]+)", re.sub(r"--.*", "", query)))
        return self.connection.execute(query, {name: pool[name] for name in names})

    def rows(self, query: str, **values: Any) -> list[tuple[Any, ...]]:
        return self.run(query, **values).fetchall()

    def make(self, name: str, **values: Any) -> None:
        """Make the table that `sql/NAME.sql` describes."""
        query = next(PACKAGE.glob(f"sql/*/{name}.sql")).read_text(encoding="utf-8")
        self.run(f"create or replace table {name} as {query}", **values)

    def put(self, name: str, columns: Mapping[str, str], rows: Sequence[Sequence[Any]]) -> None:
        """Make a table from rows. Types are stated, so that FALSE and NULL stay words."""
        self.connection.register("given", pd.DataFrame(rows, columns=[*columns], dtype=object))
        typed = ", ".join(f'"{column}"::{kind} as "{column}"' for column, kind in columns.items())
        self.run(f"create or replace table {name} as select {typed} from given")
        self.connection.unregister("given")

    def load(self, name: str, *paths: Path) -> None:
        for path in paths:
            if not path.is_file():
                raise BuildError(f"{path} is missing: run `dvc repro` for the earlier stages")
        files = [exact(path) for path in paths]
        self.connection.read_parquet(files, hive_partitioning=False).create_view(name)

    def save(self, name: str, path: Path) -> None:
        """Write a table as Parquet, in a total order, which makes its bytes stable."""
        with replacing(path) as scratch:
            self.connection.sql(f"from {name} order by all").write_parquet(str(scratch.absolute()))

    def define_folding(self, alphabet: Alphabet) -> None:
        """Define `fold(text)` and `playable(word)` as the solver's reader defines them."""
        single = {old: new for old, new in alphabet.table.items() if len(new) == 1 and old != new}
        old, new = literal("".join(single)), literal("".join(single.values()))
        folded = f"translate(nfc_normalize(text), {old}, {new})"
        for character, letters in alphabet.table.items():
            if len(letters) > 1:
                folded = f"replace({folded}, {literal(character)}, {literal(letters)})"
        pattern = literal(f"[{alphabet.letters}]+")
        self.connection.execute(f"create macro playable(word) as word similar to {pattern}")
        if all(
            alphabet.fold(c) == c.lower() or {c, c.lower()}.isdisjoint(alphabet.table)
            for c in ascii_letters
        ):
            folded = f"if(strlen(text) = length(text), lower(text), {folded})"  # ASCII is quicker
        self.connection.execute(f"create macro fold(text) as {folded}")


_CONFIG: dict[str, Any] = {
    "autoinstall_known_extensions": False,
    "autoload_known_extensions": False,
}
_NUMBERS = itertools.count()
_STARTING = threading.Lock()


@cache
def _engine() -> duckdb.DuckDBPyConnection:
    """One engine for the process: starting one takes longer than most of our queries."""
    spill = tempfile.mkdtemp(prefix="wordsieve-")
    atexit.register(shutil.rmtree, spill, ignore_errors=True)
    return duckdb.connect(config={**_CONFIG, "temp_directory": spill})


@contextmanager
def connect(**values: Any) -> Iterator[Database]:
    """An empty database, in memory."""
    name = f"stage_{next(_NUMBERS)}"
    with _STARTING:
        connection = _engine().cursor()
    with connection:
        # DuckDB's own progress bar would draw on standard output.
        connection.execute(
            f"set enable_progress_bar = false; attach ':memory:' as {name}; use {name}"
        )
        try:
            yield Database(connection, values)
        except duckdb.IOException as error:
            raise BuildError(f"{error}; check the disk, and TMPDIR's too") from None
        except RuntimeError as error:  # how DuckDB passes on a Ctrl-C
            if "interrupted" in str(error):
                raise KeyboardInterrupt from None
            raise
        connection.execute(f"use memory; detach {name}")


@contextmanager
def stage(job: Job, *tables: str) -> Iterator[Database]:
    """A database with the job's parameters, its folding and some earlier stages' tables."""
    values = {name.replace(".", "_"): value for name, value in job.params.items()}
    values |= {f"rule_{rule}": runs for rule, runs in job.rules.items()}
    with connect(**values, alphabet=job.language.alphabet.letters) as db:
        db.define_folding(job.language.alphabet)
        for name in tables:
            db.load(name, job.table(name))
        yield db
