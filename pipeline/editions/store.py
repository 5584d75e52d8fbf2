"""An edition's lists on demand: built on first use, and again when what they come from changes."""

import hashlib
import re
from contextlib import suppress
from dataclasses import replace
from functools import cache
from importlib.metadata import PackageNotFoundError, requires, version
from pathlib import Path

from pipeline.common.console import progress
from pipeline.common.edition import DEFAULT, Edition
from pipeline.common.files import (
    DEFAULT_LISTS,
    PACKAGE,
    PROFILES,
    ROOT,
    sha256,
    write_text,
)
from pipeline.config.job import Job, custom_job
from pipeline.editions.building import build
from pipeline.graph import STAGES, paths
from pipeline.publish.dvcfile import code_of
from pipeline.sources.corpusfile import files_at
from solver import edition_folder
from solver.base.errors import InputError, listed
from solver.format.hashes import JOURNAL, content_of, hashes_of
from solver.format.manifest import MANIFEST, any_manifest, listed_hashes

_STAMP = ".wordsieve-inputs"  # beside an edition's lists: a hash of all that they were made from


def edition_job(language: str | None, length: int | None) -> Job:
    """The build of an edition: the shipped sources, and the openers. It has no folder yet."""
    length = DEFAULT.length if length is None else length
    return replace(custom_job(Path(), language or DEFAULT.language, length), plays=False)


def edition_of(job: Job) -> Edition:
    return Edition(job.language.code, job.params.length)


def inputs_of(job: Job) -> list[Path]:
    """Every file that an edition is made from, but for its downloads, which are pinned."""
    code = {path for stage in STAGES for path in code_of(stage)}
    made = paths(job, (files for stage in STAGES for files in stage.outputs))
    read = {*paths(job, (files for stage in STAGES for files in stage.inputs))}.difference(made)
    read |= {ROOT / "params.yaml", PACKAGE / "graph.py", job.language.path}
    data = (file.resolve() for path in read for file in files_at(path))
    return sorted({*code, *data}, key=Path.as_posix)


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
    if not force and is_current(job, folder):
        return folder
    # A build that was killed leaves its journal, and the next one finishes it unasked.
    damaged = [name for name in differing(folder) if (folder / name).exists()]
    if damaged and not (force or (folder / JOURNAL).exists()):
        raise InputError(
            f"{folder}: {listed(damaged)} was damaged or edited; to build it again, run "
            f"`wordsieve edition --language {job.language.path if is_own else edition.language} "
            f"--length {edition.length} --force`"
        )
    progress(f"Building {job.language.name} words of {edition.length} letters in {folder}")
    build_into(job, folder, force=force)
    return folder


def is_current(job: Job, folder: Path) -> bool:
    """Whether the folder holds a whole build of the edition, from today's inputs."""
    is_whole = not ((folder / JOURNAL).exists() or differing(folder))
    return is_whole and content_of(folder / _STAMP) == _stamp(job).encode()


def differing(folder: Path) -> list[str]:
    """The files that are not as the manifest describes them, or else a manifest that is unread."""
    named = listed_hashes(any_manifest(folder))
    return [n for n in named if not named[n] & hashes_of(folder / n)] if named else [MANIFEST]


def _stamp(job: Job) -> str:
    inputs = hashlib.sha256("".join(map(sha256, inputs_of(job))).encode()).hexdigest()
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
