"""Playing many games at once, by walking their shared tree of positions."""

import math
from collections import Counter
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from datetime import date
from typing import Any, TypeVar

import numpy as np

from solver.analysis.pastdays import history_notes
from solver.core.board import ROWS, Board, Row
from solver.core.feedback import Indices, codes_for, marks_of
from solver.core.game import Game, Position
from solver.core.report import Report
from solver.strategies import picks

T = TypeVar("T")
# Chooses the next guess. It is also given the answer of a game that has reached the position, to
# name in an error.
Player = Callable[[Position, str], str]


@dataclass(frozen=True)
class Simulation:
    games: Mapping[str, tuple[Row, ...]]  # each game's rows, by its answer, date or number
    unknown: tuple[str, ...]  # answers that the lists lack
    bits: float | None = None  # in the daily game: the mean of -log2 of each answer's chance
    notes: tuple[str, ...] = ()
    rows: int = ROWS  # the row limit

    def hardest(self, count: int = 10) -> list[tuple[str, int]]:
        lengths = ((",".join(answers_of(rows)), len(rows)) for rows in self.games.values())
        return sorted(lengths, key=lambda game: (-game[1], game[0]))[:count]

    def to_json(self) -> dict[str, Any]:
        """What `simulate --json` prints."""
        lengths = [len(rows) for rows in self.games.values()]
        counts, games, worst = Counter(lengths), len(lengths), max(lengths, default=0)
        return {
            "games": games,
            "unknown": len(self.unknown),
            "total": sum(lengths),
            "mean": sum(lengths) / games if games else 0.0,
            "win6": sum(length <= ROWS for length in lengths) / games if games else 0.0,
            "rows": self.rows,
            "won": sum(length <= self.rows for length in lengths) / games if games else 0.0,
            "worst": worst,
            "distribution": {str(length): counts[length] for length in range(1, worst + 1)},
            "hardest": [word for word, _ in self.hardest()],
        } | ({} if self.bits is None else {"bits": self.bits})


def answers_of(rows: Board) -> list[str]:
    """The word that solved each board of a finished game."""
    boards = zip(*(row.marks.split(",") for row in rows), strict=True)
    return [rows[marks.index("g" * len(rows[0].word))].word for marks in boards]


def drawn(games: Sequence[T], count: int | None, seed: int) -> Sequence[T]:
    """A random sample of `count` games, in their original order; all if it is None or too large."""
    if count is None or count >= len(games):
        return games
    from random import Random

    return [games[n] for n in sorted(Random(seed).sample(range(len(games)), count))]


def play_answers(
    game: Game,
    answers: Iterable[str],
    report: Report,
    count: int | None = None,
    player: Player | None = None,
) -> Simulation:
    """A game for each distinct answer, all under the same chances."""
    words = dict.fromkeys(answers)
    playable = drawn([*filter(game.knows, words)], count, game.options.seed)
    known = {word: game.index[word] for word in playable}
    games: dict[str, tuple[Row, ...]] = {}
    for rows in walk(game, np.array([*known.values()], np.intp), player=player):
        games[rows[-1].word] = rows
        report(len(games) / len(known))
    bits = _bits([game.chances[number] for number in known.values()]) if game.day else None
    unknown = tuple(word for word in words if not game.knows(word))
    games = {word: games[word] for word in known}
    return Simulation(games, unknown, bits, history_notes(game), game.options.row_limit)


def play_days(
    game: Game,
    table: Mapping[date, str],
    report: Report,
    count: int | None = None,
    player: Player | None = None,
) -> Simulation:
    """Each day's game, knowing only the days before it."""
    playable = sorted((day, word) for day, word in table.items() if game.knows(word))
    known = drawn(playable, count, game.options.seed)
    games, chances = {}, []
    for day, word in known:
        that_day = game.on(day, table)
        (games[str(day)],) = walk(that_day, np.array([game.index[word]], np.intp), player=player)
        chances.append(that_day.chances[game.index[word]])
        report(len(games) / len(known))
    unknown = tuple(word for word in table.values() if not game.knows(word))
    notes = history_notes(game.on(known[0][0], table)) if known else ()
    return Simulation(games, unknown, _bits(chances), notes, game.options.row_limit)


def _bits(chances: list[float]) -> float:
    return round(-math.fsum(map(math.log2, chances)) / len(chances), 4) if chances else 0.0


def next_guess(position: Position) -> str:
    """The word that the solver plays: the one that `suggest` puts first."""
    game = position.game
    if game.opener and not position.board:
        return game.opener
    lone = int(position.candidates[0])
    if len(position.candidates) == 1 and game.within_limits[lone]:
        return game.text[lone]
    # A game must end, so the options `block` and `guesses` are ignored if they leave no guess.
    best = picks(position, 1) or picks(replace(position, game=game.unrestricted()), 1)
    return game.text[best[0].word]


def walk(
    game: Game, answers: Indices, opener: str | None = None, player: Player | None = None
) -> Iterator[tuple[Row, ...]]:
    """The rows played for each answer. A position is solved once, however many games reach it."""
    wanted = np.zeros(len(game.text), bool)
    wanted[answers] = True
    waiting = [game.position(())] if len(answers) else []
    while waiting:
        position = waiting.pop()
        if player:
            guess = player(position, game.text[position.fits[wanted[position.fits].argmax()]])
        else:
            guess = opener if opener and not position.board else next_guess(position)
        codes = codes_for(guess, game.words, position.fits)
        for code in sorted(set(codes[wanted[position.fits]].tolist())):
            board = (*position.board, Row(guess, marks_of(code, len(guess))))
            if board[-1].won:
                yield board
            else:
                waiting.append(Position(game, board, position.fits[codes == code]))
