"""The solver's options, and what each level of effort means."""

import datetime
from collections.abc import Collection, Mapping
from dataclasses import dataclass
from numbers import Integral
from typing import Any, Literal, NamedTuple, get_args

from solver.base.errors import InputError, quote
from solver.format.cells import parse_date

Dated = Mapping[Any, str] | tuple[tuple[Any, str], ...]  # words by date, or by YYYY-MM-DD
Strategy = Literal["search", "tiered", "minimax"]  # the keys of solver.strategies.REGISTRY
STRATEGIES: tuple[str, ...] = get_args(Strategy)
MAX_BOARDS, MAX_ROW_LIMIT = 32, 100
_SPARE_ROWS = 5  # beyond one for each board


class Effort(NamedTuple):
    """How far `search` looks. The limits are counts, not times, so every machine plays the same."""

    widths: tuple[int, ...]  # how many guesses to try at each depth; the last value repeats
    positions: int  # once this many are solved, later positions try only one guess
    # A group is played out only if its words, apart from the likeliest two, hold more than this
    # share of the position's weight.
    grain: float
    exact: int  # with up to this many candidates (15 at most), the search is exhaustive
    words: int  # this many of the likeliest candidates are played out; the rest are estimated
    pool: int  # the look-ahead's later rows choose from this many of the best guesses
    pairs: int  # about how many pairs of codes one round of shortlisting may compare


EFFORTS = {
    "quick": Effort((2, 1), 100, 1 / 30, 6, 300, 500, 2**22),
    "normal": Effort((12, 4, 1), 150, 1 / 200, 10, 500, 750, 2**23),
    "best": Effort((300, 20, 8, 4), 6000, 1 / 20_000, 15, 2500, 16_000, 2**27),
}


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
    daily: bool = False
    date: datetime.date | str | None = None  # the day of the daily game; today by default
    history: Dated = ()  # past answers beyond those of the lists
    any_word: bool = False
    rows: int | None = None  # five more than the boards by default
    boards: int = 1

    def __post_init__(self) -> None:
        for name, choices in (("strategy", STRATEGIES), ("effort", tuple(EFFORTS))):
            if (value := getattr(self, name)) not in choices:
                raise InputError(f"{name} is {quote(str(value))}; choose {', '.join(choices)}")
        for name in ("pool", "guesses", "played"):
            if (words := getattr(self, name)) is not None:
                if not len(words) and name != "played":
                    raise InputError(f"{name} is empty; give at least one word")
                object.__setattr__(self, name, frozenset(words))  # so that options can be hashed
        object.__setattr__(self, "history", tuple(sorted(dated(self.history).items())))
        if self.date is not None:
            object.__setattr__(self, "date", as_date(self.date))
            object.__setattr__(self, "daily", True)
        check_count("boards", self.boards, MAX_BOARDS)
        check_count("rows", self.row_limit, MAX_ROW_LIMIT)
        if self.boards > 1:
            self._check_boards()

    def _check_boards(self) -> None:
        if self.row_limit < self.boards:
            raise InputError(f"{self.boards} boards need {self.boards} rows or more; raise rows")
        for is_asked, what in (
            (self.hard, "hard mode"),
            (self.daily, "the daily game"),
            (self.strategy != "search", f"the strategy {self.strategy}"),
        ):
            if is_asked:
                raise InputError(f"{what} is for one board, not {self.boards}; keep one of the two")

    @property
    def row_limit(self) -> int:
        return self.boards + _SPARE_ROWS if self.rows is None else self.rows


def check_count(name: str, value: object, most: int) -> None:
    if isinstance(value, bool) or not isinstance(value, Integral) or not 1 <= int(value) <= most:
        raise InputError(f"{name} is {quote(str(value))}; give a whole number from 1 to {most:,}")


def is_date(value: object) -> bool:
    """Whether a value is meant as a date rather than a word. No word starts with a digit."""
    return isinstance(value, datetime.date) or str(value)[:1].isdigit()


def as_date(day: datetime.date | str) -> datetime.date:
    if isinstance(day, datetime.date):
        return datetime.date(day.year, day.month, day.day)  # a datetime loses its time
    return parse_date(str(day))


def dated(days: Dated) -> dict[datetime.date, str]:
    return {as_date(day): word for day, word in dict(days).items()}
