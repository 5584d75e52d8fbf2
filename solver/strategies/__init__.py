"""The ways to choose a guess."""

from collections.abc import Callable
from dataclasses import replace

from solver.core.game import Pick, Position
from solver.strategies import minimax, search, tiered

# Gives at most so many of `position.guesses`, best first, and none that would get nowhere.
Rank = Callable[[Position, int], list[Pick]]

# Each name is also in `Strategy`, a layer below, where `Options` checks it.
REGISTRY: dict[str, Rank] = {"search": search.rank, "tiered": tiered.rank, "minimax": minimax.rank}


def picks(position: Position, top: int) -> list[Pick]:
    """The best guesses, by the game's own strategy."""
    ranked = REGISTRY[position.game.options.strategy](position, top)
    if ranked and position.game.preferred is None:
        ranked[0] = replace(ranked[0], best=True)
    return ranked
