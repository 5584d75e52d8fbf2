"""What the pipeline tells its user: failures, notes and progress, all on standard error."""

import sys
from typing import TYPE_CHECKING, NoReturn

if TYPE_CHECKING:  # tqdm is slow to import, and most stages have nothing to say
    from tqdm import tqdm


class BuildError(Exception):
    """A failure that is not the input's fault. Commands exit with 1."""


class UndeclaredError(BuildError):
    """A stage reached for something that DVC would not know it depends on."""

    def __init__(self, stage: str, what: str) -> None:
        super().__init__(f"the stage '{stage}' uses {what}; declare that in pipeline/graph.py")


def note(message: str) -> None:
    from tqdm import tqdm

    tqdm.write(message, file=sys.stderr)


def bar(label: str, total: float | None, unit: str = "B") -> "tqdm[NoReturn]":
    """A progress bar that appears once the work has taken a moment."""
    from tqdm import tqdm

    pause = 0.1 if sys.stderr.isatty() else 2
    return tqdm(
        desc=label, total=total, unit=unit, unit_scale=True, delay=1, mininterval=pause, leave=False
    )
