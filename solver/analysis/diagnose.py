"""When no word fits: which rows are at fault, and which one tile might be a slip."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from solver.analysis.messages import Message
from solver.core.board import Board, Row
from solver.core.feedback import MARKS, Mask, code_of, codes_for
from solver.core.game import Game, Position

_COLOURS = {".": "grey", "y": "yellow", "g": "green"}
_EXAMPLES = 5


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


def diagnose(game: Game, board: Board) -> Conflict:
    codes = [codes_for(row.word, game.words) for row in board]
    fits = [(code == code_of(row.marks)) for code, row in zip(codes, board, strict=True)]
    at_fault = _fewest_rows(fits, game.may_be_answer)
    upper = game.lists.alphabet.upper
    named = [Message("row", row=n + 1, word=upper(board[n].word)) for n in at_fault]
    alone = "row_fits_none" if _can_happen(board[at_fault[0]]) else "row_never_given"
    message = Message("rows_conflict", rows=named) if named[1:] else Message(alone, row=named[0])
    slips = []
    for number in at_fault:  # changing any other row would leave these in conflict
        word, marks = board[number]
        others = np.logical_and.reduce([game.may_be_answer, *fits[:number], *fits[number + 1 :]])
        for tile, mark in ((t, m) for t in range(len(word)) for m in MARKS if m != marks[t]):
            fixed = Row(word, marks[:tile] + mark + marks[tile + 1 :])
            words = (others & (codes[number] == code_of(fixed.marks)))[game.likeliest_first]
            if words.any():
                position = Position(game, board, game.likeliest_first[words])
                # A player would know that they had won, so that slip is the least likely.
                odds = (fixed.won, -game.chances[position.fits].sum())
                slips.append((odds, _doubt(position, number, tile, mark)))
    slips.sort(key=lambda slip: slip[0])
    return Conflict(tuple(n + 1 for n in at_fault), message, tuple(doubt for _, doubt in slips))


def _fewest_rows(fits: Sequence[Mask], possible: Mask) -> list[int]:
    """A minimal set of rows that no word fits together."""
    for number, fit in enumerate(fits):
        if not (fit & possible).any():
            return [number]
    rows = list(range(len(fits)))
    for spare in reversed(range(len(fits))):
        rest = [row for row in rows if row != spare]
        if not np.logical_and.reduce([possible, *(fits[row] for row in rest)]).any():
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


def _doubt(position: Position, row: int, tile: int, mark: str) -> Doubt:
    word, count = position.board[row].word, len(position.fits)
    words = tuple(position.game.text[n] for n in position.shown[:_EXAMPLES])
    upper = position.game.lists.alphabet.upper
    shown = ", ".join(map(upper, words))
    if count > len(words):
        shown = Message("and_more", words=shown, count=count - len(words))
    place = {"row": row + 1, "tile": tile + 1, "word": upper(word), "letter": upper(word[tile])}
    message = Message("doubt", **place, colour=Message(_COLOURS[mark]), words=shown)
    return Doubt(row + 1, tile + 1, mark, count, words, message)
