"""Reading a finished build or a release, for the commands that work on one."""

from collections.abc import Iterator
from contextlib import contextmanager
from functools import cached_property
from pathlib import Path
from typing import Any

import pandas as pd

from pipeline.common.console import note
from pipeline.common.files import DEFAULT_LISTS, require_folder
from solver.base.errors import InputError
from solver.format.folder import ListFolder, opened
from solver.format.hashes import JOURNAL, SUMS, read_sums
from solver.format.manifest import any_manifest, is_ours
from solver.format.schema import FILES, Column, tier_of


class Build(ListFolder):
    def __init__(self, folder: Path, label: str | None = None) -> None:
        super().__init__(folder, note, label)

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

    def frame(self, name: str) -> pd.DataFrame:
        """A table as a DataFrame. pandas' own parser would lose the words NULL and FALSE."""
        table = self.table(name)
        columns = (column for column in FILES[name].columns if column.name in table)
        return pd.DataFrame({c.name: _series(table[c.name], c) for c in columns})

    @cached_property
    def needs_base(self) -> bool:
        """Whether a fair answer must be a base form, as it must where no plural rule runs."""
        metrics = self.json("metrics.json") if self.has("metrics.json") else {}
        return not metrics.get("rules", {}).get("plurals", True)

    def record(self) -> pd.DataFrame:
        """record.csv by word. Older lists have its last two columns only inside their wording."""
        record = self.frame("record.csv").set_index("word")
        if "overridden" in record:
            return record
        grounds = record.get("grounds", pd.Series("", record.index))
        changes = self.table("changes.csv") if self.has("changes.csv") else {}
        reasons = pd.Series(changes.get("reason", []), changes.get("word", []), dtype=object)
        flags = reasons.str.extract(r"^(?:no longer )?flagged (\w+):")[0].dropna()
        return record.assign(
            missed_plural=grounds.str.contains("familiar:missed_plural").astype(int),
            overridden=flags.groupby(level=0).agg(" ".join).reindex(record.index, fill_value=""),
        )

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


def _series(values: list[Any], column: Column) -> "pd.Series[Any]":
    if not column.is_numeric:
        return pd.Series(values, dtype=object)
    return pd.Series(values, dtype="Float64" if float in set(map(type, values)) else "Int64")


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
