"""The daily game's past answers, and the weights that model how its editor picks them."""

from collections.abc import Mapping
from dataclasses import dataclass
from datetime import date
from functools import cached_property
from typing import NamedTuple

import numpy as np

from solver.base.errors import InputError, listed
from solver.core.feedback import Floats
from solver.core.home import user_history
from solver.format.days import HISTORY, Days, conflicts, read_days
from solver.format.folder import ListFolder


class EditorWeights(NamedTuple):
    """How the daily game's editor favours each word, as a first-time answer and as a repeat.

    `years` and `log_years` are the coefficients by which a repeat's weight depends on its age.
    """

    unplayed: Floats
    repeat: Floats
    years: float
    log_years: float


@dataclass(frozen=True, eq=False)
class History:
    """The history in a folder of lists. Files are read lazily, since most games need none."""

    folder: ListFolder
    words: tuple[str, ...]

    @cached_property
    def days(self) -> Mapping[date, str]:
        """The published days, and those that the user has added since."""
        folder, own = self.folder, user_history()
        if changed := folder.changed((HISTORY, "editor.csv", "editor.json")):
            folder.notify(f"{folder.disagreement(changed)}; using the files as they are")
        reading = (folder.alphabet, len(self.words[0]), folder.notify)
        days: Days = read_days(folder.path(HISTORY), *reading)
        if not (days and self.is_official and own.is_file()):
            return days
        added = read_days(own, *reading)
        if clashes := conflicts(days, added, folder.alphabet):
            folder.notify(f"{own} differs from the lists, by which {listed(clashes, 3)}")
        return added | days

    @property
    def is_official(self) -> bool:
        """Whether these lists are for the official game: English words of five letters."""
        return self.folder.manifest.get("language", "en") == "en" and len(self.words[0]) == 5

    @cached_property
    def editor(self) -> EditorWeights | None:
        folder = self.folder
        if not (folder.owns("editor.csv") and folder.owns("editor.json")):
            return None
        table = folder.table("editor.csv")
        if not table["word"]:
            return None
        try:
            repeats = folder.json("editor.json")["weights"]["repeat"]
            ages = [float(repeats[name]) for name in ("years", "log_years")]
        except (KeyError, TypeError, ValueError):
            ages = []
        if not ages or not all(abs(weight) <= 20 for weight in ages):
            path = folder.path("editor.json")
            raise InputError(f"{path}: it lacks a repeat's weights; build or fetch it again")
        rows = {word: row for row, word in enumerate(table["word"])}
        order = [rows.get(word, -1) for word in self.words]
        # A word that was added to words.csv by hand gets the least weight, from an extra row.
        unplayed, repeat = (
            np.array([*table[name], min(table[name])])[order] for name in ("unplayed", "repeat")
        )
        return EditorWeights(unplayed, repeat, *ages)
