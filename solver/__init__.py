"""A Wordle solver that plays from Wordsieve's published lists. See docs/solver.md."""

from importlib import import_module
from typing import TYPE_CHECKING

__all__ = [
    "Advice", "InputError", "Lists", "Opener", "Options", "Review", "Row", "Simulation", "Solver",
    "Suggestion", "browser_lists", "edition_folder", "load_lists", "mark", "page_html",
    "page_languages", "user_history", "word_set",
]  # fmt: skip

if TYPE_CHECKING:
    from solver.api import *
else:
    # The API loads at its first use, so that importing solver.format does not wait for NumPy.
    def __getattr__(name: str) -> object:
        if name not in __all__:
            raise AttributeError(f"module 'solver' has no attribute '{name}'")
        return getattr(import_module("solver.api"), name)

    def __dir__() -> list[str]:
        return [*globals(), *__all__]
