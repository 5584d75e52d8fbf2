"""The game in a terminal: it suggests, and you tell it the marks."""

import re
import sys
import textwrap

from solver.analysis.advice import Advice
from solver.base.errors import InputError, plural
from solver.core.board import Row
from solver.core.boards import join_boards, split_boards
from solver.core.feedback import mark
from solver.core.notation import FORMS
from solver.engine import Solver
from solver.terminal import reports, shared, text
from solver.terminal.progress import note, progress

HELP = f"""\
Type the word that you played, or press Enter to take the first suggestion.
Then type its marks. Both fit on one line too: crane=..y.g
{textwrap.fill(f"Marks: {FORMS}.", text.WIDTH)}
On the board, [A] is green and (A) is yellow.

{text.REPEATS}

Commands: undo, reset, list (every word left), review (the game just played),
help, quit. To play a word that is also a command, type it as reset=MARKS.
To review a game that you finished elsewhere, paste its shared grid."""
_BOARDS = """\
Give the marks of each unsolved board in turn, with commas or spaces between."""

_COMMANDS = {name: name for name in ("list", "review", "undo", "reset", "help", "quit")}
_COMMANDS |= {"?": "help", "q": "quit"}

_Rows = tuple[Row, ...]


class _Command(Exception):
    """Raised when the player types a command, such as `undo`, in place of a guess or its marks."""


def run(solver: Solver, top: int) -> None:
    print("Wordsieve. Type help for the marks and commands, or quit to leave.")
    if solver.date:
        print(f"This is the daily game of {solver.date}. For any other, start with --no-daily.")
    if (count := solver.options.boards) > 1:
        print(f"This game has {count} boards and {solver.options.row_limit} rows.\n{_BOARDS}")
    for message in solver.notes:
        note(message)
    game = _Game(solver, top)
    while True:
        try:
            game.take_turn()
        except InputError as error:
            print(error)
        except (EOFError, KeyboardInterrupt):
            print()
            return


class _Game:
    def __init__(self, solver: Solver, top: int) -> None:
        self.usual, self.top, self.alphabet = solver, top, solver.lists.alphabet
        self.pasted: dict[_Rows, Solver] = {}  # for each pasted game, the solver of its day
        self.past: list[_Rows] = [()]  # the rows after each step, so a reset can be undone too
        self.advice = self._show()

    @property
    def solver(self) -> Solver:
        return self.pasted.get(self.past[-1], self.usual)

    def take_turn(self, command: str = "") -> None:
        """Read and act on one row or command. A command may interrupt another's questions."""
        try:
            if command:
                self._run_command(command)
            else:
                self._go_to(self._ask_row())
        except _Command as typed:
            self.take_turn(typed.args[0])

    def _go_to(self, rows: _Rows) -> None:
        self.past.append(rows)
        self.advice = self._show()

    def _run_command(self, command: str) -> None:
        match command:
            case "quit":
                sys.exit(0)
            case "help":
                print(f"{HELP}\n{_BOARDS}" if self.advice.boards else HELP)
            case "list":
                self._list()
            case "review":
                self._review()
            case _ if heading := shared.HEADING.fullmatch(command):
                solver, rows = shared.read_game(heading, self.usual, _ask)
                self.pasted[rows] = solver
                self._go_to(rows)
                self._review()
            case "reset":
                print("New game. Type undo to get the last one back.")
                self._go_to(())
            case _ if len(self.past) > 1:
                self.past.pop()
                self.advice = self._show()
            case _:
                print("There is nothing to undo.")

    def _show(self) -> Advice:
        rows = self.past[-1]
        with progress("thinking") as report:
            advice = self.solver.suggest(rows, self.top, report)
        print(f"\n{text.board(rows, self.alphabet)}\n" if rows else "")
        for message in advice.notes:
            if message not in self.solver.notes:  # those were said at the start
                note(message)
        if advice.won or rows not in self.pasted:  # a pasted game needs no next guess
            print(text.advice(advice, self.solver.lists))
        return advice

    def _list(self) -> None:
        for number, board in enumerate(self.advice.boards or [self.advice], 1):
            name = f"Board {number}: " if self.advice.boards else ""
            if board.won or board.conflict:
                print(name + ("Solved." if board.won else "No word fits."))
                continue
            words = [*zip(board.candidates, board.chances, strict=True)]
            print(f"{name}{plural(len(words), 'word')}, likeliest first:")
            print(text.word_list(words, self.alphabet))
            if hidden := board.remaining - len(words):
                print(f"Not shown: {plural(hidden, 'offensive word')}.")

    def _review(self) -> None:
        """Review the current game, or the one before a reset. Asks for the answer if unknown."""
        if self.advice.boards:
            raise InputError("Only a game on one board can be reviewed.")
        rows = next(filter(None, reversed(self.past)), ())
        if not rows:
            raise InputError("There is no game to review yet.")
        solver = self.pasted.get(rows, self.usual)
        end = solver.suggest(rows, 1)
        # The day's answer would spoil a game that is still going on.
        is_over = len(rows) >= solver.options.row_limit or rows in self.pasted
        answer = solver.answer if is_over and not end.won else None
        answer = answer or (None if end.suspect else end.solution)
        while not (answer and _fits(solver.word(answer), rows)):
            if not (answer := _ask("What was the answer? Press Enter to play on: ")):
                return
        with progress("reviewing", len(rows), "rows") as report:
            review = solver.review([row.word for row in rows], answer, report)
        for message in review.notes:
            if message not in (*self.solver.notes, *self.advice.notes):
                note(message)
        print(reports.review(review, self.solver.lists))

    def _ask_row(self) -> _Rows:
        advice, upper = self.advice, self.alphabet.upper
        is_over = advice.won or self.past[-1] in self.pasted
        if is_over or (advice.conflict and not advice.suggestions):
            can_review = is_over and not advice.boards
            _ask(f"Type {'review, ' if can_review else ''}undo, reset or quit: ")
            raise InputError("That game is over." if is_over else "First undo the wrong row.")
        first = advice.suggestions[0].word if advice.suggestions else ""
        typed = _ask(f"Your guess [{upper(first)}]: " if first else "Your guess: ") or first
        spelling, *given = re.split(r"\s*=\s*|\s+", typed, maxsplit=1)
        word = self.solver.word(spelling)
        unsolved = [str(n) for n, board in enumerate(advice.boards, 1) if not board.won]
        noun = "board" if len(unsolved) == 1 else "boards"
        where = f" on {noun} {', '.join(unsolved)}" if unsolved else ""
        marks = given[0] if given else ""
        while True:
            try:
                row = self.solver.row((word, marks or _ask(f"Marks for {upper(word)}{where}: ")))
                return join_boards(split_boards([*self.past[-1], row], self.solver.options.boards))
            except InputError as error:
                print(error)
                marks = ""


def _fits(answer: str, rows: _Rows) -> bool:
    """Whether the answer gives these marks. If not, a note names the first row that differs."""
    for number, row in enumerate(rows, 1):
        if (marks := mark(row.word, answer)) != row.marks:
            note(
                f"the answer does not fit: it gives row {number} the marks {marks}, not "
                f"{row.marks}; check the answer and that row"
            )
            return False
    return True


def _ask(prompt: str) -> str:
    typed = input(prompt).strip()
    if not sys.stdin.isatty():
        print()  # a pipe does not echo the line end
    if command := _COMMANDS.get(typed.lower().lstrip("/:")):
        raise _Command(command)
    if shared.HEADING.fullmatch(typed):
        raise _Command(typed)
    return typed
