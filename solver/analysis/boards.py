"""Advice and games on several boards at once."""

import math
from collections.abc import Iterable, Sequence
from dataclasses import replace
from random import Random

from solver.analysis.advice import NO_GUESS, Advice, describe, suggestion
from solver.analysis.messages import Message
from solver.analysis.rownotes import row_notes
from solver.analysis.simulate import Simulation
from solver.base.errors import InputError
from solver.core.board import Board, Row
from solver.core.boards import is_solved, join_boards, split_boards
from solver.core.feedback import codes_for, marks_of
from solver.core.game import Game, Pick, Position
from solver.core.report import Report
from solver.strategies.boards import rank_all


def advise_boards(game: Game, rows: Sequence[Row], top: int, report: Report) -> Advice:
    """The advice for several boards. The suggestions ignore any board that no word fits."""
    positions = [game.position(board, report) for board in split_boards(rows, game.options.boards)]
    boards = [*map(describe, positions)]
    unsolved = [(p, board) for p, board in zip(positions, boards, strict=True) if not board.won]
    playing = [position for position, board in unsolved if not board.conflict]
    ranked = {game.text[pick.word]: pick for pick in (rank_all(playing, top) if playing else ())}
    if game.opener and not rows:
        ranked = {game.opener: Pick(-1)} | ranked
    if any(position.rows_left <= 0 for position in playing):
        ranked = {w: replace(p, figures=p.figures | {"risk": 1.0}) for w, p in ranked.items()}
    suggestions = []
    for word, pick in [*ranked.items()][:top]:
        missing = math.prod(1 - position.chance(word) for position in playing)
        suggestions.append(suggestion(game, word, 1 - missing, "." * len(word), pick))
    notes = [*row_notes(max(positions, key=lambda p: len(p.board)), len(unsolved))]
    if playing and not suggestions:
        notes.append(NO_GUESS)
    for n, board in enumerate(boards, 1):
        notes += (Message("board_note", board=n, note=note) for note in board.notes)
    conflicts = (
        replace(fault, message=Message("board_conflict", board=n, conflict=fault.message))
        for n, board in enumerate(boards, 1)
        if (fault := board.conflict)
    )
    useless = [set(board.ruled_out) for _, board in unsolved]
    return Advice(
        suggestions=tuple(suggestions),
        remaining=sum(board.remaining for _, board in unsolved),
        won=not unsolved,
        ruled_out="".join(sorted(set.intersection(*useless))) if useless else "",
        conflict=next(conflicts, None),
        notes=tuple(notes),
        boards=tuple(boards),
    )


def play_drawn(game: Game, answers: Iterable[str], report: Report, count: int) -> Simulation:
    """Play `count` games, each with distinct answers on its boards, sampled by the seed."""
    words, boards = dict.fromkeys(answers), game.options.boards
    known, draw = sorted(filter(game.knows, words)), Random(game.options.seed)
    if 0 < len(known) < boards:
        raise InputError(f"{boards} boards need {boards} answers or more, not {len(known)}")
    games = [draw.sample(known, boards) for _ in range(count if known else 0)]
    unknown = tuple(word for word in words if not game.knows(word))
    return replace(play_boards(game, games, report), unknown=unknown)


def play_boards(game: Game, games: Sequence[Sequence[str]], report: Report) -> Simulation:
    """Play each set of answers to the end, keyed by number. `game` must know every answer."""
    start = game.position(())
    opener = game.opener or _next_guess([start] * game.options.boards)
    played = {}
    for number, answers in enumerate(games, 1):
        played[str(number)] = join_boards(_play(start, opener, answers))
        report(number / len(games))
    return Simulation(played, (), rows=game.options.row_limit)


def _play(start: Position, guess: str, answers: Iterable[str]) -> list[Board]:
    boards = [(start, answer) for answer in answers]
    while True:
        boards = [
            (p if is_solved(p.board) else _after(p, guess, answer), answer) for p, answer in boards
        ]
        unsolved = [position for position, _ in boards if not is_solved(position.board)]
        if not unsolved:
            return [position.board for position, _ in boards]
        guess = _next_guess(unsolved)


def _after(position: Position, guess: str, answer: str) -> Position:
    game, fits = position.game, position.fits
    codes = codes_for(guess, game.words, fits)
    (code,) = codes[fits == game.index[answer]].tolist()
    row = Row(guess, marks_of(code, len(guess)))
    return Position(game, (*position.board, row), fits[codes == code])


def _next_guess(positions: Sequence[Position]) -> str:
    """The word to play. As on one board, `block` and `guesses` are ignored if they leave none."""
    game = positions[0].game
    best = rank_all(positions, 1) or rank_all(
        [replace(p, game=game.unrestricted()) for p in positions], 1
    )
    return game.text[best[0].word]
