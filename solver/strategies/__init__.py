"""The ways to choose a guess."""

from collections.abc import Callable
from dataclasses import replace

from solver.core.game import Pick, Position
from solver.strategies import minimax, search, tiered

# Returns up to `top` of `position.guesses`, best first, and none that would reveal nothing.
Rank = Callable[[Position, int], list[Pick]]

# Keep the names in step with `core.options.Strategy`, which `Options` checks against.
REGISTRY: dict[str, Rank] = {"search": search.rank, "tiered": tiered.rank, "minimax": minimax.rank}


def picks(position: Position, top: int) -> list[Pick]:
    """The best guesses, by the game's own strategy."""
    ranked = REGISTRY[position.game.options.strategy](position, top)
    if ranked and position.game.preferred is None:
        ranked[0] = replace(ranked[0], best=True)
    return ranked
