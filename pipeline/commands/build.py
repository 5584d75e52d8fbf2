"""All the stages in one process, with no DVC and no git."""

import tempfile
from concurrent.futures import ThreadPoolExecutor
from dataclasses import replace
from pathlib import Path

from pipeline.common.files import DEFAULT_LISTS, install, require_folder
from pipeline.config.job import Job
from pipeline.config.sources import Source
from pipeline.outputs.schema import FILES
from pipeline.stages import (
    check,
    corpus,
    fetch,
    fit,
    flag,
    gather,
    letters,
    likelihood,
    override,
    package,
    parse,
    publish,
    score,
)
from solver.reader.errors import InputError
from solver.reader.folder import MANIFEST


def _check_paths(job: Job) -> None:
    require_folder(job.out)
    if job.language.code != "en" and job.out.resolve() == DEFAULT_LISTS:
        raise InputError(f"{job.out} is tracked and holds only English lists; choose another --out")
    if (job.out / "SHA256SUMS").exists():
        raise InputError(
            f"{job.out} is a release, which is never overwritten; choose another --out"
        )
    for path in filter(None, (job.dictionary, job.answers, job.overrides, job.corpus)):
        if path is not job.corpus and not path.is_file():
            raise InputError(f"{path}: there is no such file; check the path")
        if path.resolve() in {(job.out / name).resolve() for name in FILES}:
            raise InputError(f"{path} is an input, and would be overwritten; choose another --out")


def build(job: Job, *, evaluate: bool) -> None:
    """Build into `job.out`. Nothing there changes until every stage has passed."""
    _check_paths(job)
    for source in job.sources:
        fetch.run(job, source)
    with tempfile.TemporaryDirectory(prefix="wordsieve-") as scratch:
        staged = replace(job, work=Path(scratch, "work"), out=Path(scratch, "out"))
        _make_lists(staged)
        if evaluate:
            from pipeline.stages.evaluate import run

            run(staged)
        package.run(staged)
        # An earlier build's evaluation would be stale. A stranger's files are not ours to drop.
        install(staged.out, job.out, outdated=FILES if (job.out / MANIFEST).exists() else ())


def _make_lists(job: Job) -> None:
    """Stages that do not need each other run side by side, as DuckDB lets go of the GIL."""

    def of_role(*roles: str) -> list[Source]:
        return [s for s in job.sources if any(s.id in job.roles.get(role, ()) for role in roles)]

    word_lists = [source for source in job.sources if source not in of_role("corpus", "recent")]

    def count() -> None:
        for source in of_role("corpus"):
            parse.run(job, source)
        corpus.run(job)
        letters.run(job)

    with ThreadPoolExecutor(1) as aside:
        # The user's corpus may take minutes, so it waits for the main thread, which Ctrl-C reaches.
        counting = None if job.corpus else aside.submit(count)
        for source in word_lists:
            parse.run(job, source)
        gathering = aside.submit(gather.run, job)
        for source in of_role("recent"):
            parse.run(job, source)
        gathering.result()
        counting.result() if counting else count()
        fitting = aside.submit(fit.run, job)
        for stage in (score, check, flag, override):
            stage.run(job)
        fitting.result()
    likelihood.run(job)
    publish.run(job)
