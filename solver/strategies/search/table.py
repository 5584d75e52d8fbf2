"""The estimated costs of many guesses in one position, and ways to select the best."""

from collections.abc import Iterator
from typing import NamedTuple

import numpy as np

from solver.core.feedback import Codes, Floats, Indices, Mask, Words, all_green
from solver.strategies.groups import Places, gets_anywhere, places
from solver.strategies.search.estimate import Prices, total

_CELLS = 2**19  # (word, guess) pairs priced at a time, since each needs about forty bytes


class Option(NamedTuple):
    """A guess with its estimated cost, floor (lower bound) and losses, as weighted sums."""

    guess: int
    letters: bytes
    codes: Codes  # one for each word
    cost: float
    floor: float
    lost: float


class Table:
    """The estimates of some guesses, with a column for each guess and a row for each word.

    `guesses` are indices into `spelled`.
    """

    def __init__(
        self, spelled: Words, guesses: Indices, codes: Codes, weights: Floats, prices: Prices
    ) -> None:
        self.spelled, self.guesses, self.codes = spelled, guesses, codes
        self.weights, self.prices = weights, prices
        if codes.size <= _CELLS:
            self.useful, self.index, self.costs = self._priced(codes)
            return
        self.useful, self.costs = np.empty(len(guesses), bool), np.empty(len(guesses))
        self.index = np.empty(codes.shape, np.uint16)
        step = max(1, _CELLS // len(codes))
        for block in (slice(start, start + step) for start in range(0, len(guesses), step)):
            self.useful[block], index, self.costs[block] = self._priced(codes[:, block])
            self.index[:, block] = np.minimum(index, len(prices.cost), dtype=np.int32)

    def _priced(self, codes: Codes) -> tuple[Mask, Places, Floats]:
        placed = places(codes, self.prices.length)
        index = self.prices.index(placed, codes)
        return gets_anywhere(placed), index, total(self.prices.cost, index, self.weights)

    def option(self, column: int) -> Option:
        each = self.prices.all_three.take(self.index[:, column], axis=1, mode="clip")
        cost, floor, lost = np.einsum("pw,w->p", each, self.weights).tolist()
        guess = int(self.guesses[column])
        letters = self.spelled.letters[guess].tobytes()
        return Option(guess, letters, self.codes[:, column].copy(), cost, floor, lost)

    def options(self, columns: Indices) -> Iterator[Option]:
        """An option for each column, built lazily. Guesses that reveal nothing are left out."""
        return map(self.option, columns[self.useful[columns]].tolist())

    def cheapest(self, count: int) -> Indices:
        """The columns with the best estimates, best first. Useless guesses come last."""
        return least(np.where(self.useful, self.costs, np.inf), count)

    def survivors(self, count: int) -> Indices:
        """The `count` guesses with the best estimates, in their original order."""
        return self.guesses[np.sort(self.cheapest(count))]

    def costing_at_most(self, bound: float) -> Indices:
        """The columns whose estimates are no worse than `bound`, best first."""
        return self._by_cost((self.costs <= bound).nonzero()[0])

    def could_beat(self, bound: float) -> Indices:
        """The columns whose lower bounds are below `bound`, best first. It takes up to 15 words."""
        columns = np.flatnonzero(total(self.prices.floor, self.index, self.weights) < bound)
        if len(columns) > 1 and not self.prices.hard:  # in hard mode, equal splits differ in hints
            columns = columns[_distinct_splits(self.codes[:, columns], self.prices.length)]
        return self._by_cost(columns)

    def _by_cost(self, columns: Indices) -> Indices:
        return columns[self.costs[columns].argsort(kind="stable")]


def least(costs: Floats, count: int) -> Indices:
    """The indices of the `count` lowest costs, lowest first. Ties go to the earlier index."""
    if count == 1:
        return np.array([costs.argmin()])
    if count >= len(costs):
        return costs.argsort(kind="stable")
    close: Indices = (costs <= np.partition(costs, count - 1)[count - 1]).nonzero()[0]
    return close[costs[close].argsort(kind="stable")[:count]]


def _distinct_splits(codes: Codes, length: int) -> Indices:
    """One column for each distinct way to split the words. A word takes 4 bits, so 15 at most."""
    signature = np.zeros(codes.shape[1], np.int64)
    for word, row in enumerate(codes):
        group = np.where(row == all_green(length), 15, (codes[: word + 1] == row).argmax(axis=0))
        signature = signature * 16 + group
    return np.sort(np.unique(signature, return_index=True)[1])
