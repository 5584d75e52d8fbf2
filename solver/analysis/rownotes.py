"""What a player should know about the rows played: unlisted words, broken rules, no rows left."""

from collections import Counter
from collections.abc import Callable

from solver.analysis.messages import Message
from solver.core.board import Board
from solver.core.game import Position


def row_notes(position: Position, unsolved: int = 0) -> tuple[str, ...]:
    """The notes on the rows played. `unsolved` is the number of boards that are not yet solved."""
    game, board = position.game, position.board
    upper, limit = game.lists.alphabet.upper, game.options.row_limit
    notes: list[str] = [
        Message("unlisted", word=upper(word))
        for word in dict.fromkeys(row.word for row in board)
        if word not in game.index
    ]
    if game.options.hard:
        notes += broken_rules(board, upper)
    if unsolved and position.rows_left <= 0:
        notes.append(Message("rows_used_up", count=limit))
    elif unsolved > position.rows_left > 0:
        notes.append(Message("rows_too_few", count=limit, boards=unsolved))
    return tuple(notes)


def broken_rules(board: Board, upper: Callable[[str], str]) -> tuple[str, ...]:
    """A note for each row that breaks the rule of hard mode.

    >>> from solver import Row
    >>> broken_rules([Row("cecum", "g.y.."), Row("candy", "g.g.y")], str.upper)
    ('CANDY in row 2 breaks the rule of hard mode: it must have C twice',)
    """
    faults = ((n, row.word, _lacks(row.word, board[:n], upper)) for n, row in enumerate(board))
    return tuple(
        Message("breaks_hard_mode", word=upper(word), row=n + 1, needs=lacking)
        for n, word, lacking in faults
        if lacking
    )


def _lacks(word: str, earlier: Board, upper: Callable[[str], str]) -> list[Message]:
    """What hard mode demands after the `earlier` rows, and the word does not have."""
    greens: set[tuple[int, str]] = set()
    shown = Counter[str]()
    for row in earlier:
        tiles = [*enumerate(zip(*row, strict=True))]
        greens |= {(tile, letter) for tile, (letter, mark) in tiles if mark == "g"}
        shown |= Counter(letter for _, (letter, mark) in tiles if mark != ".")
    moved = sorted((tile, letter) for tile, letter in greens if word[tile] != letter)
    wanted = [Message("needs_tile", letter=upper(letter), tile=tile + 1) for tile, letter in moved]
    for letter in shown - Counter(word):
        if shown[letter] > sum(letter == green for _, green in moved):
            wanted.append(Message("needs_copies", letter=upper(letter), count=shown[letter]))
    return wanted
