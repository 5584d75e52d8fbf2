"""Looking back over a game: how good each guess was, and how lucky."""

import math
from collections.abc import Iterator, Sequence
from dataclasses import asdict, dataclass, replace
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
_LUCK = {"luck_bad": -0.25, "luck_average": 0.25, "luck_good": math.inf}
_SURE = 0.95


@dataclass(frozen=True)
class ReviewedRow:
    word: str
    marks: str
    before: int  # words left
    after: int
    best: str  # the solver's word, or the best familiar word if that one is obscure
    expected: float  # guesses still to make, this one included, on the player's choice
    best_expected: float  # the same on the solver's word, or on the player's if that is better
    cost: float  # `expected` less `best_expected`
    luck: float  # from 0 to 1: the chance of worse marks, plus half the chance of as good
    certain: bool = False  # whether these marks were all but sure, so that luck had no part
    luck_guesses: float = 0  # the guesses expected before the marks, less those expected after


@dataclass(frozen=True)
class Review:
    answer: str
    rows: tuple[ReviewedRow, ...]
    notes: tuple[str, ...] = ()
    left: float = 0  # the guesses that would still be expected, if the game was not won

    @property
    def won(self) -> bool:
        return self.rows[-1].word == self.answer

    @property
    def cost(self) -> float:
        return round(sum(row.cost for row in self.rows), 4)

    @property
    def luck_guesses(self) -> float:
        """The guesses that luck saved. Bad luck is negative."""
        return round(sum(row.luck_guesses for row in self.rows), 4)

    @property
    def verdict(self) -> tuple[Message, Message]:
        """A grade for skill, from the rows' total cost, and one for their total luck."""
        cost, luck = round(self.cost, 2), self._tenths()[-1] / 10
        skill = Message(next(code for code, below in _SKILL.items() if cost < below), cost=cost)
        if not luck and all(row.certain for row in self.rows):
            return skill, Message("luck_none")
        return skill, Message(next(c for c, below in _LUCK.items() if luck < below), guesses=luck)

    @property
    def account(self) -> Message:
        """A sentence that adds up: what was expected, plus the cost, less the luck, was taken."""
        expected, cost, left, luck = (tenths / 10 for tenths in self._tenths())
        said = Message("luck_cost" if luck < 0 else "luck_saved", guesses=abs(luck))
        figures = {"expected": expected, "cost": cost, "luck": said, "taken": len(self.rows)}
        if self.won:
            return Message("account", **figures)
        return Message("account_unfinished", **figures, left=left)

    def _tenths(self) -> tuple[int, ...]:
        """The account's figures in tenths of a guess. Luck takes up what rounding leaves over."""
        exact = (self.rows[0].best_expected, self.cost, self.left)
        expected, cost, left = (int(10 * figure + 0.5) for figure in exact)
        return expected, cost, left, expected + cost - 10 * len(self.rows) - left

    def to_json(self) -> dict[str, Any]:
        """What `review --json` prints."""
        return {
            "answer": self.answer,
            "won": self.won,
            "rows": [asdict(row) for row in self.rows],
            "cost": self.cost,
            "luck_guesses": self.luck_guesses,
            "left": self.left,
            "account": coded(self.account),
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
        expected = search.weigh(guess)["expected"]
        best_expected = min(expected, search.weigh(best)["expected"])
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
                cost=round(expected - best_expected, 4),
                luck=_luck(position, row),
                certain=bool(position.chances[after.fits].sum() >= _SURE),
            )
        )
        position = after
        report_rows()
    left = 0.0
    if guesses[-1] != answer:
        left = searcher(position).weigh(next_guess(position))["expected"]
    # What a row's marks leave to be expected is what the next row starts from.
    afters = [*(row.best_expected for row in rows[1:]), left]
    lucky = (
        replace(row, luck_guesses=round(row.expected - 1 - then, 4))
        for row, then in zip(rows, afters, strict=True)
    )
    notes = (*history_notes(game), *row_notes(position), *_limit_notes(position))
    return Review(answer, tuple(lucky), notes, left)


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
