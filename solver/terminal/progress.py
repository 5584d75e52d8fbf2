"""Notes and progress, on standard error."""

import sys
import time
from collections.abc import Iterator
from contextlib import contextmanager

from solver.core.report import Report

_QUIET_SECONDS = 0.7


def note(message: str) -> None:
    print(f"note: {message}", file=sys.stderr)


@contextmanager
def progress(label: str) -> Iterator[Report]:
    """A bar that appears once the work has taken a moment. Quick work never imports tqdm."""
    due, bar = time.monotonic() + _QUIET_SECONDS, None

    def report(share: float) -> None:
        nonlocal bar
        if bar is None and time.monotonic() >= due:
            from tqdm import tqdm

            pause = 0.1 if sys.stderr.isatty() else 5
            shape = "{l_bar}{bar:24}| {elapsed}"
            bar = tqdm(
                desc=label, total=1, initial=share, leave=False, mininterval=pause, bar_format=shape
            )
        if bar is not None:
            bar.update(min(share, 1) - bar.n)

    try:
        yield report
    finally:
        if bar is not None:
            bar.close()
