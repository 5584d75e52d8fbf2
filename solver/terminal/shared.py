"""The grid of squares that a game lets its player share, pasted into the terminal."""

import re
from collections.abc import Callable
from dataclasses import replace

from solver.base.errors import InputError, plural
from solver.base.puzzles import NUMBER, puzzle_date
from solver.core.board import Row
from solver.core.feedback import mark
from solver.core.notation import parse_marks
from solver.engine import Solver

# A grid's heading, such as "Wordle 1,837 3/6*". Only Wordle's own number gives a date.
HEADING = re.compile(rf"(?i)(?:Wordle #?({NUMBER})\s)?.*?\b(\d\d?|X)/(\d\d?)\b(\*?).*")


def read_game(
    heading: re.Match[str], solver: Solver, ask: Callable[[str], str]
) -> tuple[Solver, tuple[Row, ...]]:
    """Read a pasted grid and ask for its words. Returns a solver for its day, and its rows."""
    number, score, limit, star = heading.groups()
    count, grid, words = int(score if score.isdecimal() else limit), list[str](), list[str]()
    while len(grid) < count:
        if line := ask(""):
            try:
                grid.append(parse_marks(line, solver.lists.length))
            except InputError:
                raise InputError(
                    f"That is not row {len(grid) + 1} of a grid. Paste it again."
                ) from None
    if solver.options.boards > 1 or not count:
        raise InputError("Only a finished game on one board can be reviewed.")
    print(f"That is a shared game of {plural(count, 'row')}. Type its words, together or in turn.")
    while len(words) < count:
        typed = ask(f"Word {len(words) + 1} ({grid[len(words)]}): ").replace(",", " ").split()
        try:
            if len(words) + len(typed) > count:
                raise InputError(
                    f"The grid has room for {plural(count - len(words), 'more word')}."
                )
            words += [*map(solver.word, typed)]
            if len(words) == count and (row := _misfit(words, grid)):
                words = []
                print(f"Row {row} does not fit the last word. Type the words again.")
        except InputError as error:
            print(error)
    options = replace(solver.options, hard=bool(star) or solver.options.hard)
    if number and solver.lists.days and not (options.clone or options.pool):
        options = replace(options, date=puzzle_date(number))
    return Solver(solver.lists, options), tuple(map(Row, words, grid))


def _misfit(words: list[str], grid: list[str]) -> int | None:
    """In a grid that was won, the first row whose word does not give its marks."""
    rows = [*map(Row, words, grid)]
    wrong = (n for n, row in enumerate(rows, 1) if mark(row.word, words[-1]) != row.marks)
    return next(wrong, None) if rows[-1].won else None
