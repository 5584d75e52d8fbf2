"""The first guess. The estimate's error is larger than the gaps between the best openers.

So the best few are played out in depth, once for each set of lists, to make an opening book. A
build may publish it; otherwise it is computed here, with the same result. In a game with other
chances, such as the daily one, each opener's estimate is corrected by its error in the book.
"""

from collections.abc import Iterable, Mapping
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
from solver.strategies.search.lookahead import Search
from solver.strategies.search.nodes import RootNode
from solver.strategies.search.table import Option

_DEEP = Effort((1, 1), 10**6, 1 / 1000, 0, 2500, 1000, 2**20)
_HARD_DEEP = _DEEP._replace(grain=1 / 20_000)  # a trap may hold only a few words
# How many openers the book plays out: the best of all words, and the best familiar ones.
_BOOK_ANY, _BOOK_FAMILIAR = 6, 18
_HARD_ANY, _HARD_FAMILIAR = 2, 6

_COMPUTED_BOOKS: WeakKeyDictionary[Lists, Book] = WeakKeyDictionary()

_Correction = tuple[float, float]  # the guesses to add to an estimate, and the risk of losing


def has_book(position: Position) -> bool:
    """False for few words or the best effort (both are searched), or a clone's flat chances."""
    options = position.game.options
    if position.board or options.clone or options.effort == "best":
        return False
    return len(position.candidates) > EFFORTS["normal"].words


def lines(lists: Lists, hard: bool, report: Report = silent) -> Mapping[str, Line]:
    book, mode = lists.book or _COMPUTED_BOOKS.setdefault(lists, {}), MODES[hard]
    if mode not in book:
        found = _compute_book(lists, hard, report)
        book = _COMPUTED_BOOKS[lists] = {**_COMPUTED_BOOKS[lists], mode: found}
    return book[mode]


def _compute_book(lists: Lists, hard: bool, report: Report) -> Mapping[str, Line]:
    """Play the best openers out. Hard mode is much slower, so it tries only normal mode's best."""
    game = Game(lists, Options(hard=hard))
    position = game.position(())
    root, search = RootNode(position), Search(position, _HARD_DEEP if hard else _DEEP)
    if hard:
        best = [game.index[word] for word in lines(lists, False)]
        known = [word for word in best if game.familiar is None or game.familiar[word]]
        numbers = [*best[:_HARD_ANY], *known[:_HARD_FAMILIAR]]
    else:
        familiar = root if game.familiar is None else root.among(game.familiar)
        options = (*root.shortlist(_BOOK_ANY), *familiar.shortlist(_BOOK_FAMILIAR))
        numbers = [option.guess for option in options]
    book, words = {}, dict.fromkeys(game.text[number] for number in numbers)
    for word in words:
        estimate, _ = _estimate(root.option_for(word), search.total_weight)
        book[word] = Line(**search.weigh(word), estimate=round(estimate, 4))
        report(len(book) / len(words))
    return dict(sorted(book.items(), key=lambda line: line[1].expected + LOSS * line[1].risk))


def _estimate(option: Option, total_weight: float) -> tuple[float, float]:
    return 1 + (option.cost - LOSS * option.lost) / total_weight, option.lost / total_weight


def _corrections(position: Position) -> tuple[dict[str, _Correction], _Correction]:
    """The correction for each word of the book, and the worst of them for any other word."""
    lists, hard, report = position.game.lists, position.game.options.hard, position.report
    book = lines(lists, False, lambda share: report(share / (1 + hard)))
    known = {word: (line.expected - line.estimate, line.risk) for word, line in book.items()}
    worst = _worst(known.values())
    if not hard:
        return known, worst
    book = lines(lists, True, lambda share: report((1 + share) / 2))
    played = {word: (line.expected - line.estimate, line.risk) for word, line in book.items()}
    more, risk = _worst((g - known.get(w, worst)[0], lost) for w, (g, lost) in played.items())
    return {w: (g + more, risk) for w, (g, _) in known.items()} | played, (worst[0] + more, risk)


def _worst(corrections: Iterable[_Correction]) -> _Correction:
    guesses, risks = zip(*[*corrections] or [(0.0, 0.0)], strict=True)
    return max(guesses), max(risks)


class Opening:
    """Ranks first guesses by the book. It has the same methods as `Search`."""

    def __init__(self, position: Position) -> None:
        self.game, self.root = position.game, RootNode(position)
        self.total_weight = sum(self.root.weights.tolist())
        self.corrections, self.worst = _corrections(position)

    def rank(self, top: int) -> list[Pick]:
        """The `top` best openers. Those that only a large `top` adds never outrank the rest."""
        ranked = self._contenders()
        if ranked and top > self.root.width:
            last = max(ranked.values(), key=lambda entry: entry.cost)
            for word, entry in self._all_priced(self._shortlisted(top)).items():
                ranked.setdefault(word, entry if entry.cost > last.cost else _tied_with(last, word))
        return arranged([*ranked.values()], self.game.preferred, top)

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
        figures = {"expected": round(expected, 4), "risk": round(risk, 4)}
        return Priced(expected + LOSS * risk, expected, risk, Pick(option.guess, figures))


def _tied_with(entry: Priced, word: int) -> Priced:
    return entry._replace(pick=Pick(word, entry.pick.figures))
