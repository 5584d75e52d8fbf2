"""Running the stages in one process, each as soon as the files that it reads are made.

DuckDB releases the GIL, so a second thread can run SQL while the first reads word lists in Python.
"""

import threading
from collections.abc import Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from typing import NamedTuple

from pipeline.common.console import bar
from pipeline.config.job import Job
from pipeline.graph import Stage, local_files, paths
from pipeline.step import Step


class Task(NamedTuple):
    step: Step
    reads: set[Path]
    writes: set[Path]
    is_long: bool  # it may take minutes, so it needs the main thread, which Ctrl-C reaches


def tasks(job: Job, stages: Sequence[Stage]) -> Iterator[Task]:
    """A task for each stage, or for each source if the stage can take them one by one."""
    sources = sorted(job.sources, key=lambda source: source != job.corpus)  # slowest first
    files = {source.id: {*job.files_of(source), job.table_of(source)} for source in sources}
    for stage in stages:
        for only in files if stage.per_source else [None]:
            others = {path for name in files if only not in (None, name) for path in files[name]}
            reads, writes = ({*paths(job, side)} - others for side in (stage.inputs, stage.outputs))
            is_long = stage.long or not reads.isdisjoint(local_files(job))  # these may be huge
            if writes:
                yield Task(Step(stage, job, only), reads, writes, is_long)


def run_stages(job: Job, stages: Sequence[Stage]) -> None:
    """Runs the stages in two threads. Each takes the first task whose inputs are made."""
    waiting = [*tasks(job, stages)]
    unmade = {path for task in waiting for path in task.writes}
    changed = threading.Condition()

    def take(is_main: bool) -> Task | None:
        with changed:
            while waiting:
                for task in waiting:
                    if unmade.isdisjoint(task.reads) and (is_main or not task.is_long):
                        waiting.remove(task)
                        return task
                changed.wait()
        return None

    def work(is_main: bool) -> None:
        try:
            while task := take(is_main):
                task.step.run()
                with changed:
                    unmade.difference_update(task.writes)
                    changed.notify_all()
                    shown.update()
        finally:  # a failure in one thread stops the other too
            with changed:
                waiting.clear()
                changed.notify_all()

    with ThreadPoolExecutor(1) as pool, bar("building", len(waiting), " steps") as shown:
        other = pool.submit(work, False)
        work(True)
        other.result()
