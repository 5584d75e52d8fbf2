"""What a player should know about the rows played: unlisted words, broken rules, no rows left."""

from collections import Counter
from collections.abc import Callable

from solver.core.board import Board
from solver.core.game import Position


def row_notes(position: Position, unsolved: int = 0) -> tuple[str, ...]:
    """`unsolved` counts the boards that still need a row."""
    game, board = position.game, position.board
    upper, limit = game.lists.alphabet.upper, game.options.row_limit
    notes = [
        f"{upper(word)} is not in the lists; its marks are used all the same"
        for word in dict.fromkeys(row.word for row in board)
        if word not in game.index
    ]
    if game.options.hard:
        notes += broken_rules(board, upper)
    if unsolved > max(0, position.rows_left):
        state = "are used up" if position.rows_left <= 0 else f"cannot solve {unsolved} more boards"
        rows = "only row is used up" if limit == 1 else f"{limit} rows {state}"
        notes.append(f"the game's {rows}; if it has more, give their number as --rows")
    return tuple(notes)


def broken_rules(board: Board, upper: Callable[[str], str]) -> tuple[str, ...]:
    """
    >>> from solver import Row
    >>> broken_rules([Row("cecum", "g.y.."), Row("candy", "g.g.y")], str.upper)
    ('CANDY in row 2 breaks the rule of hard mode: it must have C twice',)
    """
    faults = ((n, row.word, _lacks(row.word, board[:n], upper)) for n, row in enumerate(board))
    return tuple(
        f"{upper(word)} in row {n + 1} breaks the rule of hard mode: it must have {lacking}"
        for n, word, lacking in faults
        if lacking
    )


def _lacks(word: str, earlier: Board, upper: Callable[[str], str]) -> str:
    greens: set[tuple[int, str]] = set()
    shown = Counter[str]()
    for row in earlier:
        tiles = [*enumerate(zip(*row, strict=True))]
        greens |= {(tile, letter) for tile, (letter, mark) in tiles if mark == "g"}
        shown |= Counter(letter for _, (letter, mark) in tiles if mark != ".")
    moved = sorted((tile, letter) for tile, letter in greens if word[tile] != letter)
    wanted = [f"{upper(letter)} on tile {tile + 1}" for tile, letter in moved]
    for letter in shown - Counter(word):
        if shown[letter] > sum(letter == green for _, green in moved):
            times = {1: "", 2: " twice"}.get(shown[letter], f" {shown[letter]} times")
            wanted.append(upper(letter) + times)
    return " and ".join(filter(None, [", ".join(wanted[:-1]), *wanted[-1:]]))
