"""The solver's public face. The terminal and the page both stand on this."""

import datetime
from collections.abc import Iterable, Mapping

from solver.analysis.advice import Advice, advise
from solver.analysis.pastdays import history_notes
from solver.analysis.review import Review, review
from solver.analysis.simulate import Simulation, play_answers, play_days
from solver.core.board import Row, parse_row
from solver.core.game import Game
from solver.core.lists import Lists, load_lists
from solver.core.options import Options, dated, is_date
from solver.core.report import Report, silent
from solver.reader.errors import InputError

TOP = 12


class Solver:
    """Plays on some lists with some options. It keeps no board, so one can serve many games.

    >>> Solver().suggest(["salet=.....", ("rigor", ".gggg")]).solution
    'vigor'

    Every method raises InputError on bad input. `report` is told the share of the work done.
    """

    def __init__(self, lists: Lists | None = None, options: Options | None = None) -> None:
        self.lists = lists or load_lists()
        self.options = options or Options()
        self._game = Game(self.lists, self.options)
        self._upper = self.lists.alphabet.upper

    @property
    def date(self) -> datetime.date | None:
        """The day of the daily game, if that is what it plays."""
        return self._game.day.date if self._game.day else None

    @property
    def notes(self) -> tuple[str, ...]:
        """What is amiss with the daily game's history. Advice and reviews hold these too."""
        return history_notes(self._game)

    def word(self, text: str) -> str:
        """A typed word, folded into the lists' alphabet."""
        return self.lists.alphabet.word(text, self.lists.length)

    def row(self, row: str | tuple[str, str]) -> Row:
        """A row from `"crane=..y.g"` or `("crane", "..y.g")`, in any notation."""
        return parse_row(row, self.lists.alphabet, self.lists.length)

    def suggest(
        self, rows: Iterable[str | tuple[str, str]] = (), top: int = TOP, report: Report = silent
    ) -> Advice:
        """The best next guesses, and the words that still fit."""
        if top < 1:
            raise InputError(f"top is {top}; ask for at least 1 suggestion")
        return advise(self._game.position([*map(self.row, rows)], report), top)

    def play(self, answer: str) -> tuple[Row, ...]:
        """The solver's own game, played to its end."""
        simulation = self.simulate([answer])
        if simulation.unknown:
            where = "the pool" if self.options.pool else "the lists"
            raise InputError(
                f"{self._upper(self.word(answer))} is not in {where}, so the solver cannot find "
                "it; check its spelling, or put it in a file for --pool"
            )
        return simulation.games[self.word(answer)]

    def simulate(
        self, answers: Iterable[str] | Mapping[datetime.date, str], report: Report = silent
    ) -> Simulation:
        """Play a game for each distinct answer, or for each day of a mapping from dates."""
        if isinstance(answers, Mapping) and all(map(is_date, answers)) and answers:
            table = {day: self.word(word) for day, word in dated(answers).items()}
            return play_days(self._game, table, report)
        return play_answers(self._game, (self.word(str(word)) for word in answers), report)

    def review(
        self, guesses: Iterable[str], answer: str | None = None, report: Report = silent
    ) -> Review:
        """Judge a finished game. Its answer is the last guess, unless one is given."""
        words = [*map(self.word, guesses)]
        if not words:
            raise InputError("there is no game to review; give the words that were played")
        answer = words[-1] if answer is None else self.word(answer)
        if answer in words[:-1]:
            raise InputError(
                f"{self._upper(answer)} won in row {words.index(answer) + 1}; "
                "leave out the rows after it"
            )
        if self._game.knows(answer):
            return review(self._game, words, answer, report)
        done = review(Game(self.lists, self.options, also=[answer]), words, answer, report)
        added = f"{self._upper(answer)} is not among the possible answers, so it was added to them"
        return Review(answer, done.rows, (*done.notes, added))
