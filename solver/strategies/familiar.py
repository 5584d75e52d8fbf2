"""The preference for words that people know. A guess that nobody has heard of is poor advice."""

from collections.abc import Sequence
from dataclasses import replace
from typing import NamedTuple

from solver.core.game import Pick, Position

MARGIN = 0.05  # a familiar word goes first if it costs at most this many guesses more than the best
RISK = 0.0005  # it may also add at most this chance of losing: one game in 2,000
OPENER_MARGIN = 0.02  # the same as MARGIN, for a familiar base form as the first guess


class Priced(NamedTuple):
    cost: float  # `guesses` plus a penalty for `risk`; picks are ranked by this
    guesses: float  # expected until the game is solved
    risk: float  # the chance of losing
    pick: Pick


def arranged(priced: Sequence[Priced], positions: Sequence[Position], top: int) -> list[Pick]:
    """The word to play, and then the others, best first. Ties keep the order of `priced`.

    The best familiar word goes first if it is within MARGIN of the best word of all, which then
    comes second. On an empty board, a familiar base form goes first instead if it is within
    OPENER_MARGIN of the word that would have led.
    """
    ranked, game = sorted(priced, key=lambda entry: entry.cost), positions[0].game
    if not ranked:
        return []
    best = leader = ranked[0] = ranked[0]._replace(pick=replace(ranked[0].pick, best=True))
    everyday = None if positions[0].board else game.everyday
    for words, margin in ((game.preferred, MARGIN), (everyday, OPENER_MARGIN)):
        rival = next((e for e in ranked if words is not None and words[e.pick.word]), leader)
        if rival.guesses - leader.guesses <= margin and rival.risk - leader.risk <= RISK:
            leader = rival
    others = (e for e in ranked[1:] if any(p.listable[e.pick.word] for p in positions))
    return [*{entry.pick.word: entry.pick for entry in (leader, best, *others)}.values()][:top]
