"""Several boards at once, as in Quordle. A row holds each board's marks, separated by commas."""

import re
from collections.abc import Sequence

from solver.base.errors import InputError, quote
from solver.core.board import Board, Row
from solver.core.notation import parse_marks


def parse_wide_marks(text: str, length: int) -> str:
    """Each board's marks, joined by commas. With none of `,;/|`, spaces separate the boards.

    >>> parse_wide_marks("21000, ,GGGGG", 5), parse_wide_marks("21000 GGGGG", 5)
    ('gy...,,ggggg', 'gy...,ggggg')
    """
    parts = re.split("[,;/|]", text) if re.search("[,;/|]", text) else text.split()
    return ",".join(parse_marks(part, length) if part.strip() else "" for part in parts)


def split_boards(rows: Sequence[Row], count: int) -> list[Board]:
    """Each board's own rows, up to the one that solved it.

    A solved board's marks may be anything or empty, or be left out along with their comma.

    >>> rows = [Row("crane", "ggggg,.y..."), Row("rigor", ",ggggg")]
    >>> [len(board) for board in split_boards(rows, 2)]
    [1, 2]
    """
    boards: list[list[Row]] = [[] for _ in range(count)]
    for number, (word, marks) in enumerate(rows, 1):
        unsolved = [n for n, board in enumerate(boards) if not is_solved(board)]
        parts, where = marks.split(","), f"row {number}, {quote(word)},"
        if len(parts) == count:
            parts = [parts[n] for n in unsolved]
        elif len(parts) != len(unsolved):
            raise InputError(
                f"{where} has marks for {len(parts)} of {count} boards; write "
                "WORD=MARKS,MARKS,... with a comma between boards, and nothing for a solved one"
            )
        for n, part in zip(unsolved, parts, strict=True):
            if not part:
                raise InputError(f"{where} has no marks for board {n + 1}, which is not solved")
            boards[n].append(Row(word, part))
    return [*map(tuple, boards)]


def join_boards(boards: Sequence[Board]) -> tuple[Row, ...]:
    """The inverse of `split_boards`. A solved board gets empty marks."""
    longest = max(boards, key=len)
    return tuple(
        Row(word, ",".join(board[n].marks if n < len(board) else "" for board in boards))
        for n, (word, _) in enumerate(longest)
    )


def is_solved(board: Board) -> bool:
    return bool(board) and board[-1].won
