"""catalogue/dvc.yaml, which builds every edition: a matrix of lengths for each language.

It is a DVC project of its own, so that `dvc repro` and `dvc status` in the checkout never load it.
"""

import os
from collections import defaultdict
from pathlib import Path

import yaml

from pipeline.common.edition import DEFAULT, Edition, chosen
from pipeline.common.files import ROOT, TEMPLATES, write_text
from pipeline.config.job import Job
from pipeline.config.params import load_params
from pipeline.editions.building import is_written
from pipeline.editions.store import (
    MATRIX,
    edition_job,
    fingerprint,
    own_inputs,
    shared_inputs,
)
from pipeline.graph import STAGE
from pipeline.publish.templating import render
from pipeline.step import Step
from solver.format.manifest import MANIFEST
from solver.format.schema import FILES

DVC_FILE, LOCK_FILE = MATRIX / "dvc.yaml", MATRIX / "dvc.lock"


def editions(names: list[str] | None = None) -> list[Edition]:
    return chosen(load_params(ROOT / "params.yaml").catalogue, names)


def lists_of(edition: Edition) -> Path:
    return MATRIX / "lists" / str(edition)


def _jobs() -> list[Job]:
    """Every edition but the default, whose lists the checkout's own pipeline builds."""
    return [edition_job(*edition) for edition in editions() if edition != DEFAULT]


def dvc_yaml() -> str:
    by_language = defaultdict(list)
    for job in _jobs():
        by_language[job.language.code].append(job)
    languages = [
        {
            "code": code,
            "lengths": [job.params.length for job in jobs],
            "deps": dict.fromkeys(_name(path) for job in jobs for path in own_inputs(job)),
            "outs": [name for name in (*FILES, MANIFEST) if is_written(name, jobs[0], True)],
        }
        for code, jobs in by_language.items()
    ]
    shared = [*map(_name, shared_inputs())]
    return render(TEMPLATES / "catalogue.yaml.jinja", shared=shared, languages=languages)


def write() -> None:
    write_text(DVC_FILE, dvc_yaml())


def _name(path: Path) -> str:
    return Path(os.path.relpath(path, MATRIX)).as_posix()


def prepare() -> None:
    """Fetch every edition's sources, and hash the inputs that all the editions share.

    Each edition depends on that one hash, as DVC is slow with a hundred files for each.
    """
    for job in _jobs():
        Step(STAGE["fetch"], job).run()
    write_text(MATRIX / "lists" / "inputs.sha256", fingerprint(shared_inputs()) + "\n")


def locked_hashes(edition: Edition, lock: bytes) -> dict[str, str]:
    """The MD5 of each of the edition's files, by name, in the text of catalogue/dvc.lock."""
    stages = (yaml.safe_load(lock) or {}).get("stages", {})
    outs = stages.get(f"{edition.language}@{edition.length}", {}).get("outs", ())
    return {Path(out["path"]).name: out["md5"] for out in outs}
