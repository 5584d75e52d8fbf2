"""Loading the published lists, from a build, a release or just its two plugin files."""

import math
import os
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path
from typing import Any

import numpy as np

from solver.core.feedback import Floats, Mask
from solver.core.report import silent
from solver.reader.alphabet import LENGTHS, Alphabet
from solver.reader.errors import InputError, quote
from solver.reader.folder import MAX_WORDS, alphabet_of, opened, read_manifest
from solver.reader.table import read_columns
from solver.reader.textfile import Notify

_SOLVER = Path(__file__).resolve().parents[1]
_FLAGS = ("accepted", "answer", "offensive")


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

    @property
    def length(self) -> int:
        return len(self.words[0])

    @cached_property
    def index(self) -> Mapping[str, int]:
        return {word: number for number, word in enumerate(self.words)}


def load_lists(path: str | os.PathLike[str] | None = None, notify: Notify = silent) -> Lists:
    """The lists in a folder or a zip. By default, the wheel's copy or the checkout's build."""
    if path is None:
        path = _SOLVER / "data" if (_SOLVER / "data").is_dir() else _SOLVER.parent / "build"
    with opened(Path(path)) as folder:
        return read_lists(folder, read_manifest(folder), notify)


def read_lists(folder: Path, manifest: Mapping[str, Any], notify: Notify) -> Lists:
    for name in ("words.csv", "letters.csv"):
        if not (folder / name).is_file():
            raise InputError(f"{folder} has no {name}: run `make`, or give --lists a built folder")
    letters = _Table(folder / "letters.csv", ("letter", "score"), notify)
    typed = [letter.lower() for letter in letters.columns["letter"]]
    alphabet = alphabet_of(manifest, folder, "".join(sorted(typed)))
    if full := (folder / "lexicon.csv").is_file():
        table = _Table(folder / "lexicon.csv", ("word", "score", "likelihood", *_FLAGS), notify)
    else:
        table = _Table(folder / "words.csv", ("word", "score"), notify)
    words, scores = table.words(alphabet), table.scores()
    if full:
        likelihood = table.numbers("likelihood", lambda x: (x > 0) & (x <= 1), "above 0, up to 1")
        flags = [table.numbers(f, lambda x: (x == 0) | (x == 1), "0 or 1") == 1 for f in _FLAGS]
    else:
        likelihood = likelihood_from(scores)
        flags = [np.full(len(words), flag == "accepted") for flag in _FLAGS]
    order = np.lexsort((np.array(words), -scores))
    accepted, answer, offensive = (flag[order] for flag in flags)
    return Lists(
        alphabet=alphabet,
        words=tuple(words[number] for number in order.tolist()),
        scores=scores[order],
        likelihood=likelihood[order],
        accepted=accepted,
        answer=answer,
        offensive=offensive,
        letter_scores=dict(zip(map(alphabet.fold, typed), letters.scores().tolist(), strict=True)),
    )


def likelihood_from(scores: Floats) -> Floats:
    """The likelihood that the file format gives to lists that have only scores."""
    weights: Floats = np.array([1 / (1 + math.exp((25 - score) / 4)) for score in scores.tolist()])
    return weights / math.fsum(weights)


class _Table:
    """A list file's columns, checked as they are taken."""

    def __init__(self, path: Path, names: Sequence[str], notify: Notify) -> None:
        self.path = path
        self.lines, self.columns = read_columns(path, names, notify, MAX_WORDS)
        if not self.lines:
            raise InputError(f"{path}: it holds no rows; build the lists again")

    def _refuse(self, row: int, name: str, problem: str) -> InputError:
        place, text = f"{self.path}, line {self.lines[row]}", quote(self.columns[name][row])
        return InputError(f"{place}: the {name} {text} {problem}; correct or remove the row")

    def words(self, alphabet: Alphabet) -> list[str]:
        words = alphabet.fold("\0".join(self.columns["word"])).split("\0")
        length = sorted(map(len, words))[len(words) // 2]
        if length not in LENGTHS:
            raise InputError(f"{self.path}: words must have {LENGTHS[0]} to {LENGTHS[-1]} letters")
        seen = set()
        for row, word in enumerate(words):
            if fault := "is listed twice" if word in seen else alphabet.fault(word, length):
                raise self._refuse(row, "word", fault)
            seen.add(word)
        return words

    def scores(self) -> Floats:
        return self.numbers("score", lambda x: abs(x) <= 1000, "a number from 0 to 100")

    def numbers(self, name: str, holds: Callable[[Floats], Mask], wanted: str) -> Floats:
        cells = self.columns[name]
        read = {cell: _number(cell) for cell in set(cells)}
        numbers = np.array([read[cell] for cell in cells])
        for row in np.flatnonzero(~holds(numbers))[:1]:
            raise self._refuse(int(row), name, f"must be {wanted}")
        return numbers


def _number(cell: str) -> float:
    try:
        return float(cell.replace(",", "."))
    except ValueError:
        return math.nan
