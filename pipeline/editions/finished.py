"""Reading a finished build or a release, for the commands that work on one."""

from collections.abc import Iterator
from contextlib import contextmanager
from itertools import compress
from pathlib import Path
from typing import Any

import pandas as pd

from pipeline.common.console import note
from pipeline.common.files import DEFAULT_LISTS, require_folder
from solver.base.errors import InputError, quote
from solver.format.folder import ListFolder, opened
from solver.format.hashes import JOURNAL, SUMS, read_sums
from solver.format.manifest import any_manifest, is_ours
from solver.format.schema import FILES, FLAGS, Column, tier_of


class Build(ListFolder):
    def __init__(self, folder: Path, label: str | None = None) -> None:
        super().__init__(folder, note, label)
        self._record = pd.DataFrame()

    def require_unchanged(self, *names: str) -> None:
        """Raise if these files differ from the manifest, so that no edited file is shipped."""
        if fault := self.disagreement(self.changed(names)):
            fix = "put any edits in a file of overrides, then run `build --force` or `dvc repro`"
            raise InputError(f"{fault}; {'run it again' if self.is_mixed else fix}")

    def note_changes(self, *names: str) -> None:
        """Warn if these files or the word lists differ from the manifest. A report may go on."""
        if fault := self.disagreement(self.changed(("words.csv", "lexicon.csv", *names))):
            source = "lexicon.csv, not words.csv" if self.has("lexicon.csv") else "words.csv"
            note(f"{fault}; using the files as they are, with the words and scores of {source}")

    def frame(self, name: str, *only: str) -> pd.DataFrame:
        """A table as a DataFrame. pandas' own parser would lose the words NULL and FALSE."""
        table = self.table(name, only)
        columns = (column for column in FILES[name].columns if column.name in table)
        return pd.DataFrame({c.name: _series(table[c.name], c) for c in columns})

    def typed_frame(self, name: str) -> pd.DataFrame:
        """A table with the types that an analyst expects: text, booleans, numbers and dates."""
        tables = [file.removesuffix(".csv") for file in FILES if file.endswith(".csv")]
        tables = [table for table in tables if self.owns(f"{table}.csv")]
        if name not in tables:
            raise InputError(f"these lists have no table {quote(name)}; choose {', '.join(tables)}")
        self.require_unchanged(file := f"{name}.csv")
        if not FILES[file].columns:
            return pd.read_csv(self.path(file))
        table = self.table(file)
        columns = (column for column in FILES[file].columns if column.name in table)
        return pd.DataFrame({c.name: _typed(table[c.name], c) for c in columns})

    def record(self, *only: str) -> pd.DataFrame:
        """record.csv by word, with today's columns even if an earlier release wrote it."""
        if not (only and {*only} <= {"word", *self._record}):  # it is slow to read again
            record = self.frame("record.csv", *only).set_index("word")
            self._record = record if "unfair" in record else _completed(self)
        return self._record

    def difficulty(self) -> dict[str, float]:
        """The guesses that people need, by word. It is empty for lists that are older."""
        table = self.table("difficulty.csv") if self.owns("difficulty.csv") else {}
        return dict(zip(table.get("word", ()), table.get("guesses", ()), strict=True))

    def ranked(self) -> pd.DataFrame:
        """lexicon.csv, or else words.csv, best first and indexed by word, with rank and tier."""
        words = self.frame("lexicon.csv" if self.has("lexicon.csv") else "words.csv")
        words = words.sort_values(["score", "word"], ascending=[False, True]).set_index("word")
        ranks = range(1, len(words) + 1)
        return words.assign(rank=ranks, tier=[*map(tier_of, ranks)])


def _completed(build: Build) -> pd.DataFrame:
    """An earlier release's record, with the columns that it lacks as that release meant them."""
    words, record = build.ranked(), build.frame("record.csv").set_index("word")
    grounds = record.get("grounds", pd.Series("", record.index))
    if "overridden" not in record:
        changes = build.table("changes.csv") if build.has("changes.csv") else {}
        reasons = pd.Series(changes.get("reason", []), changes.get("word", []), dtype=object)
        flags = reasons.str.extract(r"^(?:no longer )?flagged (\w+):")[0].dropna()
        record["overridden"] = flags.groupby(level=0).agg(" ".join)
    record = record.assign(grounds=grounds).fillna({"overridden": ""})
    # The first lists have two flags only in their record, and lack three.
    has = {
        "base": 1,
        "sensitive": 0,
        "fair": 0,
        **record.filter([*FLAGS]),
        **words.filter([*FLAGS]),
    }
    flag = pd.DataFrame(has, words.index).fillna({"name": 0, "familiar": 1}).astype(bool)
    metrics = build.json("metrics.json") if build.has("metrics.json") else {}
    finds_plurals = metrics.get("rules", {}).get("plurals", True)
    is_s_form = words.index.str.endswith("s") & ~(flag["base"] | flag["answer"])
    faults = flag[["plural", "slang", "name", "offensive", "sensitive"]].assign(
        plural=flag["plural"] | (is_s_form & finds_plurals),
        unaccepted=~flag["accepted"],
        unfamiliar=~(flag["familiar"] | grounds.str.contains("familiar:missed_plural")),
        inflected=~(flag["base"] | finds_plurals),
        override=record["overridden"].str.contains("fair"),
    )
    named = [" ".join(compress(faults.columns, row)) for row in faults.to_numpy(bool)]
    unfair = pd.Series(named, words.index).mask(flag["fair"], "")
    return record.assign(unfair=unfair.reindex(record.index, fill_value=""))


def _series(values: list[Any], column: Column) -> "pd.Series[Any]":
    if not column.is_numeric:
        return pd.Series(values, dtype=object)
    return pd.Series(values, dtype="Float64" if float in set(map(type, values)) else "Int64")


def _typed(values: list[Any], column: Column) -> "pd.Series[Any]":
    """An empty cell is missing, which takes one of pandas' nullable types."""
    if column.kind == "effects":
        values = [" ".join(map(str, effects)) for effects in values]
    kinds = {"number": "float64", "date": "datetime64[s]", "integer": "int64"}
    kind = "bool" if column.kind == "integer" and column.maximum == 1 else kinds.get(column.kind)
    if kind is None:
        return pd.Series([value or None for value in values], dtype="str")
    nullable = {"bool": "boolean", "int64": "Int64"}
    return pd.Series(values, dtype=kind if column.required else nullable[kind])


def holds_lists(folder: Path) -> bool:
    """Whether a folder is a build or a release, whose files must match its manifest."""
    is_release = "lexicon.csv" in read_sums(folder / SUMS)
    return is_release or is_ours(any_manifest(folder)) or (folder / JOURNAL).is_file()


def require_own_folder(out: Path, *sources: Path) -> None:
    """Refuse to write into a build or a release, such as those that the output is made from."""
    require_folder(out)
    if holds_lists(out) or out.resolve() in map(Path.resolve, sources):
        raise InputError(f"{out} holds a build or a release; give --out a folder of its own")


@contextmanager
def open_build(path: Path | None) -> Iterator[Build]:
    with opened(path or DEFAULT_LISTS) as folder:
        yield Build(folder, str(path or DEFAULT_LISTS))
