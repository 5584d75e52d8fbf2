"""An edition's lists on demand: built on first use, and again when what they come from changes."""

import hashlib
from dataclasses import replace
from pathlib import Path

from pipeline.common.console import note
from pipeline.common.edition import DEFAULT, Edition
from pipeline.common.files import (
    DEFAULT_LISTS,
    LICENCES,
    PACKAGE,
    PROFILES,
    ROOT,
    sha256,
    write_text,
)
from pipeline.config.job import CATALOGUE, PEOPLE, Job, custom_job
from pipeline.editions.building import build
from pipeline.graph import judgements, twins
from solver import edition_folder
from solver.format.hashes import JOURNAL, content_of
from solver.format.manifest import any_manifest, listed_hashes

MATRIX = ROOT / "catalogue"  # the DVC project that builds every edition in a checkout
_STAMP = ".wordsieve-inputs"  # beside an edition's lists: a hash of all that they were made from
# The code that can change an edition's bytes.
_CODE = (
    *("pipeline/common", "pipeline/config", "pipeline/model", "pipeline/publish"),
    *("pipeline/sources", "pipeline/sql", "pipeline/stages"),
    *("solver/base", "solver/core", "solver/format", "solver/strategies", "solver/userfiles"),
)
_CODE_SUFFIXES = (".py", ".sql", ".md", ".html", ".svg")


def edition_job(language: str | None, length: int | None) -> Job:
    """The build of an edition: the shipped sources, and the openers. It has no folder yet."""
    length = DEFAULT.length if length is None else length
    return replace(custom_job(Path(), language or DEFAULT.language, length), plays=False)


def edition_of(job: Job) -> Edition:
    return Edition(job.language.code, job.params.length)


def shared_inputs() -> list[Path]:
    """The files that every edition is made from."""
    code = (path for folder in _CODE for path in (PACKAGE.parent / folder).rglob("[!.]*"))
    texts = (*LICENCES.glob("*.txt"), *(ROOT / "raw" / "notices").glob("*.txt"))
    data = (ROOT / "params.yaml", CATALOGUE, PEOPLE, *texts)
    return sorted([*data, *(p for p in code if p.suffix in _CODE_SUFFIXES)], key=Path.as_posix)


def own_inputs(job: Job) -> list[Path]:
    """The files that only one language's editions are made from."""
    files = (job.language.path, *judgements(job), *twins(job), job.overrides)
    return [path.resolve() for path in files if path]


def fingerprint(files: list[Path]) -> str:
    return hashlib.sha256("".join(map(sha256, files)).encode()).hexdigest()


def build_into(job: Job, folder: Path, *, force: bool = False) -> None:
    stamp = _stamp(job)
    build(replace(job, out=folder), evaluate=True, force=force)
    write_text(folder / _STAMP, stamp)


def folder_of(job: Job, *, force: bool = False) -> Path:
    """The edition's lists in the user's data folder, which is where the solver looks."""
    edition = edition_of(job)
    if edition == DEFAULT and job.language.path.parent == PROFILES:
        return DEFAULT_LISTS
    folder = edition_folder(*edition)
    if force or not is_current(job, folder):
        note(f"Building {job.language.name} words of {edition.length} letters in {folder}")
        build_into(job, folder, force=force)
    return folder


def is_current(job: Job, folder: Path) -> bool:
    """Whether the folder holds a whole build of the edition, from today's inputs."""
    named, stamp = listed_hashes(any_manifest(folder)), folder / _STAMP
    is_whole = all((folder / n).is_file() for n in named) and not (folder / JOURNAL).exists()
    return bool(named) and is_whole and content_of(stamp) == _stamp(job).encode()


def _stamp(job: Job) -> str:
    return f"{edition_of(job)} {fingerprint([*shared_inputs(), *own_inputs(job)])}\n"
