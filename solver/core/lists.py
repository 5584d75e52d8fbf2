"""Loading the published lists, from a build, a release or just its two plugin files."""

import math
import os
from collections.abc import Mapping
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path

import numpy as np

from solver.core.feedback import Floats, Mask
from solver.core.report import silent
from solver.reader.alphabet import Alphabet
from solver.reader.folder import ListFolder, opened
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
        return _read(ListFolder(folder, notify))


def _read(folder: ListFolder) -> Lists:
    folder.path("words.csv")
    letters = folder.table("letters.csv")
    full = folder.has("lexicon.csv")
    table = folder.table("lexicon.csv" if full else "words.csv")
    words, scores = table["word"], np.array(table["score"], float)
    if full:
        likelihood = np.array(table["likelihood"])
        flags = [np.array(table[flag], bool) for flag in _FLAGS]
    else:
        likelihood = likelihood_from(scores)
        flags = [np.full(len(words), flag == "accepted") for flag in _FLAGS]
    order = np.lexsort((np.array(words), -scores))
    accepted, answer, offensive = (flag[order] for flag in flags)
    return Lists(
        alphabet=folder.alphabet,
        words=tuple(words[number] for number in order.tolist()),
        scores=scores[order],
        likelihood=likelihood[order],
        accepted=accepted,
        answer=answer,
        offensive=offensive,
        letter_scores=dict(zip(letters["letter"], map(float, letters["score"]), strict=True)),
    )


def likelihood_from(scores: Floats) -> Floats:
    """The likelihood that the file format gives to lists that have only scores."""
    weights: Floats = np.array([1 / (1 + math.exp((25 - score) / 4)) for score in scores.tolist()])
    return weights / math.fsum(weights)
