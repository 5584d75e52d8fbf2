"""Reading a finished build or a release, for the commands that work on one."""

from collections.abc import Iterator
from contextlib import contextmanager
from functools import cached_property
from pathlib import Path
from typing import Any

import pandas as pd

from pipeline.common.console import note
from pipeline.common.files import DEFAULT_LISTS
from pipeline.outputs.schema import FILES
from solver.reader.alphabet import Alphabet
from solver.reader.errors import InputError, quote
from solver.reader.folder import MANIFEST, alphabet_of, opened, read_json, read_manifest, tier_of
from solver.reader.table import read_columns


class Build:
    def __init__(self, folder: Path) -> None:
        self.folder = folder
        self.manifest = read_manifest(folder)

    def has(self, name: str) -> bool:
        return (self.folder / name).is_file()

    def path(self, name: str) -> Path:
        if not self.has(name):
            raise InputError(f"{self.folder} has no {name}: run `make`, or give a whole build")
        return self.folder / name

    def json(self, name: str) -> dict[str, Any]:
        return read_json(self.path(name))

    @cached_property
    def alphabet(self) -> Alphabet:
        self.path(MANIFEST)
        return alphabet_of(self.manifest, self.folder)

    def table(self, name: str) -> pd.DataFrame:
        """A table with typed columns. pandas never parses it, or NULL and FALSE would be lost."""
        path, schema = self.path(name), FILES[name]
        lines, cells = read_columns(path, schema.columns, note)
        frame = pd.DataFrame(cells, index=lines, dtype=object)
        for field in schema.fields:
            column, required = field["name"], field["constraints"]["required"]
            texts = frame[column]
            if field["type"] != "string":
                numbers = texts.str.replace(",", ".").replace("", None)
                frame[column] = pd.to_numeric(
                    numbers, errors="coerce", dtype_backend="numpy_nullable"
                )
                wrong = frame[column].isna() & ((texts != "") | required)
            elif column in ("word", "letter"):
                frame[column] = texts.str.lower()
                wrong = ~texts.str.isalpha().astype(bool)
                wrong |= frame[column].duplicated() & (schema.key is not None)
            else:
                continue
            for line, text in texts[wrong].head(1).items():
                raise InputError(
                    f"{path}, line {line}: the {column} {quote(text)} is unreadable or repeated; "
                    "correct it, or build the lists again"
                )
        return frame

    def ranked(self) -> pd.DataFrame:
        """The fullest table of words there is, indexed by word, with rank and tier."""
        words = self.table("lexicon.csv" if self.has("lexicon.csv") else "words.csv")
        words = words.sort_values(["score", "word"], ascending=[False, True]).set_index("word")
        ranks = range(1, len(words) + 1)
        return words.assign(rank=ranks, tier=[*map(tier_of, ranks)])


@contextmanager
def open_build(path: Path | None) -> Iterator[Build]:
    with opened(path or DEFAULT_LISTS) as folder:
        yield Build(folder)
