"""One stage in the checkout, as DVC runs it."""

from contextlib import nullcontext

from pipeline.common.files import locked
from pipeline.config.job import Job
from pipeline.graph import Stage, paths
from pipeline.step import Step
from solver.reader.errors import InputError


def run_stage(stage: Stage, job: Job, source: str | None) -> None:
    known = [known.id for known in job.sources]
    if source not in (None, *known):
        raise InputError(f"choose a source out of {', '.join(known)}")
    publishes = any(path.parent == job.out for path in paths(job, stage.outputs))
    with locked(job.out) if publishes else nullcontext():
        Step(stage, job, source).run()
