"""One day of the daily game, in the light of the answers before it."""

import datetime
import math
from collections.abc import Collection, Mapping
from dataclasses import dataclass
from functools import cached_property

import numpy as np

from solver.core.feedback import Floats
from solver.core.history import EditorWeights
from solver.core.lists import Lists
from solver.core.priors import normalised
from solver.core.shares import NEW, ORIGINAL, REPEAT, shares_on
from solver.format.schema import YEAR

_STALE, _LATELY = 31, 365  # days
_UNDATED_AGE = 365  # the days since a word was played, if nobody says when
# A usual unplayed original is the answer on one day in this many at most. As they run out, or
# only those are left that the editor avoids, the other kinds take the rest.
_SOONEST = 20


@dataclass(frozen=True, eq=False)
class Day:
    date: datetime.date
    known: Mapping[datetime.date, str]  # it may run past this day, which never looks ahead
    undated: Collection[str] = ()

    @cached_property
    def before(self) -> list[tuple[datetime.date, str]]:
        return sorted((then, word) for then, word in self.known.items() if then < self.date)

    @cached_property
    def last_played(self) -> dict[str, datetime.date]:
        return {word: then for then, word in self.before}

    @cached_property
    def unplaced(self) -> list[str]:
        """The undated words to which the history cannot give a date either."""
        return sorted(set(self.undated).difference(self.known.values()))

    @cached_property
    def ages(self) -> dict[str, int]:
        """The days since each word was played."""
        ages = {word: (self.date - then).days for word, then in self.last_played.items()}
        return dict.fromkeys(self.unplaced, _UNDATED_AGE) | ages

    @cached_property
    def missing(self) -> int:
        """How many days the history lacks of late, if that is over a month's worth."""
        if not self.before:
            return 0
        ages = [(self.date - then).days for then, _ in self.before]
        window = min(max(ages[-1], _LATELY), ages[0])
        lacking = window - sum(age <= window for age in ages)
        return lacking if lacking > _STALE else 0

    def chances(self, lists: Lists, editor: EditorWeights) -> Floats:
        """Each listed word's chance: its kind's share, parted by the editor's weights."""
        kinds, weights = np.where(lists.answer, ORIGINAL, NEW), editor.unplayed.copy()
        ages = {lists.index[word]: age for word, age in self.ages.items() if word in lists.index}
        played = np.array([*ages], np.intp)
        kinds[played], weights[played] = REPEAT, editor.repeat[played] * _ripeness(ages, editor)
        totals = [math.fsum(weights[kinds == kind].tolist()) for kind in (ORIGINAL, NEW, REPEAT)]
        shares = shares_on(self.date, self._kinds(lists))
        shares = [share * bool(total) for share, total in zip(shares, totals, strict=True)]
        others, most = shares[NEW] + shares[REPEAT], totals[ORIGINAL] / _SOONEST
        if others and most < 1:
            shares[ORIGINAL] = min(shares[ORIGINAL], others * most / (1 - most))
        per_weight = [_rounded(s / t) if t else 0 for s, t in zip(shares, totals, strict=True)]
        return normalised(weights * np.array(per_weight)[kinds])

    def _kinds(self, lists: Lists) -> list[tuple[datetime.date, int]]:
        answer, seen, kinds = lists.answer.tolist(), set(), []
        for then, word in self.before:
            is_original = word in lists.index and answer[lists.index[word]]
            kinds.append((then, REPEAT if word in seen else ORIGINAL if is_original else NEW))
            seen.add(word)
        return kinds


def _ripeness(ages: Mapping[int, int], editor: EditorWeights) -> list[float]:
    """How ready each played word is to come again, against the readiest."""
    logs = [editor.years * a / YEAR + editor.log_years * math.log(a / YEAR) for a in ages.values()]
    best = max(logs, default=0)
    return [_rounded(math.exp(max(log - best, -20))) for log in logs]


def _rounded(value: float) -> float:
    """The last digits of exp and log vary between machines, and must not break a tie."""
    return float(f"{value:.6g}")
