"""Finding a wrongly entered tile (a slip), when no word fits or only unlikely ones do."""

from collections.abc import Iterable
from dataclasses import dataclass
from functools import cache
from typing import NamedTuple

import numpy as np

from solver.analysis.messages import Message
from solver.core.board import Board, Row
from solver.core.feedback import Indices, code_of, codes_for, marks_of
from solver.core.game import Game, Position

_COLOURS = {".": "grey", "y": "yellow", "g": "green"}
_EXAMPLES = 5
# A board is suspect if the boards that differ from it in one tile together have over _ODDS times
# its likelihood, and one of their words is over _WORD_ODDS times as likely as any of its own.
# benchmarks/slips.py measures how well these two numbers work.
_ODDS, _WORD_ODDS = 15, 2


@dataclass(frozen=True)
class Doubt:
    """A tile that would let words fit if it had this mark. Rows and tiles count from 1."""

    row: int
    tile: int
    mark: str
    remaining: int
    words: tuple[str, ...]
    message: str


@dataclass(frozen=True)
class Conflict:
    """Why no word fits: the rows at fault, counted from 1, and the likeliest slips."""

    rows: tuple[int, ...]
    message: str
    doubtful: tuple[Doubt, ...]


class _Slip(NamedTuple):
    row: int
    tile: int
    fixed: Row
    words: Indices  # the words that fit once the tile is corrected, likeliest first


def diagnose(game: Game, board: Board) -> Conflict:
    at_fault = _fewest_rows(game, board)
    upper = game.lists.alphabet.upper
    named = [Message("row", row=n + 1, word=upper(board[n].word)) for n in at_fault]
    alone = "row_fits_none" if _can_happen(board[at_fault[0]]) else "row_never_given"
    message = Message("rows_conflict", rows=named) if named[1:] else Message(alone, row=named[0])
    # A correction that makes a row all green goes last, as a player would know that they had won.
    slips = sorted(_slips(game, board), key=lambda s: (s.fixed.won, -game.chances[s.words].sum()))
    doubts = tuple(_doubt(game, board, slip) for slip in slips)
    return Conflict(tuple(n + 1 for n in at_fault), message, doubts)


def suspects(position: Position) -> tuple[Doubt, ...]:
    """The tiles to doubt, if changing one would let far likelier words fit than fit now.

    It ignores the daily game's chances, which would cast doubt on every repeat and new word.
    """
    game, board = position.game, position.board
    slips = [slip for slip in _slips(game, board) if not slip.fixed.won] if board else []
    if not slips or any(row.won for row in board):
        return ()
    own, theirs = game.base_chances[position.fits], [game.base_chances[s.words] for s in slips]
    masses = [float(chances.sum()) for chances in theirs]
    if sum(masses) <= _ODDS * own.sum() or max(map(np.max, theirs)) <= _WORD_ODDS * own.max():
        return ()
    ranked = sorted(zip(masses, slips, strict=True), key=lambda pair: -pair[0])
    return tuple(_doubt(game, board, s) for mass, s in ranked if mass > _WORD_ODDS * own.max())


def _slips(game: Game, board: Board) -> list[_Slip]:
    """Every change of one tile's mark that some word would fit."""
    length, slips = game.lists.length, []
    tiles, codes = _tiles(length), [codes_for(row.word, game.words) for row in board]
    apart = [(tiles != tiles[code_of(row.marks)]).sum(axis=1) for row in board]
    wrong = sum(counts.take(code) for counts, code in zip(apart, codes, strict=True))
    near = game.by_chance((wrong == 1) & game.may_be_answer)
    for number, (word, marks) in enumerate(board):
        found = codes[number][near]
        for code in sorted(set(found.tolist()) - {code_of(marks)}):
            fixed = Row(word, marks_of(code, length))
            tile = next(n for n in range(length) if fixed.marks[n] != marks[n])
            slips.append(_Slip(number, tile, fixed, near[found == code]))
    return slips


@cache
def _tiles(length: int) -> Indices:
    """A row for each code, with its mark on each tile: 0 for grey, 1 for yellow and 2 for green."""
    return np.asarray(np.arange(3**length)[:, None] // 3 ** np.arange(length) % 3)


def _fewest_rows(game: Game, board: Board) -> list[int]:
    """A minimal set of rows that no word fits together, from the earliest rows that conflict."""

    def conflict(rows: Iterable[int]) -> bool:
        return not len(game.position([board[row] for row in rows]).fits)

    last = next(n for n in range(len(board)) if conflict(range(n + 1)))
    rows = list(range(last + 1))
    for spare in reversed(range(last)):
        if conflict(rest := [row for row in rows if row != spare]):
            rows = rest
    return rows


def _can_happen(row: Row) -> bool:
    """Whether any string of letters at all would give this row its marks."""
    open_tiles = [(letter, mark) for letter, mark in zip(*row, strict=True) if mark != "g"]
    for letter in {letter for letter, _ in open_tiles}:
        marks = "".join(mark for other, mark in open_tiles if other == letter)
        # Yellows are given from the left, and each needs another tile that could hold its letter.
        if ".y" in marks or marks.count("y") > len(open_tiles) - len(marks):
            return False
    return True


def _doubt(game: Game, board: Board, slip: _Slip) -> Doubt:
    (row, tile, (word, marks), fits), position = slip, Position(game, board, slip.words)
    mark, count = marks[tile], len(fits)
    words = tuple(game.text[n] for n in position.shown[:_EXAMPLES])
    upper = game.lists.alphabet.upper
    shown = ", ".join(map(upper, words))
    if count > len(words):
        shown = Message("and_more", words=shown, count=count - len(words))
    place = {"row": row + 1, "tile": tile + 1, "word": upper(word), "letter": upper(word[tile])}
    message = Message("doubt", **place, colour=Message(_COLOURS[mark]), words=shown)
    return Doubt(row + 1, tile + 1, mark, count, words, message)
