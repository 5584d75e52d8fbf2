"""How to play."""

from collections.abc import Collection
from dataclasses import dataclass

from solver.reader.errors import InputError, quote

STRATEGIES = ("search", "tiered", "minimax")
EFFORTS = ("quick", "normal", "best")


@dataclass(frozen=True, kw_only=True)
class Options:
    """The command line's options, with each SET as its words. docs/solver.md explains them."""

    strategy: str = "search"
    effort: str = "normal"
    hard: bool = False
    clone: bool = False
    allow_offensive: bool = False
    block: str = ""
    opener: str | None = None
    pool: Collection[str] | None = None
    guesses: Collection[str] | None = None
    played: Collection[str] = ()
    seed: int = 0

    def __post_init__(self) -> None:
        for name, choices in (("strategy", STRATEGIES), ("effort", EFFORTS)):
            if (value := getattr(self, name)) not in choices:
                raise InputError(f"{name} is {quote(str(value))}; choose {', '.join(choices)}")
        for name in ("pool", "guesses", "played"):
            if (words := getattr(self, name)) is not None:
                if not len(words) and name != "played":
                    raise InputError(f"{name} is empty; give at least one word")
                object.__setattr__(self, name, frozenset(words))  # so that options can be hashed
