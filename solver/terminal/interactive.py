"""The game in a terminal: it suggests, and you tell it the marks."""

import re
import sys

from solver.analysis.advice import Advice
from solver.core.board import Row
from solver.core.notation import FORMS
from solver.engine import Solver
from solver.reader.errors import InputError
from solver.terminal import text
from solver.terminal.progress import note, progress

HELP = f"""\
Type the word that you played, or press Enter to take the first suggestion. Then type its marks.
Both fit on one line too: crane=..y.g
Marks: {FORMS}.
On the board, [A] is green and (A) is yellow.
Commands: undo, reset, help, quit. To play a word that is also a command, type it as reset=MARKS."""

_COMMANDS = {name: name for name in ("undo", "reset", "help", "quit")}
_COMMANDS |= {"?": "help", "q": "quit"}


class _Command(Exception):
    """Typed in place of a guess or of its marks."""


def run(solver: Solver, top: int) -> None:
    print("Wordsieve. Type help for the marks and commands, or quit to leave.")
    if solver.date:
        print(f"This is the daily game of {solver.date}. For any other, start with --no-daily.")
    for message in solver.notes:
        note(message)
    boards: list[tuple[Row, ...]] = [()]  # every board so far, so that a reset can be undone too
    advice = _show(solver, (), top)
    while True:
        try:
            boards.append((*boards[-1], _ask_row(solver, advice)))
        except InputError as error:
            print(error)
            continue
        except (EOFError, KeyboardInterrupt):
            print()
            return
        except _Command as command:
            match command.args[0]:
                case "quit":
                    return
                case "help":
                    print(HELP)
                    continue
                case "reset":
                    print("New game. Type undo to get the last one back.")
                    boards.append(())
                case _ if len(boards) > 1:
                    boards.pop()
                case _:
                    print("There is nothing to undo.")
                    continue
        advice = _show(solver, boards[-1], top)


def _show(solver: Solver, board: tuple[Row, ...], top: int) -> Advice:
    with progress("thinking") as report:
        advice = solver.suggest(board, top, report)
    print(f"\n{text.board(board, solver.lists.alphabet)}\n" if board else "")
    for message in advice.notes:
        if message not in solver.notes:  # those were said at the start
            note(message)
    print(text.advice(advice, solver.lists.alphabet))
    return advice


def _ask_row(solver: Solver, advice: Advice) -> Row:
    if advice.won or advice.conflict:
        _ask("Type undo, reset or quit: ")
        raise InputError("That game is over." if advice.won else "First undo the wrong row.")
    upper = solver.lists.alphabet.upper
    first = advice.suggestions[0].word if advice.suggestions else ""
    typed = _ask(f"Your guess [{upper(first)}]: " if first else "Your guess: ") or first
    spelling, *given = re.split(r"\s*=\s*|\s+", typed, maxsplit=1)
    word = solver.word(spelling)
    marks = given[0] if given else ""
    while True:
        try:
            return solver.row((word, marks or _ask(f"Marks for {upper(word)}: ")))
        except InputError as error:
            print(error)
            marks = ""


def _ask(prompt: str) -> str:
    typed = input(prompt).strip()
    if not sys.stdin.isatty():
        print()  # a pipe does not echo the line end
    if command := _COMMANDS.get(typed.lower().lstrip("/:")):
        raise _Command(command)
    return typed
