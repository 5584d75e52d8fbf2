"""Choosing the first guess, or opener.

The best openers differ by less than the error of the quick estimate. So the best few are played out
in depth, once for each set of lists, and the results are the opening book. A build may publish it.
If not, a short one is computed here, since the full one takes seconds. In a game with other
chances, such as the daily one, each opener's estimate is corrected by the error that it had in the
book.
"""

import math
from collections.abc import Iterable, Mapping
from typing import NamedTuple
from weakref import WeakKeyDictionary

import numpy as np

from solver.core.board import ROWS
from solver.core.book import MODES, Book, Line
from solver.core.game import Game, Pick, Position
from solver.core.lists import Lists
from solver.core.options import EFFORTS, Effort, Options
from solver.core.report import Report, silent
from solver.strategies.familiar import Priced, arranged
from solver.strategies.search.estimate import LOSS
from solver.strategies.search.lookahead import Search, priced
from solver.strategies.search.nodes import RootNode
from solver.strategies.search.table import Option


class _Depth(NamedTuple):
    """How many openers a book plays out in normal or in hard mode, and how thoroughly."""

    any_words: int  # this many of the best openers of all
    familiar: int  # and this many of the best familiar ones
    grain: float  # as in `Effort`. In hard mode, a trap may hold only a few words
    positions: float = math.inf  # no further opener is begun once this many are solved


_DEEP = Effort((1, 1), 10**6, 0, 0, 2500, 1000, 2**20)
# Each pair is for normal and for hard mode. At four letters most words have many near neighbours,
# which makes games slow to search, so fewer openers are played out, and less finely.
_FULL = (_Depth(6, 18, 1 / 1000), _Depth(2, 6, 1 / 20_000))
_FULL_OF_FOUR = (_Depth(2, 7, 1 / 1000), _Depth(1, 4, 1 / 1000))
_SHORT = (_Depth(1, 8, 1 / 300, 300), _Depth(0, 3, 1 / 300, 100))

_COMPUTED: WeakKeyDictionary[Lists, dict[tuple[bool, bool], Mapping[str, Line]]] = (
    WeakKeyDictionary()
)

_Correction = tuple[float, float]  # the guesses to add to an estimate, and the risk of losing


def has_book(position: Position) -> bool:
    """Whether the opening book chooses this guess.

    It is only for an empty board. A game with few words, or at the best effort, is searched
    instead. So is a clone, whose chances are too unlike the book's.
    """
    options = position.game.options
    if position.board or options.clone or options.effort == "best":
        return False
    return len(position.candidates) > EFFORTS["normal"].words


def full_book(lists: Lists) -> Book:
    return {mode: lines(lists, mode == "hard", full=True) for mode in MODES}


def lines(
    lists: Lists, hard: bool, report: Report = silent, *, full: bool = False
) -> Mapping[str, Line]:
    """One mode of the book: the published one, or else one that is computed and then cached."""
    if lists.book:
        return lists.book[MODES[hard]]
    if lists.length > 5 and not full:  # long words have few traps, so the estimates will do
        return {}
    computed = _COMPUTED.setdefault(lists, {})
    if (hard, full) not in computed:
        computed[hard, full] = _play_out(lists, hard, full, report)
    return computed[hard, full]


def _play_out(lists: Lists, hard: bool, full: bool, report: Report) -> Mapping[str, Line]:
    """Play the best openers out. Hard mode is much slower, so it tries only normal mode's best."""
    depth = ((_FULL if lists.length > 4 else _FULL_OF_FOUR) if full else _SHORT)[hard]
    game = Game(lists, Options(hard=hard))
    search = Search(
        game.position(()), _DEEP._replace(grain=depth.grain, words=2500 if full else 1500)
    )
    root = RootNode(search.root.position) if full else search.root
    if hard:
        best = [game.index[word] for word in lines(lists, False, full=full)]
        known = [word for word in best if game.familiar is None or game.familiar[word]]
        numbers = [*best[: depth.any_words], *known[: depth.familiar]]
    else:
        familiar = root if game.familiar is None else root.among(game.familiar)
        options = (*root.shortlist(depth.any_words), *familiar.shortlist(depth.familiar))
        numbers = [option.guess for option in options]
    book, words = {}, dict.fromkeys(game.text[number] for number in numbers)
    for word in words:
        estimate, _ = _estimate(root.option_for(word), search.total_weight)
        book[word] = Line(**search.weigh(word), estimate=round(estimate, 4))
        report(len(book) / len(words))
        if len(search.solved) > depth.positions and len(book) > depth.any_words:
            break
    return dict(sorted(book.items(), key=lambda line: line[1].expected + LOSS * line[1].risk))


def _estimate(option: Option, total_weight: float) -> tuple[float, float]:
    return 1 + (option.cost - LOSS * option.lost) / total_weight, option.lost / total_weight


def corrections(position: Position) -> tuple[dict[str, _Correction], _Correction]:
    """The correction for each word of the book, and the worst of them for any other word."""
    lists, hard, report = position.game.lists, position.game.options.hard, position.report
    book = lines(lists, False, lambda share: report(share / 2 if hard else share))
    known = {word: (line.expected - line.estimate, line.risk) for word, line in book.items()}
    worst = _worst(known.values())
    if not hard:
        return known, worst
    book = lines(lists, True, lambda share: report((1 + share) / 2))
    played = {word: (line.expected - line.estimate, line.risk) for word, line in book.items()}
    more, risk = _worst((g - known.get(w, worst)[0], lost) for w, (g, lost) in played.items())
    return {w: (g + more, risk) for w, (g, _) in known.items()} | played, (worst[0] + more, risk)


def _worst(found: Iterable[_Correction]) -> _Correction:
    guesses, risks = zip(*[*found] or [(0.0, 0.0)], strict=True)
    return max(guesses), max(risks)


class Opening:
    """Ranks first guesses by the book. It has the same methods as `Search`."""

    def __init__(self, position: Position) -> None:
        self.game, self.root = position.game, RootNode(position)
        self.total_weight = sum(self.root.weights.tolist())
        self.corrections, self.worst = corrections(position)

    def rank(self, top: int) -> list[Pick]:
        """The `top` best openers. A larger `top` adds words at the end, and moves no other."""
        ranked = self._contenders()
        if ranked and top > self.root.width:
            last = max(ranked.values(), key=lambda entry: entry.cost)
            for word, entry in self._all_priced(self._shortlisted(top)).items():
                ranked.setdefault(word, entry if entry.cost > last.cost else _tied_with(last, word))
        return arranged([*ranked.values()], [self.root.position], top)

    def best_familiar(self) -> int | None:
        preferred = self.game.preferred
        known = [e for w, e in self._contenders().items() if preferred is not None and preferred[w]]
        return min(known, key=lambda entry: entry.cost).pick.word if known else None

    def weigh(self, word: str) -> dict[str, float]:
        return self._priced(self.root.option_for(word), word).pick.figures

    def _contenders(self) -> dict[int, Priced]:
        game, root = self.game, self.root
        listed = np.array([game.index[w] for w in self.corrections if w in game.index], np.intp)
        listed = listed[root.position.may_suggest[listed]]
        options = [*root.table(listed).options(np.arange(len(listed)))] if len(listed) else []
        return self._all_priced([*options, *self._shortlisted(root.width)])

    def _shortlisted(self, count: int) -> list[Option]:
        root, preferred = self.root, self.game.preferred
        roots = [root] if preferred is None else [root, root.among(preferred)]
        return [option for node in roots if len(node.guesses) for option in node.shortlist(count)]

    def _all_priced(self, options: Iterable[Option]) -> dict[int, Priced]:
        return {o.guess: self._priced(o, self.game.text[o.guess]) for o in options}

    def _priced(self, option: Option, word: str) -> Priced:
        guesses, lost = self.corrections.get(word, self.worst)
        expected, risk = _estimate(option, self.total_weight)
        expected = round(expected, 4) + guesses
        risk = min(1.0, max(risk, lost if self.root.rows <= ROWS else 0.0))
        return priced(option.guess, expected, risk)


def _tied_with(entry: Priced, word: int) -> Priced:
    return entry._replace(pick=Pick(word, entry.pick.figures))
