"""An edition's lists on demand: built on first use, and again when what they come from changes."""

import hashlib
import re
from contextlib import suppress
from dataclasses import replace
from functools import cache
from importlib.metadata import PackageNotFoundError, requires, version
from pathlib import Path

from pipeline.common.console import note
from pipeline.common.edition import DEFAULT, Edition
from pipeline.common.files import (
    DEFAULT_LISTS,
    IN_CHECKOUT,
    LICENCES,
    LOCK,
    PACKAGE,
    PROFILES,
    ROOT,
    sha256,
    write_text,
)
from pipeline.config.job import PEOPLE, SOURCES_FILE, Job, custom_job
from pipeline.editions.building import build
from pipeline.graph import STAGES, TEMPLATE_FILES, judgements, twins
from pipeline.publish.dvcfile import code_of
from solver import edition_folder
from solver.base.errors import InputError, listed
from solver.format.hashes import JOURNAL, content_of, hashes_of
from solver.format.manifest import MANIFEST, any_manifest, listed_hashes

MATRIX = ROOT / "catalogue"  # the DVC project that builds every edition in a checkout
_STAMP = ".wordsieve-inputs"  # beside an edition's lists: a hash of all that they were made from


def edition_job(language: str | None, length: int | None) -> Job:
    """The build of an edition: the shipped sources, and the openers. It has no folder yet."""
    length = DEFAULT.length if length is None else length
    return replace(custom_job(Path(), language or DEFAULT.language, length), plays=False)


def edition_of(job: Job) -> Edition:
    return Edition(job.language.code, job.params.length)


@cache
def shared_inputs() -> list[Path]:
    """The files that every edition is made from."""
    code = (code_of(stage) for stage in STAGES)  # as dvc.yaml has it
    texts = (*LICENCES.glob("*.txt"), *(ROOT / "raw" / "notices").glob("*.txt"))
    data = (
        ROOT / "params.yaml",
        SOURCES_FILE,
        PEOPLE,
        *texts,
        *TEMPLATE_FILES,
        *[LOCK] * IN_CHECKOUT,
    )
    return sorted({*data, PACKAGE / "graph.py"}.union(*code), key=Path.as_posix)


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
    edition, is_own = edition_of(job), job.language.path.parent != PROFILES
    if edition == DEFAULT and not is_own:
        return DEFAULT_LISTS
    folder = edition_folder(*edition)
    if not force and (damaged := _damaged(folder)):
        raise InputError(
            f"{folder}: {listed(damaged)} was damaged or edited; to build it again, run "
            f"`wordsieve edition --language {job.language.path if is_own else edition.language} "
            f"--length {edition.length} --force`"
        )
    if force or not is_current(job, folder):
        note(f"Building {job.language.name} words of {edition.length} letters in {folder}")
        build_into(job, folder, force=force)
    return folder


def is_current(job: Job, folder: Path) -> bool:
    """Whether the folder holds a whole build of the edition, from today's inputs."""
    named, stamp = listed_hashes(any_manifest(folder)), folder / _STAMP
    is_whole = (
        all(named[n] & hashes_of(folder / n) for n in named) and not (folder / JOURNAL).exists()
    )
    return bool(named) and is_whole and content_of(stamp) == _stamp(job).encode()


def _damaged(folder: Path) -> list[str]:
    """The files that a new build would not replace unasked, as they may hold the user's edits."""
    if (folder / JOURNAL).exists():  # a build was killed, and the next one finishes it
        return []
    if not (named := listed_hashes(any_manifest(folder))):
        return [MANIFEST] * (folder / "words.csv").exists()
    return [n for n in named if (folder / n).exists() and not named[n] & hashes_of(folder / n)]


def _stamp(job: Job) -> str:
    inputs = fingerprint([*shared_inputs(), *own_inputs(job)])
    return "".join(f"{line}\n" for line in (f"{edition_of(job)} {inputs}", *_libraries()))


@cache
def _libraries() -> list[str]:
    """The version of each library that is installed for us, which no lock file need describe."""
    found = []
    with suppress(PackageNotFoundError):
        for requirement in requires("wordsieve") or ():
            if ";" not in requirement:  # the others serve an extra, or one system
                name = re.split(r"[^\w.-]", requirement)[0]
                found.append(f"{name} {version(name)}")
    return found
