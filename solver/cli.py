"""The command line. It makes a solver from the arguments, and reports any error in one line."""

import argparse
import atexit
import errno
import gc
import io
import json
import os
import sys
from collections.abc import Sequence
from dataclasses import fields
from typing import NoReturn

from solver.base.errors import InputError
from solver.base.puzzles import puzzle_date
from solver.core.home import edition_folder
from solver.core.lists import Lists, load_lists
from solver.core.options import Options, as_date
from solver.core.sets import read_dated_set, read_set
from solver.engine import Solver
from solver.format.manifest import MANIFEST
from solver.terminal.arguments import ignored, parse
from solver.terminal.commands import COMMANDS, top_of
from solver.terminal.progress import note


def _lists(args: argparse.Namespace) -> Lists:
    if "language" not in args and "length" not in args:
        return load_lists(args.lists, note)
    if args.lists:
        raise InputError("--lists has its own language and length; drop --language and --length")
    language, length = vars(args).get("language", "en"), vars(args).get("length", 5)
    if (language.lower(), length) == ("en", 5):
        return load_lists(None, note)
    build = f"wordsieve edition --language {language} --length {length}"
    if not ((folder := edition_folder(language, length)) / MANIFEST).is_file():
        build += " --force" if (folder / "words.csv").exists() else ""  # it lost its manifest
        raise InputError(f"these lists are not built yet; run `{build}`")
    repair = f"To repair these lists, run `{build} --force`"
    try:  # Wordsieve built these lists, so any note about them is a sign of damage
        return load_lists(folder, lambda message: note(f"{message}. {repair}"))
    except InputError as error:
        raise InputError(f"{error}. {repair}") from None


def _solver(args: argparse.Namespace) -> Solver:
    lists, given = _lists(args), vars(args)
    if "puzzle" in given:
        day = puzzle_date(args.puzzle)
        if as_date(given.setdefault("date", day)) != day:
            raise InputError(f"puzzle {args.puzzle} is that of {day}; keep --puzzle or --date")
    options = {field.name: given[field.name] for field in fields(Options) if field.name in given}
    if "date" in given and given.get("daily") is False:
        raise InputError(
            "--date or --puzzle asks for a daily game, and --no-daily for none; keep one"
        )
    if args.command is None:
        options.setdefault("daily", _prefers_daily(args, lists))
    if "played" in given:
        past = read_dated_set(given["played"], lists, note, "none")
        options |= {"history": past.days, "played": past.undated}
        if past.doubt and "date" in given:  # without --date, unread dates do not matter
            raise InputError(past.doubt)
    for name in filter(given.__contains__, ("pool", "guesses")):
        options[name] = read_set(given[name], lists, note, "misspelt" if name == "pool" else "none")
    return Solver(lists, Options(**options))


def _prefers_daily(args: argparse.Namespace, lists: Lists) -> bool:
    """Whether the terminal game or the page should start on the daily game."""
    if "daily" in args:
        return bool(args.daily)
    is_another_game = "clone" in args or "pool" in args or vars(args).get("boards", 1) != 1
    return "date" in args or (bool(lists.days) and not is_another_game)


def _run(args: argparse.Namespace) -> int:
    for option in ignored(args):
        note(f"{option} has no effect on {args.command or 'the game in the terminal'}")
    solver = _solver(args)
    if args.command is None:
        from solver.terminal import interactive

        interactive.run(solver, top_of(args))
        return 0
    if args.command == "serve":
        return _serve(solver, args.host, args.port, _prefers_daily(args, solver.lists))
    result = COMMANDS[args.command](solver, args)
    for message in result.notes:
        note(message)
    print(json.dumps(result.data) if args.json else result.shown, flush=True)
    return result.status


def _serve(solver: Solver, host: str, port: int, daily: bool) -> int:
    try:
        from solver.web.server import serve
    except ModuleNotFoundError as error:
        print(f"error: the page needs {error.name}: pip install fastapi uvicorn", file=sys.stderr)
        return 1
    return serve(solver, host, port, daily)


def main(argv: Sequence[str] | None = None) -> NoReturn:
    # Most runs are short and make few reference cycles, so garbage collection only costs time.
    gc.set_threshold(100_000)
    atexit.register(gc.freeze)
    for stream in (sys.stdin, sys.stdout):  # a narrow locale must not turn a letter into a crash
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="replace")
    try:
        sys.exit(_run(parse(argv)))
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
        if error.errno in (errno.ENOSPC, errno.EDQUOT):  # we write only output, or unpack a zip
            from tempfile import gettempdir

            problem = f"a disk is full; free some space in {gettempdir()}, or where output goes"
        print(f"error: {problem}", file=sys.stderr)
        sys.exit(2)
