"""The default strategy: the least expected number of guesses, by looking ahead.

Each position takes a shortlist of guesses by their estimates, then replaces the estimates of
their groups by playing those out. Floors prune the guesses that cannot win. With few words the
shortlist holds every guess that could win, which makes the result exact.
"""

import math
from collections import defaultdict
from collections.abc import Iterable, Sequence
from operator import mul
from typing import NamedTuple

from solver.core.board import hints_of
from solver.core.game import Pick, Position
from solver.strategies.search.estimate import LOSS, price_lists, traps
from solver.strategies.search.shortlist import Node, Option, Shortlists

MAX_TOP = 200
_WIDER = 8  # times the shortlist, where the best guess on it may lose
_OVERTIME = 2  # times the budget of positions, for the real board's own guesses


class Outlook(NamedTuple):
    """What a guess leaves to do, as weighted sums over a position's words."""

    cost: float  # guesses after this one, plus LOSS for each lost game
    lost: float


_HOPELESS = Outlook(math.inf, 0)


def rank(position: Position, top: int) -> list[Pick]:
    return Search(position).rank(min(top, MAX_TOP)) if position.may_suggest.any() else []


class Search:
    def __init__(self, position: Position) -> None:
        self.position = position
        self.shortlists = Shortlists(position)
        self.effort, self.root = self.shortlists.effort, self.shortlists.root
        self.weights: list[float] = self.shortlists.weights.tolist()
        self.mass = sum(self.weights)
        self.known: dict[Node, Outlook] = {}

    def rank(self, top: int) -> list[Pick]:
        """The best guess is settled first, so it does not depend on how many are asked for."""
        best, outlook = self._choose(self.root)
        if best is None:
            return []
        ranked = [(outlook, best.word)]
        # How far off the estimates have been, at worst. It stands in for those not played out.
        slip = Outlook(outlook.cost - best.cost, outlook.lost - best.lost)
        for option in self.shortlists.best_now(max(top, self.effort.widths[0])) if top > 1 else ():
            if option.word == best.word:
                continue
            seen = Outlook(option.cost + slip.cost, option.lost + slip.lost)
            if len(self.known) < _OVERTIME * self.effort.positions:
                seen = self._play_out(self.root, option, math.inf)
                slip = max(slip, Outlook(seen.cost - option.cost, seen.lost - option.lost))
            ranked.append((seen if seen.cost >= outlook.cost else outlook, option.word))
        ranked.sort(key=lambda entry: entry[0].cost)
        return [Pick(word, self._figures(seen)) for seen, word in ranked[:top]]

    def weigh(self, word: str) -> dict[str, float]:
        """The figures of any one guess, listed or not."""
        return self._figures(self._play_out(self.root, self.shortlists.option_for(word), math.inf))

    def _figures(self, outlook: Outlook) -> dict[str, float]:
        return {
            "expected": round(1 + (outlook.cost - LOSS * outlook.lost) / self.mass, 4),
            "risk": round(min(1.0, max(0.0, outlook.lost / self.mass)), 4),
        }

    def _choose(self, node: Node) -> tuple[Option | None, Outlook]:
        """A position's best guess. Candidates go first, since they often settle the matter."""
        chosen, best = None, _HOPELESS

        # The real board's guesses matter most, so they are still tried when the others are not.
        allowance = self.effort.positions * (_OVERTIME if node is self.root else 1)

        def consider(options: Iterable[Option]) -> None:
            nonlocal chosen, best
            for number, option in enumerate(options):
                if number and len(self.known) >= allowance:
                    return
                if option.floor < best.cost:
                    outlook = self._play_out(node, option, best.cost)
                    if outlook.cost < best.cost:
                        chosen, best = option, outlook

        # A guess that cannot be the answer does no better than to find every word on the next row.
        weight = self.mass if node is self.root else self._weight(node.words)
        bar = weight * float(self.shortlists.prices(node).floor[1])
        consider(self.shortlists.sure_candidates(node, bar))
        if best.cost > bar:
            consider(self.shortlists.options(node, lambda: best.cost))
            # Estimates cannot see a trap, so a likely loss is worth a look further down the list.
            trapped = node.rows > 2 and best.lost > self.effort.grain * self.mass / _WIDER
            if trapped and not self.shortlists.exact and len(self.known) < allowance:
                consider(self.shortlists.options(node, lambda: best.cost, _WIDER))
        return chosen, best

    def _play_out(self, node: Node, option: Option, bound: float) -> Outlook:
        """A guess's outlook with its doubtful groups played out, unless it cannot beat `bound`."""
        groups = defaultdict(list)
        for word, code in zip(node.words, option.codes, strict=True):
            groups[code].append(word)
        hard, length = self.shortlists.hard, self.shortlists.length
        prices = price_lists(node.rows - 1, length)
        least_doubt = 0 if self.shortlists.exact else self.effort.grain * self.mass
        cost, lost, doubtful = option.cost, option.lost, []
        for code, words in groups.items():
            # A group's first two words are priced exactly, and so is all of a hard-mode trap.
            if (
                len(words) > 2
                and self._weight(words[2:]) > least_doubt
                and not (hard and traps(length)[code])
            ):
                weights = [self.weights[word] for word in words]
                guessed, floor, risked = (sum(map(mul, price, weights)) for price in prices)
                cost, lost = cost - guessed + floor, lost - risked
                doubtful.append((guessed - floor, floor, code, tuple(words)))
        for _, floor, code, group in sorted(doubtful, reverse=True):
            if cost >= bound:
                return _HOPELESS
            hints = node.hints
            if hard:
                hints |= hints_of(option.letters, code)
            outlook = self._solve(Node(group, node.rows - 1, hints))
            cost, lost = cost + outlook.cost - floor, lost + outlook.lost
        return Outlook(cost, lost)

    def _solve(self, node: Node) -> Outlook:
        """All that a position still costs, its own guess included."""
        if node not in self.known:
            _, (cost, lost) = self._choose(node)
            weight = self._weight(node.words)
            overrun = weight if node.rows == 0 else 0
            self.known[node] = Outlook(cost + weight + LOSS * overrun, lost + overrun)
            self.position.report(len(self.known) / (_OVERTIME * self.effort.positions))
        return self.known[node]

    def _weight(self, words: Sequence[int]) -> float:
        return sum(map(self.weights.__getitem__, words))
