"""The guesses that `search` considers in each position, best estimate first."""

from collections.abc import Callable, Iterator
from functools import cached_property
from itertools import compress
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from solver.core.board import Hint, obeying
from solver.core.feedback import Codes, Floats, Indices, Words, all_green, feedback
from solver.core.game import Position
from solver.core.options import EFFORTS
from solver.strategies.search import estimate

_WIDEST_POOL = EFFORTS["best"].pool
_HARD_POSITIONS = 4
_FEW = 16  # with more words than this, a candidate is seldom plainly the best guess


class Node(NamedTuple):
    """A position in the look-ahead."""

    words: tuple[int, ...]  # places among the candidates, so the likeliest first
    rows: int
    hints: frozenset[Hint] = frozenset()


class Option(NamedTuple):
    """A guess in a position, with the weighted prices of what it leaves."""

    word: int
    letters: list[int]
    codes: list[int]
    cost: float
    floor: float
    lost: float


class Shortlists:
    def __init__(self, position: Position) -> None:
        self.position, self.words = position, position.game.words
        self.effort = EFFORTS[position.game.options.effort]
        self.hard = position.game.options.hard
        if self.hard:  # its traps lie deeper, and its positions have few guesses
            self.effort = self.effort._replace(positions=_HARD_POSITIONS * self.effort.positions)
        self.length = self.words.length
        self.candidates = self.words[position.candidates]
        self.weights = estimate.whole_weights(position.game.chances[position.candidates])
        self.exact = len(self.weights) <= self.effort.exact
        followed = range(min(len(self.weights), self.effort.words))
        # Past the last row the game is already lost, and only the number of guesses counts.
        self.root = Node(tuple(followed), position.rows_left if position.rows_left > 0 else -1)

    def prices(self, node: Node) -> estimate.Prices:
        """The prices of the groups that a guess in this position leaves."""
        return estimate.prices(node.rows - 1, self.length, self.hard)

    def _place(self, codes: Codes) -> Indices:
        return (estimate.hard_places if self.hard else estimate.places)(codes, self.length)

    def sure_candidates(self, node: Node, bar: float) -> list[Option]:
        """The candidates that look no worse than `bar`, found without a scan of other words."""
        if len(node.words) > _FEW:
            return []
        if node is self.root:
            guesses = self.position.winning_guesses
            codes = feedback(self.words[guesses], self.candidates)
        else:
            guesses = self.position.candidates.take(node.words)
            codes = self._own_table.take(node.words, 0).take(node.words, 1)
        options = self._options(node, guesses, codes)
        return sorted((o for o in options if o.cost <= bar), key=lambda option: option.cost)

    def options(self, node: Node, bound: Callable[[], float], times: int = 1) -> Iterator[Option]:
        """The shortlist. When exact, it is every guess whose floor is below `bound()`."""
        if node is self.root and not self.exact:
            return iter(self.best_now(times * self.effort.widths[0]))
        if node is self.root:
            guesses = self.position.guesses
            codes = feedback(self.words[guesses], self.candidates)
        else:
            guesses, codes = self._pool[0], self._pool[2].take(node.words, 0)
            if node.hints:
                legal = np.flatnonzero(obeying(node.hints, self._pool[1]))
                guesses, codes = guesses[legal], codes.take(legal, 1)
        if self.exact:
            return self._every_option(node, guesses, codes, bound)
        width = (
            times * self.effort.widths[min(self.root.rows - node.rows, len(self.effort.widths) - 1)]
        )
        columns, costs = self._funnel(
            node,
            lambda n, some: codes[:n] if len(some) == len(guesses) else codes[:n].take(some, 1),
            np.arange(len(guesses)),
            width,
        )[-1]
        columns = columns[estimate.least(costs, width)]
        return iter(self._options(node, guesses[columns], codes.take(columns, 1)))

    def best_now(self, count: int) -> list[Option]:
        """The guesses with the best estimates on the real board."""
        guesses, costs = (self._scan if count <= self.effort.widths[0] else self._wider(count))[-1]
        guesses = guesses[estimate.least(costs, count)]
        return self._options(self.root, guesses, feedback(self.words[guesses], self.candidates))

    def option_for(self, word: str) -> Option:
        """Any one guess on the real board, listed or not."""
        guess = Words.spell([word], self.words.alphabet)
        return self._options(self.root, np.array([-1]), feedback(guess, self.candidates), guess)[0]

    @cached_property
    def _scan(self) -> list[tuple[Indices, Floats]]:
        return self._wider(self.effort.widths[0])

    def _wider(self, count: int) -> list[tuple[Indices, Floats]]:
        def codes_of(words: int, guesses: Indices) -> Codes:
            return feedback(self.words[guesses], self.candidates[:words])

        return self._funnel(self.root, codes_of, self.position.guesses, count)

    def _funnel(
        self, node: Node, codes_of: Callable[[int, Indices], Codes], guesses: Indices, count: int
    ) -> list[tuple[Indices, Floats]]:
        pairs = self.effort.pairs if node is self.root else self.effort.pairs // 16
        weights, price = self._weights(node), self.prices(node).cost

        def costs_of(words: int, some: Indices) -> Floats:
            codes = codes_of(words, some)
            costs = estimate.total(price, self._place(codes), weights[:words])
            return np.where(estimate.splits(codes, self.length), costs, np.inf)

        return estimate.funnel(costs_of, guesses, len(weights), 4 * count, pairs)

    @cached_property
    def _own_table(self) -> Codes:
        followed = self.candidates[: len(self.root.words)]
        return feedback(followed, followed)

    @cached_property
    def _pool(self) -> tuple[Indices, Words, Codes]:
        """The guesses that later rows draw on, as numbers, as words, and as a table of codes."""
        guesses, followed = self.position.guesses, self.position.candidates[: len(self.root.words)]
        # Hard mode leaves few of them legal, so it starts with as many as it can.
        size = _WIDEST_POOL if self.hard else self.effort.pool
        if not self.exact and size < len(guesses):
            guesses = guesses[np.sort(estimate.least(self._scan[0][1], size))]
        guesses = np.concatenate([followed, guesses[~np.isin(guesses, followed, kind="table")]])
        words = self.words[guesses]
        return guesses, words, feedback(words, self.candidates[: len(followed)])

    def _every_option(
        self, node: Node, guesses: Indices, codes: Codes, bound: Callable[[], float]
    ) -> Iterator[Option]:
        prices, weights = self.prices(node), self._weights(node)
        placed = self._place(codes)
        costs = estimate.total(prices.cost, placed, weights)
        first = estimate.least(costs, 1)
        yield from self._options(node, guesses[first], codes[:, first])
        open_ = np.flatnonzero(estimate.total(prices.floor, placed, weights) < bound())
        if len(open_) > 1 and not self.hard:
            open_ = open_[_distinct_splits(codes[:, open_], self.length)]
        open_ = open_[estimate.least(costs[open_], len(open_))]
        for start in range(0, len(open_), 64):
            some = open_[start : start + 64]
            yield from self._options(node, guesses[some], codes[:, some])

    def _weights(self, node: Node) -> Floats:
        return self.weights if node is self.root else self.weights.take(node.words)

    def _options(
        self, node: Node, guesses: Indices, codes: Codes, words: Words | None = None
    ) -> list[Option]:
        placed = self._place(codes)
        sums = (estimate.total(price, placed, self._weights(node)) for price in self.prices(node))
        letters = (words or self.words[guesses]).letters
        columns: list[NDArray[Any]] = [guesses, letters, codes[: len(node.words)].T, *sums]
        options = map(Option, *(column.tolist() for column in columns))
        if words:
            return list(options)
        return list(compress(options, estimate.splits(codes, self.length).tolist()))


def _distinct_splits(codes: Codes, length: int) -> Indices:
    """The first of the guesses that split up to 15 words in each distinct way."""
    signature = np.zeros(codes.shape[1], np.int64)
    for word, row in enumerate(codes):
        leader = np.where(row == all_green(length), 15, (codes[: word + 1] == row).argmax(axis=0))
        signature = signature * 16 + leader
    return np.sort(np.unique(signature, return_index=True)[1])
