"""The preference for words that people know. A guess that nobody has heard of is poor advice."""

from collections.abc import Sequence
from dataclasses import replace
from typing import NamedTuple

from solver.core.feedback import Mask
from solver.core.game import Pick

MARGIN = 0.05  # guesses that a familiar word may cost beyond the best
RISK = 0.0005  # the chance of losing that it may add: one game in 2,000


class Priced(NamedTuple):
    """A pick, with what ranks it."""

    cost: float  # in guesses, with what a lost game counts for
    guesses: float
    risk: float
    pick: Pick


def arranged(priced: Sequence[Priced], preferred: Mask | None, top: int) -> list[Pick]:
    """The word to play, and then the others, best first. Among equals the earlier wins.

    The best word is always among the first two. For the other places an unfamiliar word must be
    better by the margin too.
    """
    ranked = sorted(priced, key=lambda entry: entry.cost)
    if not ranked:
        return []
    best = ranked[0] = ranked[0]._replace(pick=replace(ranked[0].pick, best=True))
    if preferred is None:
        return [entry.pick for entry in ranked[:top]]
    known = next((entry for entry in ranked if preferred[entry.pick.word]), best)
    leaders = [known, best] if known is not best and is_close(known, best) else [best]
    others = [entry for entry in ranked if entry not in leaders]
    others.sort(key=lambda entry: entry.cost + MARGIN * (not preferred[entry.pick.word]))
    others = sorted(others[: max(0, top - len(leaders))], key=lambda entry: entry.cost)
    return [entry.pick for entry in (*leaders, *others)][:top]


def is_close(entry: Priced, best: Priced) -> bool:
    return entry.guesses - best.guesses <= MARGIN and entry.risk - best.risk <= RISK
