"""Playing many games at once, by walking their shared tree of positions."""

from collections import Counter
from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from typing import Any

import numpy as np

from solver.core.board import ROWS, Row
from solver.core.feedback import Indices, codes_for, marks_of
from solver.core.game import Game, Position
from solver.strategies import picks


@dataclass(frozen=True)
class Simulation:
    games: Mapping[str, tuple[Row, ...]]  # each answer's game, played to its end
    unknown: tuple[str, ...]  # answers that the lists lack

    def hardest(self, count: int = 10) -> list[tuple[str, int]]:
        lengths = ((answer, len(rows)) for answer, rows in self.games.items())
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
            "worst": worst,
            "distribution": {str(length): counts[length] for length in range(1, worst + 1)},
            "hardest": [word for word, _ in self.hardest()],
        }


def next_guess(position: Position) -> str:
    """The word that the solver plays: the one that `suggest` puts first."""
    game = position.game
    if game.opener and not position.board:
        return game.opener
    lone = int(position.candidates[0])
    if len(position.candidates) == 1 and game.within_limits[lone]:
        return game.text[lone]
    # A game must end, so blocked letters and the list of guesses give way when nothing else helps.
    best = picks(position, 1) or picks(
        Position(game.unrestricted, position.board, position.fits), 1
    )
    return game.text[best[0].word]


def walk(game: Game, answers: Indices) -> Iterator[tuple[Row, ...]]:
    """The game of each answer. A position is thought about once, however many games reach it."""
    wanted = np.zeros(len(game.text), bool)
    wanted[answers] = True
    waiting = [game.position(())] if len(answers) else []
    while waiting:
        position = waiting.pop()
        guess = next_guess(position)
        codes = codes_for(guess, game.words, position.fits)
        for code in sorted(set(codes[wanted[position.fits]].tolist())):
            board = (*position.board, Row(guess, marks_of(code, len(guess))))
            if board[-1].won:
                yield board
            else:
                waiting.append(Position(game, board, position.fits[codes == code]))
