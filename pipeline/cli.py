"""The command line. Only the command that runs is imported, which keeps start-up short."""

import atexit
import errno
import gc
import io
import os
import sys
from collections.abc import Sequence
from importlib import import_module
from typing import Annotated, Any

import typer
from typer.core import TyperGroup

from pipeline.common import disk, files
from pipeline.common.console import BuildError, note
from pipeline.graph import STAGE
from solver.base.errors import InputError
from solver.base.version import installed_version

# Each command is a module of pipeline/commands. The help lists them by who uses them.
_GROUPS = {
    "For game makers": ["calendar", "export", "audit"],
    "For players and site owners": ["edition", "history", "site", "plugin"],
    "For list maintainers": [
        *("explain", "build", "diff", "verify", "release", "catalogue"),
        *(["refresh", "status"] if files.IN_CHECKOUT else []),
    ],
}
# Only `make`, DVC and the workflows run these and the stages, so the help leaves them out.
_HIDDEN = ["upkeep", "graph", "prefetch", "editions"] if files.IN_CHECKOUT else ["status"]
_STAGES = STAGE if files.IN_CHECKOUT else {}
_HELP = """Build, explain and ship scored word lists for Wordle-like games.

\b
For example:
  wordsieve export --out game                   # answers and guesses for a game
  wordsieve export --language it --out gioco    # the same in Italian
  wordsieve audit src/wordlist.ts               # what is wrong with your game's list
  wordsieve explain loris                       # why a word scores as it does
  wordsieve calendar --help                     # a command's options
"""


class _Grouped(TyperGroup):
    def format_commands(self, ctx: Any, formatter: Any) -> None:
        for heading, names in _GROUPS.items():
            with formatter.section(heading):
                formatter.write_dl([(name, self.commands[name].short_help) for name in names])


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
        cls=_Grouped,
        no_args_is_help=True,
        add_completion=False,
        pretty_exceptions_enable=False,
        rich_markup_mode=None,
    )
    app.callback(help=_HELP)(_top)
    shown = [command for group in _GROUPS.values() for command in group]
    known = [*shown, *_HIDDEN, *_STAGES]
    for command in [name] if name in known else known:
        if stage := _STAGES.get(command):
            run = import_module("pipeline.commands.stage").command_for(stage)
            app.command(command, help=f"{stage.summary}. This is a DVC stage.")(run)
        else:
            run = import_module(f"pipeline.commands.{command}").run
            app.command(command, short_help=run.__doc__.partition("\n")[0])(run)
    return app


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
