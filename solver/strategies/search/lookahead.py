"""The default strategy: the least expected number of guesses, by looking ahead.

Each position takes a shortlist of guesses by their estimates, then replaces the estimates of
their groups by playing those out. Floors prune the guesses that cannot win. With few words every
guess that could win is tried, which makes the result exact.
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

_WIDER = 8  # times the shortlist, where the best guess on it may lose
_WIDEST = 800  # which bounds the memory
_FEW = 16  # with more words than this, a candidate is seldom plainly the best guess


class Outlook(NamedTuple):
    """What a guess leaves to do, as weighted sums over a position's words."""

    cost: float  # guesses after this one, plus LOSS for each lost game
    lost: float


class Choice(NamedTuple):
    """The best guess so far."""

    option: Option | None
    outlook: Outlook


class Group(NamedTuple):
    """The words that give a guess one code, with the weighted prices of its estimate."""

    doubt: float  # how far the estimate is above the floor
    floor: float
    code: int
    words: tuple[int, ...]
    lost: float


_HOPELESS = Outlook(math.inf, 0)
_NO_CHOICE = Choice(None, _HOPELESS)


class Search:
    def __init__(self, position: Position, effort: Effort | None = None) -> None:
        self.board = board = RootNode(position, effort)
        self.weights: list[float] = board.weights.tolist()
        self.mass = sum(self.weights)
        self.grain = 0 if board.exact else board.effort.grain * self.mass
        self.traps = traps(board.length) if board.hard else frozenset()
        self.known: dict[tuple[tuple[int, ...], int, frozenset[Hint]], Outlook] = {}
        self.spent = 0  # those of the known positions that an earlier budget paid for

    def rank(self, top: int) -> list[Pick]:
        """The leaders are settled first, so they do not depend on how many are asked for."""
        board, preferred = self.board, self.board.position.game.preferred
        best = self._choose(board, self.mass)
        if best.option is None:
            return []
        fields = [(board, best)]
        if preferred is not None:
            known = board.among(preferred)
            fields.insert(0, (known, best if preferred[best.option.guess] else self._lead(known)))
        ranked = {lead.option.guess: lead.outlook for _, lead in fields if lead.option}
        for field, lead in fields if top > 1 else ():
            self._follow(field, lead, ranked, top)
        return arranged([self._priced(*entry) for entry in ranked.items()], preferred, top)

    def best_familiar(self) -> int | None:
        """The best of the preferred words, however much better another is."""
        preferred = self.board.position.game.preferred
        option = None if preferred is None else self._lead(self.board.among(preferred)).option
        return option.guess if option else None

    def weigh(self, word: str) -> dict[str, float]:
        """The figures of any one guess, listed or not."""
        outlook = self._play_out(self.board, self.board.option_for(word), math.inf)
        return self._priced(0, outlook).pick.figures

    def _lead(self, field: RootNode) -> Choice:
        """The best guess of a narrower field, with a budget of its own."""
        self.spent = len(self.known)
        return self._choose(field, self.mass) if len(field.guesses) else _NO_CHOICE

    def _follow(self, field: RootNode, lead: Choice, ranked: dict[int, Outlook], top: int) -> None:
        """Add the guesses that come after the best of a field. None may seem better than it."""
        (best, outlook), known = lead, self.board.position.game.preferred
        if best is None:
            return
        # How far off the estimates have been, at worst. It stands in for those not played out.
        slip = Outlook(outlook.cost - best.cost, outlook.lost - best.lost)
        for option in field.shortlist(max(top, field.width)):
            is_other_fields = field is self.board and known is not None and known[option.guess]
            if option.guess in ranked or is_other_fields:
                continue
            seen = Outlook(option.cost + slip.cost, option.lost + slip.lost)
            if self._within_budget(field):
                seen = self._play_out(field, option, math.inf)
                slip = max(slip, Outlook(seen.cost - option.cost, seen.lost - option.lost))
            ranked[option.guess] = seen if seen.cost >= outlook.cost else outlook

    def _priced(self, word: int, outlook: Outlook) -> Priced:
        expected = 1 + (outlook.cost - LOSS * outlook.lost) / self.mass
        risk = min(1.0, max(0.0, outlook.lost / self.mass)) if self.board.rows > 0 else 1.0
        figures = {"expected": round(expected, 4), "risk": round(risk, 4)}
        return Priced(1 + outlook.cost / self.mass, expected, risk, Pick(word, figures))

    def _within_budget(self, node: Node) -> bool:
        return len(self.known) - self.spent < node.budget

    def _choose(self, node: Node, weight: float) -> Choice:
        """A position's best guess. Candidates go first, since they often settle the matter."""
        # A guess that cannot be the answer does no better than to find every word on the next row.
        bar, best = weight * float(node.prices.floor[1]), _NO_CHOICE
        if len(node.words) <= _FEW and len(node.winning_guesses):
            table = node.table(node.winning_guesses)
            best = self._try(node, table.options(table.costing_at_most(bar)), best)
        if best.outlook.cost <= bar:
            return best
        return self._try_all(node, best) if self.board.exact else self._try_shortlist(node, best)

    def _try_shortlist(self, node: Node, best: Choice) -> Choice:
        best = self._try(node, node.shortlist(node.width), best)
        # Estimates cannot see a trap, so a likely loss is worth a look further down the list.
        trapped = node.rows > 2 and best.outlook.lost > self.grain / _WIDER
        if trapped and self._within_budget(node):
            best = self._try(node, node.shortlist(min(_WIDER * node.width, _WIDEST)), best)
        return best

    def _try_all(self, node: Node, best: Choice) -> Choice:
        """The guess with the best estimate sets a bound, which few of the others could beat."""
        table = node.table(node.guesses)
        favourite = list(table.options(least(table.costs, 1)))
        best = self._try(node, favourite, best)
        if favourite and not self._within_budget(node):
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
        """A guess's outlook with its doubtful groups played out, unless it cannot beat `bound`."""
        cost, lost, doubtful = option.cost, option.lost, self._doubtful(node, option)
        for group in doubtful:
            cost, lost = cost - group.doubt, lost - group.lost
        for group in doubtful:
            if cost >= bound:
                return _HOPELESS
            hints = node.hints
            if self.board.hard:
                hints |= hints_of(option.letters, group.code)
            outlook = self._solve(group.words, node.rows - 1, hints)
            cost, lost = cost + outlook.cost - group.floor, lost + outlook.lost
        return Outlook(cost, lost)

    def _doubtful(self, node: Node, option: Option) -> list[Group]:
        """The groups whose estimates are worth replacing, the most doubtful first."""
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
                prices = price_lists(node.rows - 1, self.board.length)
                cost, floor, lost = [sum(map(mul, price, weights)) for price in prices]
                doubtful.append(Group(cost - floor, floor, code, tuple(words), lost))
        return sorted(doubtful, reverse=True)

    def _solve(self, words: tuple[int, ...], rows: int, hints: frozenset[Hint]) -> Outlook:
        """All that a later position still costs, its own guess included."""
        key = words, rows, hints
        if key not in self.known:
            weight = sum(map(self.weights.__getitem__, words))
            cost, lost = self._choose(ChildNode(self.board, *key), weight).outlook
            overrun = weight if rows == 0 else 0
            self.known[key] = Outlook(cost + weight + LOSS * overrun, lost + overrun)
            self.board.position.report(len(self.known) / self.board.budget)
        return self.known[key]
