"""Processes for work that holds the GIL. They never outlive the one that started them."""

import gc
import multiprocessing
import os
import signal
import sys
import threading
from collections.abc import Iterator
from concurrent.futures import BrokenExecutor, ProcessPoolExecutor
from contextlib import contextmanager
from multiprocessing.connection import wait

from pipeline.common.console import BuildError

if sys.platform == "win32":
    from multiprocessing.connection import PipeConnection as Connection
else:
    from multiprocessing.connection import Connection


@contextmanager
def workers(most: int) -> Iterator[ProcessPoolExecutor]:
    """A process for each core. They are spawned, as DuckDB's threads would not survive a fork."""
    context = multiprocessing.get_context("spawn")
    lifeline, held = context.Pipe(duplex=False)
    with ProcessPoolExecutor(min(most, os.cpu_count() or 1), context, _start, (lifeline,)) as pool:
        try:
            yield pool
        except BrokenExecutor:
            raise BuildError("a worker process was killed; check the machine's memory") from None
        except BaseException:
            held.close()
            raise


def _start(lifeline: Connection) -> None:
    """Leave Ctrl-C to the parent. Stop when its end of the pipe closes, as when it is killed."""

    def watch() -> None:
        wait([lifeline])
        os._exit(1)

    gc.set_threshold(1_000_000)  # as in the parent, since a search makes no cycles to speak of
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    threading.Thread(target=watch, daemon=True).start()
