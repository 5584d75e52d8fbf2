"""The command line. It uses argparse, because importing typer takes longer than a suggestion."""

import argparse
import atexit
import errno
import gc
import io
import json
import os
import sys
from collections.abc import Sequence
from typing import NoReturn

from solver import InputError, Lists, Options, Solver, load_lists, word_set
from solver.core.options import EFFORTS, STRATEGIES
from solver.core.sets import read_dated_set, read_set
from solver.engine import TOP
from solver.reader.days import Days
from solver.terminal import interactive, text
from solver.terminal.progress import note, progress

_SETS = (
    "A SET is a file of words, or answers, accepted, familiar, fair, all, top:N or bottom. "
    "FILE::COLUMN picks one column or list in a file."
)
_SWITCHES = (
    *("strategy", "effort", "hard", "clone", "allow_offensive", "block", "opener", "seed"),
    *("daily", "date"),
)


def _parser() -> argparse.ArgumentParser:
    # Options may stand before or after the command, so none has a default to overwrite with.
    shared = argparse.ArgumentParser(add_help=False, argument_default=argparse.SUPPRESS)
    option = shared.add_argument
    option("--strategy", choices=STRATEGIES, type=str.lower, help="default: search")
    option(
        "--effort", choices=EFFORTS, type=str.lower, help="how far search looks; default: normal"
    )
    option("--lists", metavar="DIR", help="another build, or a release's folder or zip")
    option(
        "--daily",
        action=argparse.BooleanOptionalAction,
        help="today's official game, in the light of the answers before it; the default in the "
        "terminal game and on the page",
    )
    option("--date", metavar="YYYY-MM-DD", help="that day's game; it implies --daily")
    option("--clone", action="store_true", help="a fan-made game, where obscure words count")
    option("--hard", action="store_true", help="reuse every hint, as hard mode demands")
    option("--pool", metavar="SET", help="the answer is one of these, all equally likely")
    option("--guesses", metavar="SET", help="only these and the pool's words may be played")
    option("--played", metavar="FILE", help="past daily answers, which seldom come again")
    option("--block", metavar="LETTERS", help="suggest no word with these letters")
    option("--opener", metavar="WORD", help="the first guess")
    option("--allow-offensive", action="store_true", help="show flagged words too")
    option("--top", type=int, metavar="N", help=f"how many suggestions; default: {TOP}")
    option("--seed", type=int, metavar="N", help="breaks tiered's ties; default: 0")
    option("--json", action="store_true", help="print the result as JSON")

    parser = argparse.ArgumentParser(
        prog="wordsieve-solve",
        description="A Wordle solver. With no command, it plays along with you.",
        epilog=_SETS,
        parents=[shared],
    )
    commands = parser.add_subparsers(dest="command", metavar="COMMAND")

    def command(name: str, summary: str) -> argparse.ArgumentParser:
        return commands.add_parser(
            name, help=summary, description=summary, epilog=_SETS, parents=[shared]
        )

    command("suggest", "the best next guesses").add_argument(
        "words",
        nargs="*",
        metavar="WORD=MARKS",
        help="as in crane=..y.g: g green, y yellow, . grey",
    )
    command("play", "show the solver's own game").add_argument("answer", metavar="ANSWER")
    review = command("review", "judge a finished game")
    review.add_argument("words", nargs="+", metavar="WORD")
    review.add_argument("--answer", metavar="WORD", help="default: the last word")
    command("simulate", "play a game for each answer").add_argument(
        "--answers", metavar="SET", default="answers", help="default: answers"
    )
    serve = command("serve", "play in the browser")
    serve.add_argument("--host", default="127.0.0.1", metavar="H", help="default: 127.0.0.1")
    serve.add_argument("--port", type=int, default=8000, metavar="N", help="default: 8000")
    return parser


def _arguments(argv: Sequence[str] | None) -> argparse.Namespace:
    parser = _parser()
    args, rest = parser.parse_known_args(argv)
    if rest and ("words" not in args or any(word.startswith("-") for word in rest)):
        parser.error(f"unrecognized arguments: {' '.join(rest)}")
    args.words = [*getattr(args, "words", ()), *rest]  # words may follow an option
    defaults = {"lists": None, "top": TOP, "json": False}
    return argparse.Namespace(**defaults | vars(args))


def _solver(args: argparse.Namespace) -> Solver:
    lists, given = load_lists(args.lists, note), vars(args)
    options = {name: given[name] for name in _SWITCHES if name in given}
    if "date" in given and given.get("daily") is False:
        raise InputError("--date asks for a daily game, and --no-daily for none; keep one")
    if args.command is None:
        options.setdefault("daily", _prefers_daily(args, lists))
    if "played" in given:
        past = read_dated_set(given["played"], lists, note, "none")
        options |= {"history": past.days, "played": past.undated}
        if past.doubt and "date" in given:  # today comes after them all, whatever their dates
            raise InputError(past.doubt)
    for name in ("pool", "guesses"):
        if name in given:
            options[name] = read_set(
                given[name], lists, note, "misspelt" if name == "pool" else "none"
            )
    return Solver(lists, Options(**options))


def _prefers_daily(args: argparse.Namespace, lists: Lists) -> bool:
    """A person most likely plays today's game. A script gets it only if it asks."""
    if "daily" in args:
        return bool(args.daily)
    return "date" in args or not ("clone" in args or "pool" in args or not lists.days)


def _answers(name: str, solver: Solver) -> list[str] | Days:
    """In the daily game, the rows of a dated table are played on their own dates."""
    if not solver.date:
        return word_set(name, solver.lists, note)
    days, undated, doubt = read_dated_set(name, solver.lists, note, "all")
    if doubt or (days and undated):
        raise InputError(doubt or f"{name}: only some words have a date; give one to each")
    if not (days or undated):
        raise InputError(f"{name}: it holds no answer; add rows such as 2025-01-07,atlas")
    if undated:
        note(f"{name} has no dates, so each word is played as the answer of {solver.date}")
    return days or undated


def _run(args: argparse.Namespace) -> int:
    solver = _solver(args)
    if args.command is None:
        interactive.run(solver, args.top)
        return 0
    if args.command == "serve":
        return _serve(solver, args.host, args.port, _prefers_daily(args, solver.lists))
    alphabet = solver.lists.alphabet
    status, notes = 0, tuple[str, ...]()
    with progress("thinking" if args.command != "simulate" else "playing") as report:
        if args.command == "suggest":
            advice = solver.suggest(args.words, args.top, report)
            data, shown, notes = advice.to_json(), text.advice(advice, alphabet), advice.notes
            status = 1 if advice.conflict else 0
        elif args.command == "play":
            rows = solver.play(args.answer)
            data = {
                "answer": rows[-1].word,
                "guesses": len(rows),
                "rows": [r._asdict() for r in rows],
            }
            shown, notes = text.game(rows, alphabet), solver.notes
        elif args.command == "review":
            review = solver.review(args.words, args.answer, report)
            data, shown, notes = review.to_json(), text.review(review, alphabet), review.notes
        else:
            played = solver.simulate(_answers(args.answers, solver), report)
            where = "the pool lacks" if solver.options.pool else "the lists lack"
            lacking = f"{where} these answers: {', '.join(map(alphabet.upper, played.unknown))}"
            if not played.games:
                raise InputError(f"there is no game to play, as {lacking}; add them with --pool")
            data, shown = played.to_json(), text.simulation(played, alphabet)
            notes = (*played.notes, *[lacking] * bool(played.unknown))
    for message in notes:
        note(message)
    print(json.dumps(data) if args.json else shown, flush=True)
    return status


def _serve(solver: Solver, host: str, port: int, daily: bool) -> int:
    try:
        from solver.web.server import serve
    except ModuleNotFoundError as error:
        print(f"error: the page needs {error.name}: pip install fastapi uvicorn", file=sys.stderr)
        return 1
    return serve(solver, host, port, daily)


def main(argv: Sequence[str] | None = None) -> NoReturn:
    # Most runs are short and make few cycles, so hunting for those only costs time.
    gc.set_threshold(100_000)
    atexit.register(gc.freeze)
    for stream in (sys.stdin, sys.stdout):  # a narrow locale must not turn a letter into a crash
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="replace")
    try:
        sys.exit(_run(_arguments(argv)))
    except InputError as error:
        print(f"error: {error}", file=sys.stderr)
        sys.exit(2)
    except KeyboardInterrupt:
        print(file=sys.stderr)
        sys.exit(130)
    except BrokenPipeError:  # the reader, such as `head`, has seen enough
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        sys.exit(0)
    except OSError as error:
        problem = f"{error.filename}: {error.strerror}; check the path"
        if error.errno in (errno.ENOSPC, errno.EDQUOT):  # it writes only output and a zip's files
            from tempfile import gettempdir

            problem = f"a disk is full; free some space in {gettempdir()}, or where output goes"
        print(f"error: {problem}", file=sys.stderr)
        sys.exit(2)
