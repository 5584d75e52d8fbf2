"""What the pipeline tells its user: failures, notes and progress, all on standard error."""

import sys
from typing import NoReturn

from tqdm import tqdm


class BuildError(Exception):
    """A failure that is not the input's fault. Commands exit with 1."""


def note(message: str) -> None:
    tqdm.write(message, file=sys.stderr)


def bar(label: str, total: float | None, unit: str = "B") -> "tqdm[NoReturn]":
    """A progress bar that appears once the work has taken a moment."""
    pause = 0.1 if sys.stderr.isatty() else 2
    return tqdm(
        desc=label, total=total, unit=unit, unit_scale=True, delay=1, mininterval=pause, leave=False
    )
