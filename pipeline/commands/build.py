"""All the stages in one process, with no DVC and no git."""

import tempfile
from collections.abc import Sequence
from concurrent.futures import ThreadPoolExecutor
from dataclasses import replace
from pathlib import Path

from pipeline.common.files import DEFAULT_LISTS, install, require_folder
from pipeline.config.job import Job
from pipeline.graph import STAGES, Stage, paths
from pipeline.step import Step
from solver.reader.errors import InputError
from solver.reader.manifest import MANIFEST
from solver.reader.schema import FILES


def build(job: Job, *, evaluate: bool) -> None:
    """Build into `job.out`. Nothing there changes until every stage has passed."""
    _check_paths(job)
    with tempfile.TemporaryDirectory(prefix="wordsieve-") as scratch:
        staged = replace(job, work=Path(scratch, "work"), out=Path(scratch, "out"))
        _run(staged, [stage for stage in STAGES if evaluate or stage.name != "evaluate"])
        # An earlier build's evaluation would be stale. A stranger's files are not ours to drop.
        install(staged.out, job.out, outdated=FILES if (job.out / MANIFEST).exists() else ())


def _run(job: Job, stages: Sequence[Stage]) -> None:
    """Stages that do not need each other run side by side, as DuckDB lets go of the GIL."""
    with ThreadPoolExecutor(1) as aside:
        for first, *others in waves(job, stages):
            running = [aside.submit(Step(stage, job).run) for stage in others]
            Step(first, job).run()
            for other in running:
                other.result()


def waves(job: Job, stages: Sequence[Stage]) -> list[list[Stage]]:
    """The stages in groups that may run at once. A long stage is always the first of its group."""
    groups: list[list[Stage]] = []
    for stage in stages:
        pending = (
            {path for other in groups[-1] for path in paths(job, other.outputs)}
            if groups
            else set()
        )
        if stage.long or not groups or not pending.isdisjoint(paths(job, stage.inputs)):
            groups.append([])
        groups[-1].append(stage)
    return groups


def _check_paths(job: Job) -> None:
    require_folder(job.out)
    if job.language.code != "en" and job.out.resolve() == DEFAULT_LISTS:
        raise InputError(f"{job.out} is tracked and holds only English lists; choose another --out")
    if (job.out / "SHA256SUMS").exists():
        raise InputError(
            f"{job.out} is a release, which is never overwritten; choose another --out"
        )
    for path in filter(None, (*job.own.values(), job.overrides)):
        if path is not job.own.get("corpus") and not path.is_file():
            raise InputError(f"{path}: there is no such file; check the path")
        if path.resolve() in {(job.out / name).resolve() for name in FILES}:
            raise InputError(f"{path} is an input, and would be overwritten; choose another --out")
