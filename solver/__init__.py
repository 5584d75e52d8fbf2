"""A Wordle solver that plays from Wordsieve's published lists. See docs/solver.md."""

from importlib import import_module
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from solver.analysis.advice import Advice, Suggestion
    from solver.analysis.openers import Opener
    from solver.analysis.review import Review
    from solver.analysis.simulate import Simulation
    from solver.base.errors import InputError
    from solver.core.board import Row
    from solver.core.feedback import mark
    from solver.core.home import user_history
    from solver.core.lists import Lists, load_lists
    from solver.core.options import Options
    from solver.core.sets import word_set
    from solver.engine import Solver
    from solver.page.portable import browser_lists

__all__ = [
    "Advice",
    "InputError",
    "Lists",
    "Opener",
    "Options",
    "Review",
    "Row",
    "Simulation",
    "Solver",
    "Suggestion",
    "browser_lists",
    "load_lists",
    "mark",
    "user_history",
    "word_set",
]

# Each is imported when it is first used, so that importing solver.format does not bring in NumPy.
_HOMES = {
    "Advice": "solver.analysis.advice",
    "InputError": "solver.base.errors",
    "Lists": "solver.core.lists",
    "Opener": "solver.analysis.openers",
    "Options": "solver.core.options",
    "Review": "solver.analysis.review",
    "Row": "solver.core.board",
    "Simulation": "solver.analysis.simulate",
    "Solver": "solver.engine",
    "Suggestion": "solver.analysis.advice",
    "browser_lists": "solver.page.portable",
    "load_lists": "solver.core.lists",
    "mark": "solver.core.feedback",
    "user_history": "solver.core.home",
    "word_set": "solver.core.sets",
}


if not TYPE_CHECKING:  # or a type checker would take any misspelt name for ours

    def __getattr__(name: str) -> object:
        if name not in _HOMES:
            raise AttributeError(f"module 'solver' has no attribute '{name}'")
        return getattr(import_module(_HOMES[name]), name)

    def __dir__() -> list[str]:
        return [*globals(), *__all__]
