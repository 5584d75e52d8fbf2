"""DuckDB, set up so that every build gives the same bytes. The queries are in pipeline/sql."""

import atexit
import errno
import glob
import itertools
import json
import re
import tempfile
from collections.abc import Iterator, Mapping, Sequence
from contextlib import ExitStack, contextmanager, suppress
from functools import cache
from pathlib import Path
from string import ascii_letters
from typing import Any

import duckdb

from pipeline.common.console import BuildError, UndeclaredError
from pipeline.common.files import replacing, sql_file
from pipeline.common.scratch import scratch_folder
from solver.base.alphabet import Alphabet
from solver.format.schema import FILES

_VARIABLE = re.compile(r"\$([a-z_]+)|getvariable\('([a-z_]+)'\)")
_NO_TABLE = re.compile(r"Table with name (\S+) does not exist")

# The messages of POSIX and Windows, and DuckDB's when its temporary files would not fit.
_DISK_FULL = re.compile(
    "No space left|Dis[ck] quota|not enough space on the disk|max_temp_directory_size"
)


def reason_of(error: duckdb.Error) -> str:
    """The first line of DuckDB's error message, unwrapped if it comes as JSON."""
    text = str(error)
    with suppress(ValueError, KeyError):
        text = json.JSONDecoder().raw_decode(text, text.index("{"))[0]["exception_message"]
    return text.partition("\n")[0]


def raise_if_full(error: duckdb.Error) -> None:
    """Raise OSError if the disk is full. If DuckDB names no file, blame the temporary folder."""
    if _DISK_FULL.search(str(error)):
        file = re.search(r'file "(.+)"', reason_of(error))
        path = file[1] if file else tempfile.gettempdir()
        raise OSError(errno.ENOSPC, "No space left on device", path) from None


def exact(path: Path) -> str:
    """A path escaped so that DuckDB reads it literally, and not as a glob or a URL."""
    return glob.escape(str(path.absolute()))


def _as_parameter(cells: list[Any], kind: str) -> tuple[str, object]:
    """A column's SQL placeholder and its value. One joined string binds ten times as fast."""
    if kind == "varchar" and None not in cells:
        text = "\n".join(cells)
        if text.count("\n") == len(cells) - 1:
            return "split(?::varchar, chr(10))", text
    return f"?::{kind}[]", cells


class Database:
    """A connection that runs the scripts of pipeline/sql, each named as in `recipe/scores`.

    A script reads a value as `$name`, or as `getvariable('name')` inside a macro. Values are never
    pasted into SQL, so a user's text cannot be run as code.
    """

    def __init__(
        self, connection: duckdb.DuckDBPyConnection, user: str, values: Mapping[str, object]
    ) -> None:
        self.connection, self._user, self._values = connection, user, values

    def run(self, script: str, **values: object) -> list[tuple[Any, ...]]:
        return self._execute("", script, values).fetchall()

    def make(self, script: str, table: str = "", **values: object) -> None:
        """Store a script's rows as a table, by default named after the script's file."""
        self._execute(f"create or replace table {table or Path(script).name} as ", script, values)

    def view(self, script: str, name: str, **values: object) -> None:
        """Define a script as a view, for rows that are too many to store."""
        self._execute(f"create or replace view {name} as ", script, values)

    def _execute(
        self, opening: str, script: str, given: Mapping[str, object]
    ) -> duckdb.DuckDBPyConnection:
        query, values = sql_file(script).read_text(encoding="utf-8"), {**self._values, **given}
        for name in {a or b for a, b in _VARIABLE.findall(re.sub(r"--.*", "", query))}:
            if name not in values:
                raise UndeclaredError(self._user, f"the parameter {name}, in {script}.sql")
            self.connection.execute(f'set variable "{name}" = ?', [values[name]])
        try:
            return self.connection.execute(opening + query)
        except (duckdb.CatalogException, duckdb.BinderException, duckdb.ParserException) as error:
            if _NO_TABLE.search(str(error)):
                raise  # `connect` names it
            raise BuildError(f"{sql_file(script)}: {error}") from None

    def put(self, name: str, columns: str, rows: Sequence[Sequence[Any]]) -> None:
        """Make a table from rows. `columns` is as in "word, score int": the default is text."""
        lists, values = [], []
        for n, (column, _, kind) in enumerate(c.partition(" ") for c in columns.split(", ")):
            sql, value = _as_parameter([row[n] for row in rows], kind or "varchar")
            lists.append(f'unnest({sql}) as "{column}"')
            values.append(value)
        query = f"create or replace table {name} as select {', '.join(lists)}"
        self.connection.execute(query, values)

    def load(self, name: str, *paths: Path) -> None:
        files = [exact(path) for path in paths]
        self.connection.read_parquet(files, hive_partitioning=False).create_view(name)

    def save(self, name: str, path: Path) -> None:
        """Write a table as Parquet, in a total order, which makes its bytes stable."""
        with replacing(path) as scratch:
            self.connection.sql(f"from {name} order by all").write_parquet(str(scratch.absolute()))

    def stash(self, name: str, path: Path) -> None:
        """Write Parquet unsorted and uncompressed, for a temporary file that is never hashed."""
        path.parent.mkdir(parents=True, exist_ok=True)
        self.connection.table(name).write_parquet(str(path.absolute()), compression="uncompressed")

    def save_csv(self, name: str, path: Path) -> None:
        """Write the schema's columns for that file. Rows are sorted here if the file has a key."""
        table, file = self.connection.table(name), FILES[path.name]
        is_bool = {n: kind == "BOOLEAN" for n, kind in zip(table.columns, table.types, strict=True)}
        if lacking := [column for column in file.names if column not in is_bool]:
            raise BuildError(f"the table {name} has no column {lacking[0]}; write its rule")
        if file.key:
            table = table.order(", ".join(re.sub("^-(.*)", r"\1 desc", key) for key in file.order))
        columns = (f'"{n}"{"::int" * is_bool[n]} as "{n}"' for n in file.names)
        with replacing(path) as scratch:
            table.project(", ".join(columns)).write_csv(str(scratch.absolute()), header=True)

    def define_folding(self, alphabet: Alphabet) -> None:
        """Define the SQL macros `fold(text)` and `playable(word)` to match `Alphabet`."""
        single = {old: new for old, new in alphabet.table.items() if len(new) == 1 and old != new}
        self.run(
            "ingest/folding",
            letters=alphabet.letters,
            written="".join(single),
            played="".join(single.values()),
            ligatures=[[old, new] for old, new in alphabet.table.items() if len(new) > 1],
            ascii_lowers=all(
                alphabet.fold(c) == c.lower() or {c, c.lower()}.isdisjoint(alphabet.table)
                for c in ascii_letters
            ),
        )


_CONFIG = {"autoinstall_known_extensions": False, "autoload_known_extensions": False}
_DATABASE_NUMBERS = itertools.count()


@cache
def _engine() -> duckdb.DuckDBPyConnection:
    """One engine for the process: starting one takes longer than most of our queries."""
    atexit.register((kept := ExitStack()).close)
    spill = str(kept.enter_context(scratch_folder()))
    return duckdb.connect(config={**_CONFIG, "temp_directory": spill})


@contextmanager
def connect(user: str, **values: object) -> Iterator[Database]:
    """An empty database, in memory. `user` is the stage or the command, for messages."""
    name = f"stage_{next(_DATABASE_NUMBERS)}"
    with _engine().cursor() as connection:
        # DuckDB's own progress bar would draw on standard output, and a table's name must never
        # be taken for a Python variable's.
        connection.execute(
            "set enable_progress_bar = false; set python_enable_replacements = false"
        )
        connection.execute(f"attach ':memory:' as {name}; use {name}")
        try:
            yield Database(connection, user, values)
        except duckdb.Error as error:
            raise_if_full(error)
            if missing := _NO_TABLE.search(str(error)):
                raise UndeclaredError(user, f"the table {missing[1]}") from None
            if isinstance(error, duckdb.IOException):
                raise BuildError(f"{reason_of(error)}; check the disk, and TMPDIR's too") from None
            raise
        except RuntimeError as error:  # how DuckDB passes on a Ctrl-C
            if "interrupted" in str(error):
                raise KeyboardInterrupt from None
            raise
        connection.execute(f"use memory; detach {name}")
