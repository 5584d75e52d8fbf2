"""How often the editor takes each kind of answer just now, going by the recent days.

The mix changes without warning, so several memories are kept, from a week's to half a year's.
Each has a say by how well it foretold the last few weeks: while nothing changes the long ones
lead, and after a change the short ones take over.
"""

import math
from collections.abc import Sequence
from datetime import date
from itertools import pairwise

from solver.format.schema import YEAR

ORIGINAL, NEW, REPEAT = range(3)

Shares = list[float]  # by kind

_MEMORIES = (180, 60, 20, 7)  # half-lives, in known days
_TRUST = 30  # the half-life of a memory's record
_CATCHING_UP = 10  # the known days that halve the doubt after a gap
_PULL = 2  # days' worth by which each memory leans on the next longer one
# What to expect with nothing to go by, as the original list is running out.
_LONG_RUN = [0.4, 0.35, 0.25]
_FORGOTTEN = 3 * _MEMORIES[0]


def shares_on(day: date, kinds: Sequence[tuple[date, int]]) -> Shares:
    """`kinds` are those of the days before, in order.

    >>> week = [(date(2026, 1, n), NEW) for n in range(1, 8)]
    >>> shares_on(date(2026, 1, 8), week)[NEW] > 0.8 > shares_on(date(2030, 1, 1), week)[NEW]
    True
    """
    counts, records = [[0.0] * 3 for _ in _MEMORIES], [0.0] * len(_MEMORIES)
    recent = kinds[-_FORGOTTEN:]
    for _, kind in recent:
        for number, forecast in enumerate(_forecasts(counts)):
            records[number] = records[number] * 0.5 ** (1 / _TRUST) + math.log(forecast[kind])
            counts[number][kind] += 1
            counts[number] = [n * 0.5 ** (1 / _MEMORIES[number]) for n in counts[number]]
    says, forecasts = [math.exp(record - max(records)) for record in records], _forecasts(counts)
    mixed = [sum(s * f[k] for s, f in zip(says, forecasts, strict=True)) for k in range(3)]
    kept = 0.5 ** (_unseen([*(then for then, _ in recent), day]) / YEAR)
    return [kept * m / sum(says) + (1 - kept) * u for m, u in zip(mixed, _LONG_RUN, strict=True)]


def _unseen(days: list[date]) -> float:
    """The days missing between these, in which the mix may have changed. Later days make up."""
    unseen = 0.0
    for earlier, later in pairwise(days):
        unseen = unseen * 0.5 ** (1 / _CATCHING_UP) + (later - earlier).days - 1
    return unseen


def _forecasts(counts: list[list[float]]) -> list[Shares]:
    forecasts, longer = [], _LONG_RUN
    for count in counts:
        total = sum(count) + _PULL
        longer = [(n + _PULL * share) / total for n, share in zip(count, longer, strict=True)]
        forecasts.append(longer)
    return forecasts
