"""The positions of a search, and each one's shortlist of guesses.

The real board works its codes out, for every guess that may be suggested. A later position looks
them up in the real board's pool.
"""

import copy
import math
from abc import ABC, abstractmethod
from collections.abc import Iterable
from functools import cached_property

import numpy as np

from solver.core.board import Hint
from solver.core.feedback import Floats, Indices, Mask, Words, feedback, feedback_among
from solver.core.game import Position
from solver.core.options import EFFORTS, Effort
from solver.strategies.search.estimate import Prices, prices, whole_weights
from solver.strategies.search.pool import Pool
from solver.strategies.search.table import Option, Table

_HARD_POSITIONS = 4  # times the budget: hard mode's traps lie deeper, and it has few guesses
_HARD_POOL = EFFORTS["best"].pool  # few of them stay legal, so it starts with as many as it can
_OVERTIME = 2  # times the budget, for the real board's own guesses, which matter most
_NARROWER = 3  # times fewer are tried among the familiar words, which are a part of them all
_LATER_PAIRS = 16  # a later position's rounds are this many times smaller


class Node(ABC):
    """A position in the look-ahead."""

    words: tuple[int, ...]  # those played out, as places among the candidates: likeliest first
    weights: Floats  # of those, and then of any that keep their estimates
    rows: int
    hints: frozenset[Hint]
    guesses: Indices  # all that may be played here
    winning_guesses: Indices  # those that may be the answer
    prices: Prices  # of the groups that a guess here leaves
    width: int  # how many guesses to try
    pairs: int  # of codes, compared in a round of the funnel
    budget: int  # once the search has seen this many positions, only a first guess is tried

    @abstractmethod
    def table(self, guesses: Indices, seen: int | None = None) -> Table:
        """These guesses priced on the `seen` likeliest words, or on all of them."""

    def shortlist(self, count: int) -> Iterable[Option]:
        """The guesses with the best estimates, best first.

        A funnel finds them in rounds: all guesses on the likeliest few words, then fewer on more.
        """
        guesses, keep = self.guesses, 4 * count
        table = self.table(guesses) if len(guesses) <= keep else self.first_round
        while len(table.weights) < len(self.weights):
            guesses = table.survivors(max(keep, len(guesses) // 6))
            table = self.table(guesses) if len(guesses) <= keep else self._round(guesses)
        return table.options(table.cheapest(count))

    @cached_property
    def first_round(self) -> Table:
        return self._round(self.guesses)

    def _round(self, guesses: Indices) -> Table:
        return self.table(guesses, max(8, math.isqrt(2 * self.pairs // len(guesses))))


class RootNode(Node):
    """The position that the player is in. Its guesses are numbered as in the game."""

    def __init__(self, position: Position, effort: Effort | None = None) -> None:
        game, options = position.game, position.game.options
        self.position, self.hard, self.length = position, options.hard, game.words.length
        self.effort = effort = effort or EFFORTS[options.effort]
        self.later_budget = effort.positions * (_HARD_POSITIONS if self.hard else 1)
        self.candidates = game.words[position.candidates]
        self.exact = len(self.candidates) <= effort.exact

        self.words = tuple(range(min(len(self.candidates), effort.words)))
        self.weights = whole_weights(game.chances[position.candidates])
        # Past the last row the game is already lost, and only the number of guesses counts.
        self.rows = position.rows_left if position.rows_left > 0 else -1
        self.hints = frozenset()  # `position.guesses` obey the board's own already
        self.guesses, self.winning_guesses = position.guesses, position.winning_guesses
        self.prices = prices(self.rows - 1, self.length, self.hard)
        self.width, self.pairs = effort.widths[0], effort.pairs
        self.budget = _OVERTIME * self.later_budget
        self._shortlists: dict[int, list[Option]] = {}

    def table(self, guesses: Indices, seen: int | None = None) -> Table:
        words = self.position.game.words
        codes = feedback_among(words, guesses, self.candidates[:seen] if seen else self.candidates)
        return Table(words, guesses, codes, self.weights[:seen], self.prices)

    def shortlist(self, count: int) -> list[Option]:
        if count not in self._shortlists:
            self._shortlists[count] = list(super().shortlist(count))
        return self._shortlists[count]

    def among(self, words: Mask) -> "RootNode":
        """This board with only some guesses for its own row. Later rows keep them all."""
        board = copy.copy(self)
        vars(board).pop("first_round", None)
        board.guesses = self.guesses[words[self.guesses]]
        board.winning_guesses = self.winning_guesses[words[self.winning_guesses]]
        board.width, board._shortlists = -(-self.width // _NARROWER), {}
        return board

    def option_for(self, word: str) -> Option:
        """Any one guess, listed or not."""
        guess = Words.spell([word], self.candidates.alphabet)
        codes = feedback(guess, self.candidates)
        return Table(guess, np.arange(1), codes, self.weights, self.prices).option(0)

    @cached_property
    def pool(self) -> Pool:
        """The guesses that look best now, or all of them for an exact search."""
        guesses, size = self.guesses, _HARD_POOL if self.hard else self.effort.pool
        if not self.exact and size < len(guesses):
            guesses = self.first_round.survivors(size)
        return Pool(self.position.game.words, self.position.candidates[: len(self.words)], guesses)


class ChildNode(Node):
    """A position that some guesses from the real board lead to. Its guesses are the pool's."""

    def __init__(
        self, board: RootNode, words: tuple[int, ...], rows: int, hints: frozenset[Hint]
    ) -> None:
        self.pool = board.pool
        self.words, self.rows, self.hints = words, rows, hints
        self.guesses, self.winning_guesses = self.pool.legal(hints), np.array(words)
        self.weights = board.weights.take(self.winning_guesses)
        self.prices = prices(rows - 1, board.length, board.hard)
        widths = board.effort.widths
        self.width = widths[min(board.rows - rows, len(widths) - 1)]
        self.pairs, self.budget = board.pairs // _LATER_PAIRS, board.later_budget

    def table(self, guesses: Indices, seen: int | None = None) -> Table:
        codes = self.pool.codes(guesses, self.winning_guesses[:seen])
        return Table(self.pool.spelled, guesses, codes, self.weights[:seen], self.prices)
