"""The default strategy: the least expected number of guesses, by looking ahead.

Each position shortlists guesses by their estimates, then refines each estimate by playing out the
groups that the guess leaves. This is branch and bound: a guess is pruned once its floor (a lower
bound on its cost) cannot beat the best so far. With few words the search is exhaustive, and exact.
"""

import math
from collections import defaultdict
from collections.abc import Iterable
from operator import mul
from typing import NamedTuple

from solver.core.board import Hint, hints_of
from solver.core.game import Pick, Position
from solver.core.options import Effort
from solver.strategies.familiar import Priced, arranged
from solver.strategies.search.estimate import LOSS, price_lists, traps
from solver.strategies.search.nodes import ChildNode, Node, RootNode
from solver.strategies.search.table import Option, least

_WIDENING = 8  # the shortlist grows by this factor if its best guess risks a loss
_MAX_WIDTH = 800  # bounds the memory
_FEW_WORDS = 16  # with up to this many words, the candidates are tried before other guesses


class Outlook(NamedTuple):
    """The cost of the game after a guess, as weighted sums over a position's words."""

    cost: float  # guesses after this one, plus LOSS for each lost game
    lost: float


class Choice(NamedTuple):
    option: Option | None
    outlook: Outlook


class Group(NamedTuple):
    """The words that give a guess the same code, with their estimate as weighted sums."""

    gap: float  # how far the estimate is above the floor
    floor: float
    code: int
    words: tuple[int, ...]
    lost: float


_PRUNED = Outlook(math.inf, 0)
_NO_CHOICE = Choice(None, _PRUNED)


def priced(word: int, expected: float, risk: float) -> Priced:
    """A guess with its figures. It is ranked by the rounded ones, which the user sees."""
    expected, risk = round(expected, 4), round(risk, 4)
    pick = Pick(word, {"expected": expected, "risk": risk})
    return Priced(round(expected + LOSS * risk, 4), expected, risk, pick)


class Search:
    def __init__(self, position: Position, effort: Effort | None = None) -> None:
        self.root = root = RootNode(position, effort)
        self.weights: list[float] = root.weights.tolist()
        self.total_weight = sum(self.weights)
        self.grain = 0 if root.exact else root.effort.grain * self.total_weight
        self.traps = traps(root.length) if root.hard else frozenset()
        self.solved: dict[tuple[tuple[int, ...], int, frozenset[Hint]], Outlook] = {}
        self.spent = 0  # the positions that were solved before the current budget began

    def rank(self, top: int) -> list[Pick]:
        """The `top` best guesses. The first is chosen on its own, so `top` never changes it."""
        root, preferred = self.root, self.root.position.game.preferred
        best = self._choose(root, self.total_weight)
        if best.option is None:
            return []
        leaders = [(root, best)]
        for words in (preferred, None if root.position.board else root.position.game.everyday):
            if words is not None:
                node, last = root.among(words), leaders[0][1]
                is_among = last.option and words[last.option.guess]
                leaders.insert(0, (node, last if is_among else self._best_of(node)))
        chosen = (leader for _, leader in leaders)
        ranked = {o.guess: self._priced(o.guess, outlook) for o, outlook in chosen if o}
        for node, leader in leaders[-2:] if top > 1 else ():
            self._add_others(node, leader, ranked, top)
        return arranged([*ranked.values()], [root.position], top)

    def best_familiar(self) -> int | None:
        """The best of the preferred words, however much better another is."""
        preferred = self.root.position.game.preferred
        option = None if preferred is None else self._best_of(self.root.among(preferred)).option
        return option.guess if option else None

    def weigh(self, word: str) -> dict[str, float]:
        """The expected guesses and the risk of losing for any word, even one not in the lists."""
        outlook = self._play_out(self.root, self.root.option_for(word), math.inf)
        return self._priced(0, outlook).pick.figures

    def _best_of(self, node: RootNode) -> Choice:
        """The best guess of a root that `RootNode.among` has restricted. It gets a fresh budget."""
        self.spent = len(self.solved)
        return self._choose(node, self.total_weight) if len(node.guesses) else _NO_CHOICE

    def _add_others(
        self, node: RootNode, best: Choice, ranked: dict[int, Priced], top: int
    ) -> None:
        """Add the node's other guesses to `ranked`. None gets better figures than `best` has."""
        (leader, outlook), position = best, self.root.position
        if leader is None:
            return
        first, preferred = ranked[leader.guess], position.game.preferred
        # `error` is the most by which an estimate has proved too low. Once the budget is spent, a
        # guess is no longer played out, and gets its estimate plus this error.
        error = Outlook(outlook.cost - leader.cost, outlook.lost - leader.lost)
        for option in node.shortlist(max(top, node.width)):
            word = option.guess
            is_done = word in ranked or (
                preferred is not None and preferred[word] and node is self.root
            )
            if is_done or not position.listable[word]:
                continue
            result = Outlook(option.cost + error.cost, option.lost + error.lost)
            if self._within_budget(node):
                result = self._play_out(node, option, math.inf)
                error = max(error, Outlook(result.cost - option.cost, result.lost - option.lost))
            entry = self._priced(word, result)
            ranked[word] = (
                entry if entry.cost >= first.cost else priced(word, first.guesses, first.risk)
            )

    def _priced(self, word: int, outlook: Outlook) -> Priced:
        expected = 1 + (outlook.cost - LOSS * outlook.lost) / self.total_weight
        risk = min(1.0, max(0.0, outlook.lost / self.total_weight)) if self.root.rows > 0 else 1.0
        return priced(word, expected, risk)

    def _within_budget(self, node: Node) -> bool:
        return len(self.solved) - self.spent < node.budget

    def _choose(self, node: Node, weight: float) -> Choice:
        """A position's best guess. Candidates are tried first, since one is often unbeatable."""
        # At best, a guess that cannot be the answer finds every word on the next row.
        bound, best = weight * float(node.prices.floor[1]), _NO_CHOICE
        if len(node.words) <= _FEW_WORDS and len(node.winning_guesses):
            table = node.table(node.winning_guesses)
            best = self._try(node, table.options(table.costing_at_most(bound)), best)
        if best.outlook.cost <= bound:
            return best
        return self._try_all(node, best) if self.root.exact else self._try_shortlist(node, best)

    def _try_shortlist(self, node: Node, best: Choice) -> Choice:
        best = self._try(node, node.shortlist(node.width), best)
        # Estimates miss traps such as ?IGHT, so a risk of losing is worth a longer shortlist.
        trapped = node.rows > 2 and best.outlook.lost > self.grain / _WIDENING
        if trapped and self._within_budget(node):
            best = self._try(node, node.shortlist(min(_WIDENING * node.width, _MAX_WIDTH)), best)
        return best

    def _try_all(self, node: Node, best: Choice) -> Choice:
        """The exact search: the guess with the best estimate goes first, to prune most others."""
        table = node.table(node.guesses)
        first = list(table.options(least(table.costs, 1)))
        best = self._try(node, first, best)
        if first and not self._within_budget(node):
            return best
        return self._try(node, table.options(table.could_beat(best.outlook.cost)), best)

    def _try(self, node: Node, options: Iterable[Option], best: Choice) -> Choice:
        """Play out the first of these guesses, and the others while the budget lasts."""
        for option in options:
            if option.floor < best.outlook.cost:
                outlook = self._play_out(node, option, best.outlook.cost)
                if outlook.cost < best.outlook.cost:
                    best = Choice(option, outlook)
            if not self._within_budget(node):
                break
        return best

    def _play_out(self, node: Node, option: Option, bound: float) -> Outlook:
        """A guess's outlook, with the estimates of its larger groups replaced by searches.

        It gives up and returns _PRUNED as soon as the cost is sure to reach `bound`.
        """
        cost, lost, doubtful = option.cost, option.lost, self._doubtful(node, option)
        for group in doubtful:
            cost, lost = cost - group.gap, lost - group.lost
        for group in doubtful:
            if cost >= bound:
                return _PRUNED
            hints = node.hints
            if self.root.hard:
                hints |= hints_of(option.letters, group.code)
            outlook = self._solve(group.words, node.rows - 1, hints)
            cost, lost = cost + outlook.cost - group.floor, lost + outlook.lost
        return Outlook(cost, lost)

    def _doubtful(self, node: Node, option: Option) -> list[Group]:
        """The groups worth playing out, those with the widest gap from estimate to floor first."""
        if option.cost == option.floor:
            return []
        groups, doubtful = defaultdict(list), []
        for word, code in zip(node.words, option.codes[: len(node.words)].tolist(), strict=True):
            groups[code].append(word)
        for code, words in groups.items():
            # A group's first two words are priced exactly, and so is all of a hard-mode trap.
            if len(words) <= 2 or code in self.traps:
                continue
            weights = [self.weights[word] for word in words]
            if sum(weights[2:]) > self.grain:
                prices = price_lists(node.rows - 1, self.root.length)
                cost, floor, lost = [sum(map(mul, price, weights)) for price in prices]
                doubtful.append(Group(cost - floor, floor, code, tuple(words), lost))
        return sorted(doubtful, reverse=True)

    def _solve(self, words: tuple[int, ...], rows: int, hints: frozenset[Hint]) -> Outlook:
        """The outlook of a later position, counting its own guess. It is memoised."""
        key = words, rows, hints
        if key not in self.solved:
            weight = sum(map(self.weights.__getitem__, words))
            cost, lost = self._choose(ChildNode(self.root, *key), weight).outlook
            overrun = weight if rows == 0 else 0
            self.solved[key] = Outlook(cost + weight + LOSS * overrun, lost + overrun)
            self.root.position.report(len(self.solved) / self.root.budget)
        return self.solved[key]
