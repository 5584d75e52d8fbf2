"""The ways to choose a guess.

To add one, write a module here with a `rank` function, and add the module's name to `Strategy` in
solver/core/options.py. The names stand there because `Options` checks them, a layer below.
"""

from collections.abc import Callable
from importlib import import_module

from solver.core.game import Pick, Position
from solver.core.options import STRATEGIES

# Gives at most so many of `position.guesses`, best first, and none that would get nowhere.
Rank = Callable[[Position, int], list[Pick]]

REGISTRY: dict[str, Rank] = {name: import_module(f"{__name__}.{name}").rank for name in STRATEGIES}


def picks(position: Position, top: int) -> list[Pick]:
    """The best guesses, by the game's own strategy."""
    return REGISTRY[position.game.options.strategy](position, top)
