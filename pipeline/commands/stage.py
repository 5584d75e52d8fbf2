"""One stage in the checkout, as DVC runs it."""

from collections.abc import Callable
from contextlib import nullcontext
from typing import Annotated

from typer import Argument

from pipeline.common.console import note
from pipeline.common.files import locked
from pipeline.config.job import Job, checkout_job
from pipeline.graph import STAGES, Stage, paths
from pipeline.step import Step
from solver.base.errors import InputError


def command_for(stage: Stage) -> Callable[..., None]:
    def on_one(source: Annotated[str | None, Argument(help="All by default.")] = None) -> None:
        _run(stage, checkout_job(), source)

    return on_one if stage.per_source else lambda: on_one()


def _run(stage: Stage, job: Job, source: str | None) -> None:
    known = [known.id for known in job.sources]
    if source not in (None, *known):
        raise InputError(f"choose a source out of {', '.join(known)}")
    if stage is STAGES[0]:  # it runs after any change to the sources or to the profile
        _update_dvc_yaml(job)
    publishes = any(path.parent == job.out for path in paths(job, stage.outputs))
    with locked(job.out) if publishes else nullcontext():
        Step(stage, job, source).run()


def _update_dvc_yaml(job: Job) -> None:
    """Without this, `dvc repro` alone would never notice an edit to a new source."""
    from pipeline.publish import dvcfile  # Jinja is slow to import

    if not dvcfile.is_current(job):
        dvcfile.write(job)
        note("dvc.yaml was behind, and is written again; run `dvc repro` once more after this run")
