"""All the stages in one process, into a folder whose other files are safe."""

from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path

from pipeline.common.console import bar
from pipeline.common.files import DEFAULT_LISTS, require_folder
from pipeline.common.install import Target
from pipeline.common.scratch import scratch_folder
from pipeline.config.job import Job
from pipeline.graph import STAGES, Stage, judgements, local_files, twins
from pipeline.sources.corpusfile import files_at
from pipeline.step import Step
from solver.base.errors import InputError
from solver.format.hashes import JOURNAL, SUMS, Hashes, content_of, hashes_of, plain
from solver.format.manifest import MANIFEST, any_manifest, is_ours, listed_hashes
from solver.format.schema import BOOK, DAILY, FILES

NOTICE_START = "# Notice for Wordsieve"
_NAMES = (*FILES, MANIFEST)


def build(job: Job, *, evaluate: bool, force: bool = False, params: Path | None = None) -> None:
    """Build into `job.out`. Nothing there changes until every stage has passed.

    Without `evaluate`, that stage is left out, so the lists get no openers.
    `params` is the file that the job's parameters came from, if it is the user's.
    """
    _check_paths(job, params)
    target = Target(job.out, _NAMES, JOURNAL, _in_manifest, force)
    others = target.others(_names_written(job, evaluate))
    # Refuse early, unless those files may prove to be identical to the ones that we will write.
    if not all(_may_be_ours(job.out / name) for name in others):
        target.require_free(others)
    with scratch_folder() as scratch:
        staged = replace(job, work=Path(scratch, "work"), out=Path(scratch, "out"))
        run_stages(staged, [stage for stage in STAGES if evaluate or stage.name != "evaluate"])
        target.install({path.name: path.read_bytes() for path in staged.out.iterdir()})


def run_stages(job: Job, stages: Sequence[Stage]) -> None:
    with bar("building", len(stages), " stages") as shown:
        for stage in stages:
            Step(stage, job).run()
            shown.update()


def _names_written(job: Job, evaluate: bool) -> list[str]:
    def is_written(name: str) -> bool:
        if name in DAILY:
            return job.history is not None
        return not FILES[name].optional or (evaluate and (job.plays or name == BOOK))

    return [*filter(is_written, FILES), MANIFEST]


def _in_manifest(folder: Path) -> Hashes:
    if not is_ours(manifest := any_manifest(folder)):
        return {}
    return listed_hashes(manifest) | {MANIFEST: hashes_of(folder / MANIFEST)}


def _may_be_ours(path: Path) -> bool:
    if path.name == MANIFEST:
        return is_ours(any_manifest(path.parent))
    start = NOTICE_START if path.name == "NOTICE.md" else ",".join(FILES[path.name].headers[0])
    return path.is_file() and plain(content_of(path) or b"").startswith(start.encode())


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
    settings = (job.overrides, params, job.language.path, *judgements(job), *twins(job))
    return [*job.own.values(), *shards, *local_files(job), *filter(None, settings)]
