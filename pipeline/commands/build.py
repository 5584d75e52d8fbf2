"""All the stages in one process, with no DVC and no git."""

import tempfile
from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor
from dataclasses import replace
from pathlib import Path

from pipeline.common.files import DEFAULT_LISTS, require_folder
from pipeline.common.install import Target
from pipeline.config.job import Job
from pipeline.graph import STAGE, STAGES, Stage, judgements, local_files, paths
from pipeline.ship.receiptless import NOTICE_START
from pipeline.sources.corpusfile import files_at
from pipeline.step import Step
from solver.base.errors import InputError
from solver.format.hashes import JOURNAL, SUMS, Hashes, content_of, hashes_of, plain
from solver.format.manifest import MANIFEST, any_manifest, is_ours, listed_hashes
from solver.format.schema import DAILY, FILES

_NAMES = (*FILES, MANIFEST)
_Tasks = list[Callable[[], object]]


def build(job: Job, *, evaluate: bool, force: bool = False, params: Path | None = None) -> None:
    """Build into `job.out`. Nothing there changes until every stage has passed.

    `params` is the file that the job's parameters came from, if it is the user's.
    """
    _check_paths(job, params)
    target = Target(job.out, _NAMES, JOURNAL, _vouched, force)
    others = target.others([name for name in _NAMES if _is_written(name, job, evaluate)])
    # A file that may be the very one that we will write can be judged only after the work.
    if not all(_may_be_ours(job.out / name) for name in others):
        target.require_free(others)
    with tempfile.TemporaryDirectory(prefix="wordsieve-") as scratch:
        staged = replace(job, work=Path(scratch, "work"), out=Path(scratch, "out"))
        _run(staged, [stage for stage in STAGES if evaluate or stage.name != "evaluate"])
        target.install(staged.out)


def _is_written(name: str, job: Job, evaluate: bool) -> bool:
    if name in DAILY:
        return job.history is not None
    return evaluate or name == MANIFEST or not FILES[name].optional


def _vouched(folder: Path) -> Hashes:
    if not is_ours(manifest := any_manifest(folder)):
        return {}
    return listed_hashes(manifest) | {MANIFEST: hashes_of(folder / MANIFEST)}


def _may_be_ours(path: Path) -> bool:
    if path.name == MANIFEST:
        return is_ours(any_manifest(path.parent))
    start = NOTICE_START if path.name == "NOTICE.md" else ",".join(FILES[path.name].headers[0])
    return path.is_file() and plain(content_of(path) or b"").startswith(start.encode())


def _run(job: Job, stages: Sequence[Stage]) -> None:
    """Stages that do not need each other run side by side, as DuckDB lets go of the GIL."""
    with ThreadPoolExecutor(1) as aside:
        for here, there in _turns(job, stages):
            running = [aside.submit(task) for task in there]
            for task in here:
                task()
            for other in running:
                other.result()


def _turns(job: Job, stages: Sequence[Stage]) -> Iterator[tuple[_Tasks, _Tasks]]:
    """The work for this thread and for the other, wave by wave. Python's goes beside DuckDB's.

    DuckDB counts a downloaded corpus by itself, so it does that while Python reads the word lists.
    The later stages' libraries are imported while it gathers.
    """
    corpus = job.corpus
    is_early = corpus.format == "counts" and not corpus.path
    rest = [stage for stage in stages if not (is_early and stage.name == "corpus")]
    for first, *others in waves(job, rest):
        here: _Tasks = [Step(first, job).run]
        there: _Tasks = [Step(stage, job).run for stage in others]
        if is_early and first.name == "parse":
            here = [Step(first, job, source.id).run for source in job.parsed if source != corpus]
            there += [Step(first, job, corpus.id).run, Step(STAGE["corpus"], job).run]
        if first.name == "gather":
            there += [Step(stage, job).load for stage in stages]
        yield here, there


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


def _check_paths(job: Job, params: Path | None) -> None:
    require_folder(job.out)
    if job.language.code != "en" and job.out.resolve() == DEFAULT_LISTS:
        raise InputError(f"{job.out} is tracked and holds only English lists; choose another --out")
    if (job.out / SUMS).exists():
        raise InputError(
            f"{job.out} is a release, which is never overwritten; choose another --out"
        )
    for path in filter(None, (*job.own.values(), job.overrides)):
        if path is not job.own.get("corpus") and not path.is_file():
            raise InputError(f"{path}: there is no such file; check the path")
    if replaced := [job.out / name for name in _NAMES if (job.out / name).is_file()]:
        for path in _inputs(job, params):
            if path.is_file() and any(map(path.samefile, replaced)):
                raise InputError(
                    f"{path} is an input, and would be overwritten; choose another --out"
                )


def _inputs(job: Job, params: Path | None) -> list[Path]:
    shards = files_at(job.own["corpus"]) if "corpus" in job.own else []
    settings = (job.overrides, params, job.language.path, *judgements(job), *local_files(job))
    return [*job.own.values(), *shards, *filter(None, settings)]
