"""What the solver has to say about a board."""

from collections.abc import Mapping
from dataclasses import asdict, dataclass, field
from datetime import date
from typing import Any

import numpy as np

from solver.analysis.diagnose import Conflict, diagnose
from solver.analysis.pastdays import history_notes
from solver.core.board import Board, known_marks, ruled_out
from solver.core.feedback import mark
from solver.core.game import Position
from solver.strategies import picks
from solver.strategies.search import Search

_LIKELIEST = 12


@dataclass(frozen=True)
class Suggestion:
    word: str
    candidate: bool
    chance: float  # of being the answer
    greens: str  # `g` on each tile that is sure to be green
    # search: expected, risk. tiered: worth or left. minimax: largest.
    figures: Mapping[str, float] = field(default_factory=dict)


@dataclass(frozen=True)
class Advice:
    suggestions: tuple[Suggestion, ...] = ()
    remaining: int = 0  # every word that fits, shown or not
    candidates: tuple[str, ...] = ()  # likeliest first; those that are not accepted last
    likeliest: tuple[tuple[str, float], ...] = ()  # the first of those, with their chances
    solution: str | None = None  # the word that won, or the only one left to play for
    won: bool = False
    ruled_out: str = ""
    conflict: Conflict | None = None
    notes: tuple[str, ...] = ()
    played: Mapping[str, date] = field(default_factory=dict)  # when a candidate was last played

    def to_json(self) -> dict[str, Any]:
        """What `suggest --json` prints."""
        conflict = self.conflict
        return {
            "suggestions": [
                {"word": s.word, "candidate": s.candidate, "chance": s.chance}
                | {**s.figures, "greens": s.greens}
                for s in self.suggestions
            ],
            "remaining": self.remaining,
            "candidates": list(self.candidates),
            "likeliest": [{"word": word, "chance": chance} for word, chance in self.likeliest],
            "solution": self.solution,
            "won": self.won,
            "ruled_out": self.ruled_out,
            "conflict": conflict and {"rows": list(conflict.rows), "message": conflict.message},
            "doubtful": [asdict(doubt) for doubt in conflict.doubtful] if conflict else [],
            "notes": list(self.notes),
            "played": {word: str(day) for word, day in self.played.items()},
        }


def advise(position: Position, top: int) -> Advice:
    game, board = position.game, position.board
    notes = (*history_notes(game), *unlisted_notes(position))
    winner = next((row.word for row in board if row.won), None)
    if not len(position.fits):
        if winner and _explains(winner, board):
            return Advice(solution=winner, won=True, ruled_out=ruled_out(board), notes=notes)
        return Advice(ruled_out=ruled_out(board), conflict=diagnose(game, board), notes=notes)

    fitting = np.zeros(len(game.text))
    fitting[position.fits] = game.chances[position.fits] / game.chances[position.fits].sum()

    def chance(word: str) -> float:
        return float(f"{fitting[game.index[word]]:.4g}") if word in game.index else 0.0

    ranked = [] if winner else [(game.text[p.word], p.figures) for p in picks(position, top)]
    if game.opener and not board:
        searched = game.options.strategy == "search"
        figures = Search(position).weigh(game.opener) if searched else {}
        figures = dict(ranked).get(game.opener, figures)
        ranked = [(game.opener, figures), *(r for r in ranked if r[0] != game.opener)][:top]
    if not ranked and not winner:
        notes += ("no allowed guess tells the words left apart; unblock a letter or allow more",)
    if hidden := len(position.fits) - len(position.shown):
        words = "word that fits is" if hidden == 1 else "words that fit are"
        # Worth saying only when it may be why the answer is missing from a short list.
        if len(position.shown) <= _LIKELIEST:
            notes += (f"{hidden} offensive {words} not shown; --allow-offensive shows all",)
    candidates = _in_order_shown(position)
    last_played = game.day.last_played if game.day else {}
    playing_for = position.fits[game.in_dictionary[position.fits]]
    is_sure = len(position.candidates) == 1 and set(playing_for) <= set(position.candidates)
    return Advice(
        suggestions=tuple(
            Suggestion(word, chance(word) > 0, chance(word), known_marks(board, word), figures)
            for word, figures in ranked
        ),
        remaining=len(position.fits),
        candidates=candidates,
        likeliest=tuple((word, chance(word)) for word in candidates[:_LIKELIEST]),
        solution=game.text[position.candidates[0]] if is_sure else None,
        won=bool(winner),
        ruled_out=ruled_out(board),
        notes=notes,
        played={word: last_played[word] for word in candidates if word in last_played},
    )


def unlisted_notes(position: Position) -> tuple[str, ...]:
    words = dict.fromkeys(row.word for row in position.board)
    upper = position.game.lists.alphabet.upper
    unlisted = (word for word in words if word not in position.game.index)
    return tuple(
        f"{upper(word)} is not in the lists; its marks are used all the same" for word in unlisted
    )


def _in_order_shown(position: Position) -> tuple[str, ...]:
    """Likeliest first, with words that are not accepted last. A pool accepts all of its words."""
    game, shown = position.game, position.shown
    accepted = np.ones(len(shown), bool) if game.options.pool else game.lists.accepted[shown]
    shown = shown[np.lexsort((shown, -game.chances[shown], ~accepted))]
    return tuple(game.text[number] for number in shown.tolist())


def _explains(answer: str, board: Board) -> bool:
    return all(mark(row.word, answer) == row.marks for row in board)
