"""What the pipeline tells its user: failures, notes and progress, all on standard error."""

import sys
from collections.abc import Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from typing import TYPE_CHECKING, NoReturn

if TYPE_CHECKING:  # tqdm is slow to import, and most stages have nothing to say
    from tqdm import tqdm

_held: ContextVar[list[str] | None] = ContextVar("held", default=None)


class BuildError(Exception):
    """A failure that is not the input's fault. Commands exit with 1."""


class UndeclaredError(BuildError):
    """A stage used something that it did not declare, so DVC would miss the dependency."""

    def __init__(self, stage: str, what: str) -> None:
        super().__init__(f"the stage '{stage}' uses {what}; declare that in pipeline/graph.py")


def note(message: str) -> None:
    if (held := _held.get()) is None:
        progress(message)
    else:
        held.append(message)


@contextmanager
def holding_notes() -> Iterator[list[str]]:
    """Gather the notes in a list and print none, for a caller that is a program."""
    notes: list[str] = []
    token = _held.set(notes)
    try:
        yield notes
    finally:
        _held.reset(token)


def progress(message: str) -> None:
    """Say what a long wait is for. Unlike a note, this is always printed."""
    from tqdm import tqdm

    tqdm.write(message, file=sys.stderr)


def bar(label: str, total: float | None, unit: str = "B") -> "tqdm[NoReturn]":
    """A progress bar, shown only on a terminal and only after the first second."""
    from tqdm import tqdm

    hidden, is_size = not sys.stderr.isatty(), unit == "B"
    shape = None if is_size else "{l_bar}{bar:24}| {elapsed}"
    if shape and unit != "%":
        shape += ", {n} of {total}{unit}"
    return tqdm(
        desc=label,
        total=total,
        unit=unit,
        unit_scale=is_size,
        bar_format=shape,
        delay=1,
        leave=False,
        disable=hidden,
    )
