"""Notes and progress, on standard error."""

import sys
import time
from collections.abc import Iterator
from contextlib import contextmanager

from solver.core.report import Report, silent

_QUIET_SECONDS = 0.7


def note(message: str) -> None:
    print(f"note: {message}", file=sys.stderr)


@contextmanager
def progress(label: str, count: int = 1, unit: str = "") -> Iterator[Report]:
    """Give a callback that draws a bar on a terminal. It imports tqdm only if the work is slow."""
    due, bar = time.monotonic() + _QUIET_SECONDS, None

    def report(share: float) -> None:
        nonlocal bar
        done = min(share, 1) * count
        if bar is None and time.monotonic() >= due:
            from tqdm import tqdm

            counted = " {n:,.0f} of {total:,} " + unit + ", {remaining} to go"
            shape = "{l_bar}{bar:24}|" + (counted if unit else " {elapsed}")
            bar = tqdm(desc=label, total=count, initial=done, leave=False, bar_format=shape)
        if bar is not None:
            bar.update(done - bar.n)

    try:
        yield report if sys.stderr.isatty() else silent
    finally:
        if bar is not None:
            bar.close()
