"""The chance that the daily answer is an original-list word, a new word or a repeat.

The editor changes this mix without warning, so the forecast blends moving averages of recent days,
with half-lives from a week to half a year. Each average is weighted by how well it predicted the
last few weeks: the long ones lead while nothing changes, and the short ones take over after a
change.
"""

import math
from collections.abc import Sequence
from datetime import date
from itertools import pairwise

from solver.format.schema import YEAR

ORIGINAL, NEW, REPEAT = range(3)

Shares = list[float]  # by kind

_HALF_LIVES = (180, 60, 20, 7)  # counted in days with a known answer, as are the next two
_SCORE_HALF_LIFE = 30  # of the log-likelihood by which an average is weighted
_GAP_HALF_LIFE = 10  # of the effect of a gap in the history
_PRIOR_DAYS = 2  # each average is smoothed towards the next longer one, by this many days' worth
# The shares to expect with no data, given that the original list is running out.
_LONG_RUN = [0.4, 0.35, 0.25]
_WINDOW = 3 * _HALF_LIVES[0]


def shares_on(day: date, kinds: Sequence[tuple[date, int]]) -> Shares:
    """Each kind's chance on `day`. `kinds` holds the earlier days with their kinds, in order.

    >>> week = [(date(2026, 1, n), NEW) for n in range(1, 8)]
    >>> shares_on(date(2026, 1, 8), week)[NEW] > 0.8 > shares_on(date(2030, 1, 1), week)[NEW]
    True
    """
    counts, scores = [[0.0] * 3 for _ in _HALF_LIVES], [0.0] * len(_HALF_LIVES)
    recent = kinds[-_WINDOW:]
    for _, kind in recent:
        for i, forecast in enumerate(_forecasts(counts)):
            scores[i] = scores[i] * 0.5 ** (1 / _SCORE_HALF_LIFE) + math.log(forecast[kind])
            counts[i][kind] += 1
            counts[i] = [n * 0.5 ** (1 / _HALF_LIVES[i]) for n in counts[i]]
    weights, forecasts = [math.exp(score - max(scores)) for score in scores], _forecasts(counts)
    mixed = [sum(s * f[k] for s, f in zip(weights, forecasts, strict=True)) for k in range(3)]
    kept = 0.5 ** (_missing_days([*(then for then, _ in recent), day]) / YEAR)
    return [kept * m / sum(weights) + (1 - kept) * u for m, u in zip(mixed, _LONG_RUN, strict=True)]


def _missing_days(days: list[date]) -> float:
    """Count the days missing between these, in which the mix may have changed.

    An older gap counts for less than a recent one.
    """
    missing = 0.0
    for earlier, later in pairwise(days):
        missing = missing * 0.5 ** (1 / _GAP_HALF_LIFE) + (later - earlier).days - 1
    return missing


def _forecasts(counts: list[list[float]]) -> list[Shares]:
    forecasts, longer = [], _LONG_RUN
    for count in counts:
        total = sum(count) + _PRIOR_DAYS
        longer = [(n + _PRIOR_DAYS * share) / total for n, share in zip(count, longer, strict=True)]
        forecasts.append(longer)
    return forecasts
