"""Worker processes for CPU-bound Python. They never outlive their parent."""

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
def workers(most: int, tasks_each: int | None = None) -> Iterator[ProcessPoolExecutor]:
    """A pool of up to one process per core. It spawns, as DuckDB's threads do not survive fork."""
    context = multiprocessing.get_context("spawn")
    lifeline, held = context.Pipe(duplex=False)
    size = min(most, os.cpu_count() or 1)
    with ProcessPoolExecutor(
        size, context, _start, (lifeline,), max_tasks_per_child=tasks_each
    ) as pool:
        try:
            yield pool
        except BrokenExecutor:
            raise BuildError("a worker process was killed; check the machine's memory") from None
        except BaseException:
            held.close()
            raise


def _start(lifeline: Connection) -> None:
    """Set up a worker to ignore Ctrl-C, and to exit when the parent's end of the pipe closes."""

    def watch() -> None:
        wait([lifeline])
        os._exit(1)

    gc.set_threshold(1_000_000)  # collect rarely, as the parent does: a search makes few cycles
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    threading.Thread(target=watch, daemon=True).start()
