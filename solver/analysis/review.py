"""Looking back over a game: how good each guess was, and how lucky."""

import math
from collections.abc import Iterator, Sequence
from dataclasses import asdict, dataclass
from typing import Any

import numpy as np

from solver.analysis.messages import Message, coded
from solver.analysis.pastdays import history_notes
from solver.analysis.rownotes import row_notes
from solver.analysis.simulate import next_guess
from solver.core.board import Row
from solver.core.feedback import code_of, codes_for, mark
from solver.core.game import Game, Position
from solver.core.report import Report
from solver.strategies.groups import places
from solver.strategies.search import estimate, searcher

# Each verdict, with the figure below which it is given.
_SKILL = {"skill_best": 0.15, "skill_good": 0.5, "skill_fair": 1, "skill_poor": math.inf}
_LUCK = {"luck_bad": 40, "luck_average": 61, "luck_good": math.inf}
_SURE = 0.95


@dataclass(frozen=True)
class ReviewedRow:
    word: str
    marks: str
    before: int  # words left
    after: int
    best: str  # the solver's word, or the best familiar word if that one is obscure
    expected: float  # guesses still to make, this one included, on the player's choice
    best_expected: float
    cost: float  # `expected` less `best_expected`, but never below 0
    luck: float  # from 0 to 1: the chance of worse marks, plus half the chance of as good
    certain: bool = False  # whether these marks were all but sure, so that luck had no part


@dataclass(frozen=True)
class Review:
    answer: str
    rows: tuple[ReviewedRow, ...]
    notes: tuple[str, ...] = ()

    @property
    def won(self) -> bool:
        return self.rows[-1].word == self.answer

    @property
    def verdict(self) -> tuple[Message, Message]:
        """A grade for skill, from the rows' total cost, and one for luck, from their mean luck."""
        cost = round(sum(row.cost for row in self.rows), 2)
        skill = Message(next(code for code, below in _SKILL.items() if cost < below), cost=cost)
        lucks = [row.luck for row in self.rows if not row.certain]
        if not lucks:
            return skill, Message("luck_none")
        luck = int(100 * sum(lucks) / len(lucks) + 0.5)
        return skill, Message(next(c for c, below in _LUCK.items() if luck < below), luck=luck)

    def to_json(self) -> dict[str, Any]:
        """What `review --json` prints."""
        return {
            "answer": self.answer,
            "won": self.won,
            "rows": [asdict(row) for row in self.rows],
            "cost": round(sum(row.cost for row in self.rows), 4),
            "verdict": coded(self.verdict),
            "notes": list(self.notes),
            "messages": coded(self.notes),
        }


def review(game: Game, guesses: Sequence[str], answer: str, report: Report) -> Review:
    rows: list[ReviewedRow] = []

    def report_rows(_: float = 0) -> None:
        """Report the rows done. Searches call this too, so that a caller can stop a long one."""
        report(len(rows) / len(guesses))

    position = game.position((), report_rows)
    for guess in guesses:
        best, search = _word_to_beat(position, guess), searcher(position)
        best_expected, expected = (search.weigh(word)["expected"] for word in (best, guess))
        row = Row(guess, mark(guess, answer))
        after = game.position((*position.board, row), report_rows)
        rows.append(
            ReviewedRow(
                *row,
                before=len(position.fits),
                after=len(after.fits),
                best=best,
                expected=expected,
                best_expected=best_expected,
                cost=round(max(0.0, expected - best_expected), 4),
                luck=_luck(position, row),
                certain=bool(position.chances[after.fits].sum() >= _SURE),
            )
        )
        position = after
        report_rows()
    notes = (*history_notes(game), *row_notes(position), *_limit_notes(position))
    return Review(answer, tuple(rows), notes)


def _limit_notes(end: Position) -> Iterator[str]:
    """Notes on a lost game or a wasted last row, which the cost in guesses does not show."""
    game, board, limit = end.game, end.board, end.game.options.row_limit
    if len(board) >= limit:
        word = board[limit - 1].word
        if not game.position(board[: limit - 1]).chance(word):
            yield Message("last_row_wasted", word=game.lists.alphabet.upper(word))
    if len(board) > limit:
        yield Message("lost", row=limit)


def _word_to_beat(position: Position, guess: str) -> str:
    """The word that the player's guess is compared with, which is usually the solver's.

    If that word is unfamiliar and cannot be the answer, the best familiar word takes its place.
    """
    game, best = position.game, next_guess(position)
    is_chosen = best == guess or (game.opener and not position.board)
    if game.preferred is None or is_chosen:
        return best
    if game.preferred[game.index[best]] or position.chance(best):
        return best
    familiar = searcher(position).best_familiar()
    return best if familiar is None else game.text[familiar]


def _luck(position: Position, row: Row) -> float:
    """The chance that the guess would have got worse marks, plus half that of equally good ones.

    Marks are worse if more guesses are expected after them.
    """
    game, length = position.game, len(row.word)
    codes, chances = codes_for(row.word, game.words, position.fits), game.chances[position.fits]
    placed = places(codes[:, None], length)[:, 0]
    needed = estimate.prices(-1, length).cost.take(placed, mode="clip")
    mass = np.bincount(codes, chances)
    left = np.round(np.bincount(codes, chances * needed) / np.maximum(mass, 1e-300), 6)
    actual = left[code_of(row.marks)]
    beaten = mass[left > actual].sum() + mass[left == actual].sum() / 2
    return round(float(beaten / mass.sum()), 4)
