"""A reader for each format of raw/sources.toml that has no module of its own."""

import csv
import gzip
import io
import pickle
from collections.abc import Callable, Iterable, Iterator
from itertools import repeat
from pathlib import Path
from typing import NoReturn

from pipeline.common.console import BuildError, note
from pipeline.sources import hunspell
from solver.base.errors import InputError
from solver.base.text import read_text

Entry = tuple[str, ...]  # a word, a tag for its kind of entry and, in a lemma table, its base form
Entries = Iterable[Entry]

_CENSUS_LISTS = {"all.last": "surnames", "female.first": "first names", "male.first": "first names"}
_NAME_KINDS = {"Eigenname", "Nachname", "Straßenname", "Toponym", "Vorname"}
_NOT_WORDS = {"Abkürzung", "Affix", "Buchstabe", "Gebundenes Lexem", "Suffix", "Symbol"}


def entries(path: Path, form: str) -> Iterator[Entry]:
    try:
        yield from _READERS[form](path)
    except InputError:
        raise
    except (ValueError, LookupError, EOFError, csv.Error, gzip.BadGzipFile, pickle.PickleError):
        raise InputError(
            f"{path}: it is not in the format '{form}'; check its entry in raw/sources.toml"
        ) from None


def _lines(path: Path) -> list[str]:
    lines = map(str.strip, read_text(path, note).splitlines())
    return [line for line in lines if line and line[0] != "#"]


def _words(path: Path) -> Entries:
    return zip(_lines(path), repeat(""))


def _census(path: Path) -> Entries:
    kind = _CENSUS_LISTS[path.name.removeprefix("dist.")]
    return ((line.partition(" ")[0], kind) for line in _lines(path))


class _PlainUnpickler(pickle.Unpickler):
    """Refuses to load classes or functions, which could run code. A set of strings needs none."""

    def find_class(self, module: str, name: str) -> NoReturn:
        raise BuildError(f"refused to load {module}.{name}: the pickle must hold only strings")


def _pickle(path: Path) -> Entries:
    return zip(_PlainUnpickler(io.BytesIO(path.read_bytes())).load(), repeat(""))


def _lemmas(path: Path) -> Entries:
    with gzip.open(path, "rt", encoding="utf-8", newline="") as file:
        for word, part, lemmas in csv.reader(file):
            if word.islower():
                for lemma in lemmas.split("/"):
                    yield word, f"{'base' if word == lemma else 'inflected'} {part}", lemma


def _norms(path: Path) -> Entries:
    """The words in the first column of a table of ratings, such as the Lancaster norms."""
    heading, *words = (line.partition(",")[0] for line in _lines(path))
    if heading.lower() != "word":
        raise ValueError(heading)
    return zip(words, repeat(""))


def _stems(path: Path) -> Entries:
    stems = (line.partition("/")[0] for line in _lines(path))
    return ((stem, hunspell.case_of(stem)) for stem in stems)


def _nouns(path: Path) -> Entries:
    """From a table of German nouns: each common noun's forms, and each name, tagged `name`."""
    with path.open(encoding="utf-8", newline="") as file:
        rows = csv.reader(file)
        header = next(rows, [])
        kinds = header.index("pos")
        forms = [
            n for n, c in enumerate(header) if c == "lemma" or "singular" in c or "plural" in c
        ]
        for row in rows:
            if not _NAME_KINDS.isdisjoint(row[kinds].split(",")):
                yield row[forms[0]], "name"
            elif _NOT_WORDS.isdisjoint(row[kinds].split(",")):
                yield from ((form, "") for form in {row[n] for n in forms} if form)


_READERS: dict[str, Callable[[Path], Entries]] = {
    "words": _words,
    "census": _census,
    "pickle": _pickle,
    "lemmas": _lemmas,
    "stems": _stems,
    "nouns": _nouns,
    "norms": _norms,
}
