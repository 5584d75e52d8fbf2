"""Building every edition into catalogue/lists, and the DVC project that records their hashes.

It is a project of its own, so that `dvc repro` and `dvc status` in the checkout never load it.
"""

from dataclasses import replace
from hashlib import md5
from itertools import groupby
from pathlib import Path

import yaml

from pipeline.common.console import note
from pipeline.common.edition import DEFAULT, Edition, chosen
from pipeline.common.files import CODES, DEFAULT_LISTS, ROOT, TEMPLATES, write_text
from pipeline.common.workers import workers
from pipeline.config.job import SOURCES_FILE, Job
from pipeline.config.language import load_language
from pipeline.config.params import load_params
from pipeline.config.sources import load_sources
from pipeline.editions.finished import Build
from pipeline.editions.store import (
    build_into,
    differing,
    edition_job,
    edition_of,
    folder_of,
    is_current,
)
from pipeline.graph import STAGE
from pipeline.publish.templating import render
from pipeline.reports.idle import idle_rows
from pipeline.step import Step
from solver.format.manifest import MANIFEST

MATRIX = ROOT / "catalogue"
DVC_FILE, LOCK_FILE = MATRIX / "dvc.yaml", MATRIX / "dvc.lock"


def editions(names: list[str] | None = None) -> list[Edition]:
    """Those that params.yaml lists, or else every language at the lengths that were read."""
    catalogue = load_params(ROOT / "params.yaml").catalogue
    if not catalogue:
        sources = load_sources(SOURCES_FILE)
        codes = sorted(CODES, key=lambda code: code != DEFAULT.language)
        catalogue = {code: [*load_language(code, sources).read] for code in codes}
    return chosen(catalogue, names)


def lists_of(edition: Edition) -> Path:
    return MATRIX / "lists" / str(edition)


def current_build(edition: Edition) -> Build:
    """The catalogue's lists of the edition if they are current, and otherwise the stored ones."""
    job, built = edition_job(*edition), lists_of(edition)
    return Build(built if is_current(job, built) else folder_of(job))


def jobs() -> list[Job]:
    """Every edition but the default, whose lists the checkout's own pipeline builds."""
    return [replace(edition_job(*e), out=lists_of(e)) for e in editions() if e != DEFAULT]


def dvc_yaml() -> str:
    outs = (_locked_path(edition) for edition in editions() if edition != DEFAULT)
    return render(TEMPLATES / "catalogue.yaml.jinja", outs=outs)


def write() -> None:
    write_text(DVC_FILE, dvc_yaml())


def fetch_all(every: list[Job]) -> None:
    for job in every:
        Step(STAGE["fetch"], job).run()


def build_stale(every: list[Job]) -> None:
    """Build the editions that are out of date, with a process for each core."""
    fetch_all(every)
    stale = (edition_of(job) for job in every if not is_current(job, job.out))
    languages = [[*lengths] for _, lengths in groupby(stale, lambda edition: edition.language)]
    # A new process for each language frees the memory of the last one's dictionaries.
    with workers(len(languages) or 1, tasks_each=1) as pool:
        for built in pool.map(_build_language, languages):
            note(f"built {built}")


def note_idle_rows(others: list[Job]) -> None:
    default = replace(edition_job(*DEFAULT), out=DEFAULT_LISTS)
    every = sorted([default, *others], key=edition_of)
    for _, of_language in groupby(every, lambda job: job.language.code):
        for message in idle_rows([*of_language]):
            note(message)


def _build_language(editions: list[Edition]) -> str:
    """The longest goes first, so that its expanded dictionaries serve the shorter ones too."""
    first = edition_job(*max(editions))
    for edition in sorted(editions, reverse=True):
        job = replace(edition_job(*edition), expansions=first.expansions)
        build_into(job, lists_of(edition), force=True)
    return ", ".join(map(str, editions))


def is_locked(edition: Edition, folder: Path, lock: bytes) -> bool:
    """Whether the folder has the bytes that this text of catalogue/dvc.lock gives the edition."""
    stages = (yaml.safe_load(lock) or {}).get("stages", {}).values()
    outs = {out["path"]: out["md5"] for stage in stages for out in stage.get("outs", ())}
    locked = outs.get(_locked_path(edition))
    return not differing(folder) and locked == md5((folder / MANIFEST).read_bytes()).hexdigest()


def _locked_path(edition: Edition) -> str:
    """DVC's time grows with the square of its files, so it gets only the one that pins the rest."""
    return f"lists/{edition}/{MANIFEST}"
