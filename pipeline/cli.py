"""The command line. Only the command that runs is imported, which keeps start-up short."""

import atexit
import errno
import gc
import io
import os
import sys
import textwrap
from collections.abc import Sequence
from importlib import import_module
from typing import Annotated

import typer

from pipeline.common import disk, files
from pipeline.common.console import BuildError, note
from pipeline.graph import STAGE
from solver.base.errors import InputError
from solver.base.version import installed_version

# Each is a module of pipeline/commands, in the order of --help.
_COMMANDS = [
    *("export", "calendar", "edition", "build", "explain", "site", "plugin", "history", "diff"),
    *("release", "catalogue", "verify", "status"),
    *["refresh", "upkeep", "graph", "prefetch"] * files.IN_CHECKOUT,
]
_STAGES = STAGE if files.IN_CHECKOUT else {}
_HELP = """Build, explain and ship scored word lists for Wordle-like games.

\b
For example:
  wordsieve export --out game                    answers and guesses for a game
  wordsieve export --language it --out game      the same in Italian
  wordsieve explain loris                        why a word scores as it does
"""


def _show_version(is_asked: bool) -> None:
    if is_asked:
        print(f"wordsieve {installed_version()}")
        raise typer.Exit


def _top(
    version: Annotated[
        bool, typer.Option("--version", callback=_show_version, help="Show the version and exit.")
    ] = False,
) -> None:
    """The options that come before a command."""


def _app(name: str) -> typer.Typer:
    """The command of that name, or all of them if there is none, as for --help."""
    app = typer.Typer(
        no_args_is_help=True,
        add_completion=False,
        pretty_exceptions_enable=False,
        rich_markup_mode=None,
    )
    app.callback(help=_HELP, epilog=_stage_help() if _STAGES else None)(_top)
    known = [*_COMMANDS, *_STAGES]
    for command in [name] if name in known else known:
        if stage := _STAGES.get(command):
            run = import_module("pipeline.commands.stage").command_for(stage)
            app.command(command, help=f"{stage.summary}. This is a DVC stage.", hidden=True)(run)
        else:
            run = import_module(f"pipeline.commands.{command}").run
            app.command(command, short_help=run.__doc__.partition("\n")[0])(run)
    return app


def _stage_help() -> str:
    lines = (f"{name:<12}{stage.summary}" for name, stage in _STAGES.items())
    wrapped = (textwrap.fill(line, 76, subsequent_indent=" " * 12) for line in lines)
    heading = "DVC stages. `dvc repro` runs those that are behind, and `dvc repro score` one:"
    return "\n".join(["\b", heading, *wrapped])


def main(argv: Sequence[str] | None = None) -> None:
    # Word lists make many small objects and no cycles, so hunting for those only costs time.
    gc.set_threshold(1_000_000)
    atexit.register(gc.freeze)
    # The model's matrices are small, and on a busy machine BLAS's threads only wait for each other.
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
    if isinstance(sys.stdout, io.TextIOWrapper):  # a narrow locale must not cause a crash
        sys.stdout.reconfigure(errors="replace")
    argv = sys.argv[1:] if argv is None else argv
    try:
        _app(argv[0] if argv else "")(argv, prog_name="wordsieve")
    except (InputError, BuildError) as error:
        note(f"error: {error}")
        sys.exit(2 if isinstance(error, InputError) else 1)
    except OSError as error:
        problem = f"{error.filename or 'a file'}: {error.strerror}; check the path and the disk"
        if error.errno == errno.EFBIG:
            problem = problem.replace("the path and the disk", "the limit on a file's size")
        if disk.is_full(error):
            problem = disk.full_message(error, argv)
        note(f"error: {problem}")
        sys.exit(1)
