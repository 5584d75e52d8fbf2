"""The advice for a board: the best next guesses, and the words that still fit."""

from collections.abc import Mapping
from dataclasses import asdict, dataclass, field, replace
from datetime import date
from itertools import compress
from typing import Any

import numpy as np

from solver.analysis.diagnose import Conflict, Doubt, diagnose, suspects
from solver.analysis.messages import Message, coded
from solver.analysis.pastdays import history_notes
from solver.analysis.rownotes import row_notes
from solver.core.board import known_marks, ruled_out
from solver.core.feedback import Indices, Mask, mark
from solver.core.game import PLAUSIBLE, Game, Pick, Position
from solver.strategies import picks
from solver.strategies.search import searcher

NO_GUESS = Message("no_guess")
_LIKELIEST = 12


@dataclass(frozen=True)
class Suggestion:
    word: str
    candidate: bool
    chance: float  # of being the answer, or one of several boards' answers
    greens: str  # `g` on each tile that is sure to be green
    # What the strategy ranked it by: `expected` and `risk` for search, `worth` or `left` for
    # tiered, `largest` for minimax, and `price` on several boards.
    figures: Mapping[str, float] = field(default_factory=dict)
    familiar: bool | None = None  # None if the lists do not say
    best: bool = False  # the best of all guesses, though a familiar word may be listed first


@dataclass(frozen=True)
class Advice:
    suggestions: tuple[Suggestion, ...] = ()
    remaining: int = 0  # every word that fits, shown or not
    candidates: tuple[str, ...] = ()  # likeliest first; those that are not accepted last
    likeliest: tuple[tuple[str, float], ...] = ()  # the top candidates that are not rare
    solution: str | None = None  # the word that won, or the only one left to play for
    won: bool = False
    ruled_out: str = ""
    conflict: Conflict | None = None
    notes: tuple[str, ...] = ()
    played: Mapping[str, date] = field(default_factory=dict)  # when a candidate was last played
    chances: tuple[float, ...] = ()  # of every candidate
    boards: tuple["Advice", ...] = ()  # with several boards, the words left on each
    suspect: tuple[Doubt, ...] = ()  # the tiles that may be wrong, if only unlikely words fit
    rare: tuple[str, ...] = ()  # the candidates that few people know and that are very unlikely

    def to_json(self) -> dict[str, Any]:
        """What `suggest --json` prints."""
        conflict = self.conflict
        doubts = conflict.doubtful if conflict else ()
        return {
            "suggestions": [
                {"word": s.word, "candidate": s.candidate, "chance": s.chance}
                | {**s.figures, "greens": s.greens, "familiar": s.familiar, "best": s.best}
                for s in self.suggestions
            ],
            "remaining": self.remaining,
            "candidates": list(self.candidates),
            "likeliest": [{"word": word, "chance": chance} for word, chance in self.likeliest],
            "rare": len(self.rare),
            "solution": self.solution,
            "won": self.won,
            "ruled_out": self.ruled_out,
            "conflict": conflict and {"rows": list(conflict.rows)} | _as_json(conflict.message),
            "doubtful": [asdict(doubt) | _as_json(doubt.message) for doubt in doubts],
            "suspect": [asdict(doubt) | _as_json(doubt.message) for doubt in self.suspect],
            "notes": list(self.notes),
            "messages": coded(self.notes),
            "played": {word: str(day) for word, day in self.played.items()},
            "boards": [board.to_json() for board in self.boards],
        }


def advise(position: Position, top: int) -> Advice:
    game, advice = position.game, describe(position)
    notes = (*history_notes(game), *row_notes(position, unsolved=0 if advice.won else 1))
    if advice.won or advice.conflict:
        return replace(advice, notes=notes + advice.notes)
    ranked = {game.text[pick.word]: pick for pick in picks(position, top)}
    if game.opener and not position.board:
        searched = game.options.strategy == "search" and game.opener not in ranked
        figures = searcher(position).weigh(game.opener) if searched else {}
        ranked = {game.opener: Pick(-1, figures)} | ranked
    suggestions = tuple(
        suggestion(game, word, position.chance(word), known_marks(position.board, word), pick)
        for word, pick in [*ranked.items()][:top]
    )
    if not ranked:
        notes += (NO_GUESS,)
    return replace(advice, suggestions=suggestions, notes=notes + advice.notes)


def suggestion(game: Game, word: str, chance: float, greens: str, pick: Pick) -> Suggestion:
    is_listed, known = word in game.index, game.familiar
    familiar = None if known is None else is_listed and bool(known[game.index[word]])
    return Suggestion(word, chance > 0, rounded(chance), greens, pick.figures, familiar, pick.best)


def describe(position: Position) -> Advice:
    """All the advice but the guesses: the words that still fit, or why none does."""
    game, board = position.game, position.board
    winner = next((row.word for row in board if row.won), None)
    if not len(position.fits):
        if winner and all(mark(row.word, winner) == row.marks for row in board):
            return Advice(solution=winner, won=True, ruled_out=ruled_out(board))
        return Advice(ruled_out=ruled_out(board), conflict=diagnose(game, board))
    notes: list[str] = []
    # Hidden words get a note only beside a short list, where the player may miss the answer.
    if (hidden := len(position.fits) - len(position.shown)) and len(position.shown) <= _LIKELIEST:
        notes.append(Message("hidden", count=hidden))
    shown = in_order_shown(position)
    candidates = tuple(game.text[number] for number in shown.tolist())
    chances = tuple(position.chances[shown].tolist())
    rare = _are_rare(position, shown)
    common = np.flatnonzero(~rare)
    last_played = game.day.last_played if game.day else {}
    playing_for = position.fits[game.in_dictionary[position.fits]]
    is_sure = len(position.candidates) == 1 and set(playing_for) <= set(position.candidates)
    return Advice(
        remaining=len(position.fits),
        candidates=candidates,
        likeliest=tuple((candidates[n], rounded(chances[n])) for n in common[:_LIKELIEST].tolist()),
        solution=game.text[position.candidates[0]] if is_sure else None,
        won=bool(winner),
        ruled_out=ruled_out(board),
        notes=tuple(notes),
        played={word: last_played[word] for word in candidates if word in last_played},
        chances=chances,
        suspect=suspects(position),
        rare=tuple(compress(candidates, rare.tolist())),
    )


def _are_rare(position: Position, shown: Indices) -> Mask:
    """Which words are unfamiliar, and have both under 1% and under a tenth of the best chance."""
    game, chances = position.game, position.chances[shown]
    if game.familiar is None or game.options.any_word:
        return np.zeros(len(shown), bool)
    return np.asarray(~game.familiar[shown] & (chances < min(PLAUSIBLE, chances.max() / 10)))


def _as_json(text: str) -> dict[str, Any]:
    return {"message": text, **(coded(text) if isinstance(text, Message) else {})}


def rounded(chance: float) -> float:
    return float(f"{chance:.4g}")


def in_order_shown(position: Position) -> Indices:
    """The words to show, likeliest first, with those that the game does not accept last."""
    game, shown = position.game, position.shown
    accepted = np.ones(len(shown), bool) if game.options.pool else game.lists.accepted[shown]
    return shown[np.lexsort((shown, -game.chances[shown], ~accepted))]
