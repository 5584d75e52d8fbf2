"""One day of the daily game: each word's chance, given the earlier answers. See docs/daily.md."""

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

_TOLERATED_GAP, _RECENT = 31, 365  # days
_UNDATED_AGE = 365  # a past answer with no date counts as played this many days ago
# A typical unplayed word of the original answer list gets a chance of at most 1 in _MIN_WAIT. When
# few such words are left, the chance that this cap frees goes to new words and repeats.
_MIN_WAIT = 20


@dataclass(frozen=True, eq=False)
class Day:
    """A day of the daily game, with the past answers that are known."""

    date: datetime.date
    known: Mapping[datetime.date, str]  # by date; only those before this day count as played
    undated: Collection[str] = ()

    @cached_property
    def before(self) -> list[tuple[datetime.date, str]]:
        return sorted((then, word) for then, word in self.known.items() if then < self.date)

    @cached_property
    def last_played(self) -> dict[str, datetime.date]:
        return {word: then for then, word in self.before}

    @cached_property
    def unplaced(self) -> list[str]:
        """The words of `undated` that have no date in `known` either."""
        return sorted(set(self.undated).difference(self.known.values()))

    @cached_property
    def ages(self) -> dict[str, int]:
        """The days since each word was played."""
        ages = {word: (self.date - then).days for word, then in self.last_played.items()}
        return dict.fromkeys(self.unplaced, _UNDATED_AGE) | ages

    @cached_property
    def missing(self) -> int:
        """How many recent days have no known answer. Up to 31 are tolerated, and give 0."""
        if not self.before:
            return 0
        ages = [(self.date - then).days for then, _ in self.before]
        window = min(max(ages[-1], _RECENT), ages[0])
        lacking = window - sum(age <= window for age in ages)
        return lacking if lacking > _TOLERATED_GAP else 0

    def chances(self, lists: Lists, editor: EditorWeights) -> Floats:
        """Each word's chance of being this day's answer.

        A word is of one of three kinds: an unplayed word of the original answer list, a new word,
        or a repeat. Each kind gets a share of the chance, which its words split by their weights.
        """
        kinds, weights = np.where(lists.answer, ORIGINAL, NEW), editor.unplayed.copy()
        ages = {lists.index[word]: age for word, age in self.ages.items() if word in lists.index}
        played = np.array([*ages], np.intp)
        kinds[played], weights[played] = REPEAT, editor.repeat[played] * _age_factors(ages, editor)
        totals = [math.fsum(weights[kinds == kind].tolist()) for kind in (ORIGINAL, NEW, REPEAT)]
        shares = shares_on(self.date, self._kinds(lists))
        shares = [share if total else 0.0 for share, total in zip(shares, totals, strict=True)]
        others, most = shares[NEW] + shares[REPEAT], totals[ORIGINAL] / _MIN_WAIT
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


def _age_factors(ages: Mapping[int, int], editor: EditorWeights) -> list[float]:
    """How each past answer's age scales its weight as a repeat. The largest factor is 1."""
    logs = [editor.years * a / YEAR + editor.log_years * math.log(a / YEAR) for a in ages.values()]
    best = max(logs, default=0)
    return [_rounded(math.exp(max(log - best, -20))) for log in logs]


def _rounded(value: float) -> float:
    """Round to six digits, so that machines whose exp and log differ still break ties alike."""
    return float(f"{value:.6g}")
