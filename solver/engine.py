"""The solver's public API, which the terminal and the web page both use."""

import datetime
from collections.abc import Iterable, Mapping
from dataclasses import replace
from typing import TYPE_CHECKING

from solver.analysis.advice import Advice, advise
from solver.analysis.messages import Message
from solver.analysis.pastdays import history_notes
from solver.analysis.review import Review, review
from solver.analysis.simulate import Simulation, play_answers, play_days
from solver.base.errors import InputError, quote
from solver.core.board import Row
from solver.core.boards import parse_wide_marks
from solver.core.game import Game
from solver.core.lists import Lists, load_lists
from solver.core.notation import parse_marks
from solver.core.options import Options, check_count, dated, is_date
from solver.core.report import Report, silent
from solver.strategies.search.opening import full_book

# A module that only one command needs is imported by its method, so that the others start sooner.
if TYPE_CHECKING:
    from solver.analysis.openers import Opener
    from solver.analysis.ownstrategy import OwnStrategy

TOP = 12
GAMES, MAX_GAMES = 1000, 100_000


class Solver:
    """A solver for given lists and options. It keeps no board, so one can serve many games.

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
    def answer(self) -> str | None:
        """The daily game's answer, if the history has it. Only a review uses it."""
        day = self._game.day
        return day.known.get(day.date) if day and not self.options.pool else None

    @property
    def notes(self) -> tuple[str, ...]:
        """Warnings about the daily game's history. Advice and reviews include them too."""
        return history_notes(self._game)

    def word(self, text: str) -> str:
        """A typed word as the lists spell it: in lower case, and in their alphabet."""
        return self._game.word(text)

    def _words(self, words: str | Iterable[str]) -> list[str]:
        """Typed words, from an iterable or from one string with commas or spaces between them."""
        typed = words.replace(",", " ").split() or [""] if isinstance(words, str) else words
        return [*map(self.word, typed)]

    def row(self, row: str | tuple[str, str]) -> Row:
        """A row from `"crane=..y.g"` or `("crane", "..y.g")`, in any notation.

        With several boards, commas separate their marks: `"crane=..y.g,.....,"`.
        """
        if isinstance(row, str) and "=" not in row:
            raise InputError(f"{quote(row)} has no marks; write WORD=MARKS, as in crane=..y.g")
        word, marks = row.split("=", 1) if isinstance(row, str) else row[:2]
        parse = parse_marks if self.options.boards == 1 else parse_wide_marks
        return Row(self.word(word), parse(marks, self.lists.length))

    def suggest(
        self,
        rows: str | Iterable[str | tuple[str, str]] = (),
        top: int = TOP,
        report: Report = silent,
    ) -> Advice:
        """The best next guesses, and the words that still fit. A string is one row."""
        if top < 1:
            raise InputError(f"top is {top}; ask for at least 1 suggestion")
        board = [*map(self.row, [rows] if isinstance(rows, str) and rows else rows)]
        if self.options.boards == 1:
            return advise(self._game.position(board, report), top)
        from solver.analysis.boards import advise_boards

        return advise_boards(self._game, board, top, report)

    def find(self, pattern: str = "", has: str = "", without: str = "") -> dict[str, float]:
        """The words that match a pattern such as `cr??e`, likeliest first, with their chances."""
        from solver.analysis.find import find

        return find(self._game, pattern, has, without)

    def play(self, answer: str | Iterable[str]) -> tuple[Row, ...]:
        """The solver's own game, played to its end. Several boards need an answer each."""
        count = self.options.boards
        answers = self._words(answer)
        if len(answers) != count:
            raise InputError(
                f"boards is {count}, and the answers number {len(answers)}; give one for each board"
            )
        for word in answers:
            if not self._game.knows(word):
                where = "the pool" if self.options.pool else "the lists"
                raise InputError(
                    f"{self._upper(word)} is not in {where}, so the solver cannot find it; check "
                    "its spelling, or put it in a file for --pool"
                )
        if count == 1:
            return play_answers(self._game, answers, silent).games[answers[0]]
        from solver.analysis.boards import play_boards

        return play_boards(self._game, [answers], silent).games["1"]

    def simulate(
        self,
        answers: Iterable[str] | Mapping[datetime.date, str],
        report: Report = silent,
        games: int | None = None,
        *,
        strategy: "OwnStrategy | None" = None,
    ) -> Simulation:
        """Play a game for each distinct answer, or for each day of a mapping from dates.

        With `games`, it plays only that many, which the options' seed draws at random. On several
        boards it always draws its games, and 1,000 of them by default.

        `strategy(rows, candidates)` plays in place of the solver. It gets the rows so far and the
        words that fit them, likeliest first, and returns its next guess.
        """
        game, boards, player = self._game, self.options.boards, None
        if strategy is not None:
            from solver.analysis.ownstrategy import player_for

            self._one_board("a strategy of your own")
            player = player_for(strategy)
        if games is not None:
            check_count("games", games, MAX_GAMES)
        if isinstance(answers, Mapping) and all(map(is_date, answers)) and answers:
            table = {day: self.word(word) for day, word in dated(answers).items()}
            if boards == 1:
                return play_days(game, table, report, games, player)
            answers = table.values()
        words = (self.word(str(word)) for word in answers)
        if boards == 1:
            return play_answers(game, words, report, games, player)
        from solver.analysis.boards import play_drawn

        return play_drawn(game, words, report, games or GAMES)

    def openers(
        self, words: Iterable[str] = (), top: int = TOP, report: Report = silent
    ) -> "tuple[Opener, ...]":
        """Openers ranked by simulated games: `words`, or else the `top` suggested first guesses."""
        from solver.analysis.openers import compare, usual_games

        self._one_board("openers")
        tried = self._words(words) or [s.word for s in self.suggest((), top).suggestions]
        return compare(self._game, [*dict.fromkeys(tried)], usual_games(self._game), report)

    def book(self) -> dict[str, dict[str, dict[str, float]]]:
        """The lists' opening book, as a build publishes it in openers.json."""
        return {
            mode: {word: line._asdict() for word, line in lines.items()}
            for mode, lines in full_book(self.lists).items()
        }

    def _one_board(self, what: str) -> None:
        if (boards := self.options.boards) > 1:
            raise InputError(f"{what} is for one board, not {boards}; leave out boards")

    def review(
        self, guesses: Iterable[str], answer: str | None = None, report: Report = silent
    ) -> Review:
        """Judge a finished game. Unless given, its answer is the day's, or else the last guess."""
        self._one_board("review")
        words = self._words(guesses)
        if not words:
            raise InputError("there is no game to review; give the words that were played")
        answer = self.answer or words[-1] if answer is None else self.word(answer)
        if answer in words[:-1]:
            raise InputError(
                f"{self._upper(answer)} won in row {words.index(answer) + 1}; "
                "leave out the rows after it"
            )
        game, notes = self._game, []
        if self.answer not in (None, answer):
            known = {"date": str(self.date), "word": self._upper(self.answer or "")}
            notes.append(Message("answer_differs", **known))
        if not game.knows(answer):
            game = Game(self.lists, self.options, also=[answer])
            notes.append(Message("answer_added", word=self._upper(answer)))
        done = review(game, words, answer, report)
        return replace(done, notes=(*done.notes, *notes))
