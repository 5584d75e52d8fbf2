"""Loading the published lists from a build, a release, or just words.csv and letters.csv."""

import math
import os
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, fields
from datetime import date
from functools import cached_property
from pathlib import Path
from typing import TYPE_CHECKING, Any

import numpy as np

from solver.base.alphabet import Alphabet
from solver.base.errors import InputError
from solver.base.text import Notify
from solver.core.book import Book, read_book
from solver.core.feedback import Floats, Mask
from solver.core.history import History
from solver.core.home import PACKAGED
from solver.core.report import silent
from solver.format.days import HISTORY
from solver.format.folder import ListFolder, opened
from solver.format.schema import FLAGS, LISTS

_Table = dict[str, list[Any]]


@dataclass(frozen=True, eq=False)
class Lists:
    """The words in the order of words.csv, with what is known about each."""

    alphabet: Alphabet
    words: tuple[str, ...]
    scores: Floats
    likelihood: Floats
    accepted: Mask
    answer: Mask
    offensive: Mask
    letter_scores: Mapping[str, float]
    familiar: Mask | None = None  # a flag is None if the lists were made without it
    fair: Mask | None = None
    history: History | None = None
    book: Book | None = None
    base: Mask | None = None
    other_flags: Mapping[str, Mask] = field(default_factory=dict)  # the solver uses none of these
    spelling: tuple[str, ...] | None = None  # each is "us", "uk" or "any"
    language: str = "en"
    written: tuple[str, ...] | None = None  # each as a dictionary prints it, such as "avião"

    if not TYPE_CHECKING:  # so that mypy still finds a misspelt attribute

        def __getattr__(self, name: str) -> Mask | None:
            """Every flag of the schema is an attribute, such as `lists.base`."""
            if name not in FLAGS:
                raise AttributeError(f"Lists has no attribute {name!r}")
            return self.other_flags.get(name)

    @property
    def length(self) -> int:
        return len(self.words[0])

    @property
    def days(self) -> Mapping[date, str]:
        """The daily game's past answers, if these lists have a history."""
        return self.history.days if self.history else {}

    @cached_property
    def index(self) -> Mapping[str, int]:
        return {word: number for number, word in enumerate(self.words)}

    @cached_property
    def respelt(self) -> Mapping[str, str]:
        """The written forms that differ from their words by more than a capital."""
        pairs = zip(self.words, self.written or self.words, strict=True)
        return {word: form for word, form in pairs if form != word and form.lower() != word}

    def named(self, word: str) -> str:
        """An answer as a message names it, such as CRANE or AVIAO (avião)."""
        capitals = self.alphabet.upper(word)
        return f"{capitals} ({self.respelt[word]})" if word in self.respelt else capitals


_FIELDS = {each.name for each in fields(Lists)}


def load_lists(path: str | os.PathLike[str] | None = None, notify: Notify = silent) -> Lists:
    """The lists in a folder or a zip. By default, the wheel's copy or the checkout's build."""
    if path is None:
        path = PACKAGED if PACKAGED.is_dir() else PACKAGED.parents[1] / "build"
    with opened(Path(path)) as folder:
        lists = _read(ListFolder(folder, notify, str(path)))
        if lists.history and folder != Path(path):  # read these before the zip is closed
            _ = lists.history.days, lists.history.editor
        return lists


def _read(folder: ListFolder) -> Lists:
    table, letters = _mixed_tables(folder) if folder.is_mixed else _tables(folder)
    words, scores = table["word"], np.array(table["score"], float)
    likelihood = np.array(table["likelihood"])
    order = np.lexsort((np.array(words), -scores))
    flags = {f: np.array(table[f], bool)[order] for f in FLAGS if f in table}
    others = {name: flags.pop(name) for name in [*flags] if name not in _FIELDS}
    ranked, spelling, written = (
        tuple(np.array(table[name], object)[order]) if name in table else ()
        for name in ("word", "spelling", "written")
    )
    return Lists(
        alphabet=folder.alphabet,
        words=ranked,
        scores=scores[order],
        likelihood=likelihood[order],
        history=History(folder, ranked) if folder.owns(HISTORY) and not folder.is_mixed else None,
        book=read_book(folder),
        spelling=spelling or None,
        written=written or None,
        language=str(folder.manifest.get("language", "en")),
        **flags,
        other_flags=others,
        letter_scores=dict(zip(letters["letter"], map(float, letters["score"]), strict=True)),
    )


def _tables(folder: ListFolder) -> tuple[_Table, _Table]:
    """Read words and letters. The words come from lexicon.csv, unless words.csv was edited."""
    folder.path("words.csv")
    letters = folder.table("letters.csv")
    changed = folder.changed(LISTS)
    fault = folder.disagreement(changed)
    lexicon = folder.table("lexicon.csv") if folder.has("lexicon.csv") else {}
    if lexicon and "words.csv" in folder.hashes and "words.csv" not in changed:
        table, using = lexicon, "lexicon.csv and letters.csv as they are"
    else:
        words = folder.table("words.csv")
        table, using = _completed(words, lexicon), "the words and scores of words.csv"
        if not set(words["word"]).isdisjoint(lexicon.get("word", ())):
            using += ", with the flags and likelihoods of lexicon.csv where that has the word"
        if lexicon and _scores(words) != _scores(lexicon):
            fault = fault or f"{folder.label}: words.csv does not match lexicon.csv"
    if fault:
        folder.notify(f"{fault}; using {using}")
    return table, letters


def _mixed_tables(folder: ListFolder) -> tuple[_Table, _Table]:
    """Like `_tables`, for an interrupted build, whose files may differ in length or language."""
    name = "lexicon.csv" if folder.has("lexicon.csv") else "words.csv"
    if not folder.has(name):
        raise InputError(f"{folder.disagreement([])}; run it again")
    table = folder.table(name) if name == "lexicon.csv" else _completed(folder.table(name), {})
    letters, using = folder.table("letters.csv"), f"{name} and letters.csv"
    alphabet = folder.alphabet.letters
    if set(letters["letter"]) != set(alphabet):
        letters = {"letter": [*alphabet], "score": [1] * len(alphabet)}
        using = f"{name} alone, with equal scores for the letters,"
    folder.notify(f"{folder.disagreement([])}; using {using} until you run it again")
    return table, letters


def _scores(table: _Table) -> dict[str, float]:
    return dict(zip(table["word"], table["score"], strict=True))


def _completed(words: _Table, lexicon: _Table) -> _Table:
    """Add the lexicon's columns to the table of words.csv.

    A word that the lexicon lacks counts as accepted, and its likelihood comes from its score.
    """
    flags = [flag for flag in FLAGS if flag in lexicon or FLAGS[flag].since == 1]
    table = words | {flag: [flag == "accepted"] * len(words["word"]) for flag in flags}
    if "spelling" in lexicon:
        table["spelling"] = ["any"] * len(words["word"])
    if "written" in lexicon:
        table["written"] = [*words["word"]]
    # The format's logistic curve turns a score into a likelihood.
    table["likelihood"] = _normalised([1 / (1 + math.exp((25 - s) / 4)) for s in words["score"]])
    known = {word: row for row, word in enumerate(lexicon.get("word", ()))}
    shared = [(row, known[word]) for row, word in enumerate(words["word"]) if word in known]
    for column in table.keys() - {"word", "score"}:
        for row, source in shared:
            table[column][row] = lexicon[column][source]
    if shared and not len(shared) == len(known) == len(words["word"]):
        table["likelihood"] = _normalised(table["likelihood"])
    return table


def _normalised(weights: Sequence[float]) -> list[float]:
    total = math.fsum(weights)
    return [weight / total for weight in weights]
