"""The preference for words that people know. A guess that nobody has heard of is poor advice."""

from collections.abc import Sequence
from dataclasses import replace
from typing import NamedTuple

from solver.core.feedback import Mask
from solver.core.game import Pick

MARGIN = 0.05  # a familiar word goes first if it costs at most this many guesses more than the best
RISK = 0.0005  # and adds at most this chance of losing: one game in 2,000


class Priced(NamedTuple):
    cost: float  # `guesses` plus a penalty for `risk`; picks are ranked by this
    guesses: float  # expected until the game is solved
    risk: float  # the chance of losing
    pick: Pick


def arranged(priced: Sequence[Priced], preferred: Mask | None, top: int) -> list[Pick]:
    """The word to play, and then the others, best first. Ties keep the order of `priced`.

    The best familiar word leads if it is close to the best of all, which then comes second. To take
    one of the remaining places from a familiar word, an unfamiliar one must be better by MARGIN.
    """
    ranked = sorted(priced, key=lambda entry: entry.cost)
    if not ranked:
        return []
    best = ranked[0] = ranked[0]._replace(pick=replace(ranked[0].pick, best=True))
    if preferred is None:
        return [entry.pick for entry in ranked[:top]]
    familiar = next((entry for entry in ranked if preferred[entry.pick.word]), best)
    leaders = [familiar, best] if familiar is not best and is_close(familiar, best) else [best]
    others = [entry for entry in ranked if entry not in leaders]
    others.sort(key=lambda entry: entry.cost + MARGIN * (not preferred[entry.pick.word]))
    others = sorted(others[: max(0, top - len(leaders))], key=lambda entry: entry.cost)
    return [entry.pick for entry in (*leaders, *others)][:top]


def is_close(entry: Priced, best: Priced) -> bool:
    return entry.guesses - best.guesses <= MARGIN and entry.risk - best.risk <= RISK
