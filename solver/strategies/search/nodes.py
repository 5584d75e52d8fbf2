"""The positions of a search, and each one's shortlist of guesses.

The root is the player's position: it computes the feedback codes of every guess that may be
suggested. A child is a later position: it looks its codes up in the root's `Pool`.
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

_HARD_BUDGET_FACTOR = 4  # hard mode's traps lie deeper, and it has few guesses to try
_HARD_POOL = EFFORTS["best"].pool  # the largest pool, since hard mode soon rules most guesses out
_ROOT_BUDGET_FACTOR = 2  # the root's own guesses matter most
_FAMILIAR_DIVISOR = 3  # familiar words are a subset, so their shortlist is this many times shorter
_CHILD_DIVISOR = 16  # a child's `pairs` is this many times smaller than the root's


class Node(ABC):
    words: tuple[int, ...]  # the words to play out, as indices into the root's candidates
    weights: Floats  # of `words`, and then of the unlikelier candidates, which are only estimated
    rows: int
    hints: frozenset[Hint]
    guesses: Indices  # all that may be played here
    winning_guesses: Indices  # those that may be the answer
    prices: Prices  # of the groups that a guess here leaves
    width: int  # how many guesses to try
    pairs: int  # about how many pairs of codes one round of `shortlist` may compare
    budget: int  # once the search has solved this many positions, only one guess is tried

    @abstractmethod
    def table(self, guesses: Indices, seen: int | None = None) -> Table:
        """These guesses priced on the `seen` likeliest words, or on all of them."""

    def shortlist(self, count: int) -> Iterable[Option]:
        """The guesses with the best estimates, best first.

        They are found by elimination: all guesses are priced on a few words, then fewer on more.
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
        self.later_budget = effort.positions * (_HARD_BUDGET_FACTOR if self.hard else 1)
        self.candidates = game.words[position.candidates]
        self.exact = len(self.candidates) <= effort.exact

        self.words = tuple(range(min(len(self.candidates), effort.words)))
        self.weights = whole_weights(game.chances[position.candidates])
        # Past the last row the game is already lost, and only the number of guesses counts.
        self.rows = position.rows_left if position.rows_left > 0 else -1
        self.hints = frozenset()  # `position.guesses` already obey the rows played so far
        self.guesses, self.winning_guesses = position.guesses, position.winning_guesses
        self.prices = prices(self.rows - 1, self.length, self.hard)
        self.width, self.pairs = effort.widths[0], effort.pairs
        self.budget = _ROOT_BUDGET_FACTOR * self.later_budget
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
        """A copy whose next guess must be one of `words`. Later rows may still use any guess."""
        root = copy.copy(self)
        vars(root).pop("first_round", None)
        root.guesses = self.guesses[words[self.guesses]]
        root.winning_guesses = self.winning_guesses[words[self.winning_guesses]]
        root.width, root._shortlists = math.ceil(self.width / _FAMILIAR_DIVISOR), {}
        return root

    def option_for(self, word: str) -> Option:
        """The estimate for any word, even one that is not in the lists."""
        guess = Words.spell([word], self.candidates.alphabet)
        codes = feedback(guess, self.candidates)
        return Table(guess, np.arange(1), codes, self.weights, self.prices).option(0)

    @cached_property
    def pool(self) -> Pool:
        """The children's guesses: those with the best estimates, or all for an exact search."""
        guesses, size = self.guesses, _HARD_POOL if self.hard else self.effort.pool
        is_last_row = self.rows == 1
        if is_last_row:  # a game that goes on past it may use any word again
            guesses = self.position.game.by_chance(self.position.playable)
        if not self.exact and size < len(guesses):
            guesses = (self._round(guesses) if is_last_row else self.first_round).survivors(size)
        return Pool(self.position.game.words, self.position.candidates[: len(self.words)], guesses)


class ChildNode(Node):
    """A position one or more guesses after the root. Its guesses are numbered as in the pool."""

    def __init__(
        self, root: RootNode, words: tuple[int, ...], rows: int, hints: frozenset[Hint]
    ) -> None:
        self.pool = root.pool
        self.words, self.rows, self.hints = words, rows, hints
        self.guesses, self.winning_guesses = self.pool.legal(hints), np.array(words)
        self.weights = root.weights.take(self.winning_guesses)
        self.prices = prices(rows - 1, root.length, root.hard)
        widths = root.effort.widths
        self.width = widths[min(root.rows - rows, len(widths) - 1)]
        self.pairs, self.budget = root.pairs // _CHILD_DIVISOR, root.later_budget

    def table(self, guesses: Indices, seen: int | None = None) -> Table:
        codes = self.pool.codes(guesses, self.winning_guesses[:seen])
        return Table(self.pool.spelled, guesses, codes, self.weights[:seen], self.prices)
