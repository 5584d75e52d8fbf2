"""The first guess. Estimates misjudge openers by more than the best ones differ.

So the best few are played out in depth, once for some lists, and that is the book. A build may
publish it; otherwise it is worked out here, with the same result. In a game with other chances,
such as a day's, each opener's estimate is corrected by as much as it erred in the book.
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
# Of all words, and of the familiar ones: those that the book plays out, and again in hard mode.
_ANY, _FAMILIAR = 6, 18
_HARD_ANY, _HARD_FAMILIAR = 2, 6

_UNPUBLISHED: WeakKeyDictionary[Lists, Book] = WeakKeyDictionary()

_Correction = tuple[float, float]  # the guesses to add to an estimate, and the risk


def has_book(position: Position) -> bool:
    """Few words are played out anyway, as are all at the best effort. A clone's are unlike ours."""
    options = position.game.options
    if position.board or options.clone or options.effort == "best":
        return False
    return len(position.candidates) > EFFORTS["normal"].words


def lines(lists: Lists, hard: bool, report: Report = silent) -> Mapping[str, Line]:
    book, mode = lists.book or _UNPUBLISHED.setdefault(lists, {}), MODES[hard]
    if mode not in book:
        found = _worked_out(lists, hard, report)
        book = _UNPUBLISHED[lists] = {**_UNPUBLISHED[lists], mode: found}
    return book[mode]


def _worked_out(lists: Lists, hard: bool, report: Report) -> Mapping[str, Line]:
    """Hard mode takes much longer to play out, so it tries only the best of normal mode."""
    game = Game(lists, Options(hard=hard))
    position = game.position(())
    board, search = RootNode(position), Search(position, _HARD_DEEP if hard else _DEEP)
    if hard:
        best = [game.index[word] for word in lines(lists, False)]
        known = [word for word in best if game.familiar is None or game.familiar[word]]
        numbers = [*best[:_HARD_ANY], *known[:_HARD_FAMILIAR]]
    else:
        field = board if game.familiar is None else board.among(game.familiar)
        numbers = [option.guess for option in (*board.shortlist(_ANY), *field.shortlist(_FAMILIAR))]
    book, words = {}, dict.fromkeys(game.text[number] for number in numbers)
    for word in words:
        estimate, _ = _at_a_glance(board.option_for(word), search.mass)
        book[word] = Line(**search.weigh(word), estimate=round(estimate, 4))
        report(len(book) / len(words))
    return dict(sorted(book.items(), key=lambda line: line[1].expected + LOSS * line[1].risk))


def _at_a_glance(option: Option, mass: float) -> tuple[float, float]:
    return 1 + (option.cost - LOSS * option.lost) / mass, option.lost / mass


def _corrections(position: Position) -> tuple[dict[str, _Correction], _Correction]:
    """For each word of the book, and for any other. What was not played out counts at its worst."""
    lists, hard, steps = position.game.lists, position.game.options.hard, position.report
    book = lines(lists, False, lambda share: steps(share / (1 + hard)))
    known = {word: (line.expected - line.estimate, line.risk) for word, line in book.items()}
    worst = _worst(known.values())
    if not hard:
        return known, worst
    book = lines(lists, True, lambda share: steps((1 + share) / 2))
    played = {word: (line.expected - line.estimate, line.risk) for word, line in book.items()}
    more, risk = _worst((g - known.get(w, worst)[0], lost) for w, (g, lost) in played.items())
    return {w: (g + more, risk) for w, (g, _) in known.items()} | played, (worst[0] + more, risk)


def _worst(corrections: Iterable[_Correction]) -> _Correction:
    guesses, risks = zip(*[*corrections] or [(0.0, 0.0)], strict=True)
    return max(guesses), max(risks)


class Opening:
    """An empty board, ranked by the book. It answers as `Search` does."""

    def __init__(self, position: Position) -> None:
        self.game, self.board = position.game, RootNode(position)
        self.mass = sum(self.board.weights.tolist())
        self.corrections, self.worst = _corrections(position)

    def rank(self, top: int) -> list[Pick]:
        """Words that only a long list brings in come last, so the first never depends on `top`."""
        ranked = self._contenders()
        if ranked and top > self.board.width:
            last = max(ranked.values(), key=lambda entry: entry.cost)
            for word, entry in self._all_priced(self._shortlisted(top)).items():
                ranked.setdefault(word, entry if entry.cost > last.cost else _as(last, word))
        return arranged([*ranked.values()], self.game.preferred, top)

    def best_familiar(self) -> int | None:
        preferred = self.game.preferred
        known = [e for w, e in self._contenders().items() if preferred is not None and preferred[w]]
        return min(known, key=lambda entry: entry.cost).pick.word if known else None

    def weigh(self, word: str) -> dict[str, float]:
        return self._priced(self.board.option_for(word), word).pick.figures

    def _contenders(self) -> dict[int, Priced]:
        game, board = self.game, self.board
        listed = np.array([game.index[w] for w in self.corrections if w in game.index], np.intp)
        listed = listed[board.position.may_suggest[listed]]
        options = [*board.table(listed).options(np.arange(len(listed)))] if len(listed) else []
        return self._all_priced([*options, *self._shortlisted(board.width)])

    def _shortlisted(self, count: int) -> list[Option]:
        board, preferred = self.board, self.game.preferred
        fields = [board] if preferred is None else [board, board.among(preferred)]
        return [option for f in fields if len(f.guesses) for option in f.shortlist(count)]

    def _all_priced(self, options: Iterable[Option]) -> dict[int, Priced]:
        return {o.guess: self._priced(o, self.game.text[o.guess]) for o in options}

    def _priced(self, option: Option, word: str) -> Priced:
        guesses, lost = self.corrections.get(word, self.worst)
        expected, risk = _at_a_glance(option, self.mass)
        expected = round(expected, 4) + guesses
        risk = min(1.0, max(risk, lost if self.board.rows <= ROWS else 0.0))
        figures = {"expected": round(expected, 4), "risk": round(risk, 4)}
        return Priced(expected + LOSS * risk, expected, risk, Pick(option.guess, figures))


def _as(entry: Priced, word: int) -> Priced:
    return entry._replace(pick=Pick(word, entry.pick.figures))
