"""Opening one side of a comparison: a folder, a zip, an edition's name or a git revision."""

import subprocess
from collections.abc import Iterator
from contextlib import AbstractContextManager, contextmanager
from pathlib import Path

import yaml

from pipeline.common.edition import Edition
from pipeline.common.files import CODES
from pipeline.common.scratch import scratch_folder
from pipeline.editions.chosen import open_chosen
from pipeline.editions.finished import Build, open_build
from pipeline.graph import SHAPING
from pipeline.publish.datapackage import plain_number
from solver.base.alphabet import LENGTHS
from solver.base.errors import InputError, quote
from solver.format.manifest import MANIFEST
from solver.format.schema import FILES


def open_side(name: str) -> AbstractContextManager[Build]:
    """A folder or a zip, or else an edition such as es-5, or else `build/` at a git revision."""
    if Path(name).exists():
        return open_build(Path(name))
    for edition in (Edition(code, length) for code in CODES for length in LENGTHS):
        if str(edition).lower() == name.lower():
            return open_chosen(None, *edition)
    return _open_revision(name)


@contextmanager
def _open_revision(revision: str) -> Iterator[Build]:
    with scratch_folder() as scratch:
        if not _copy(revision, "build/words.csv", scratch):
            raise InputError(
                f"{quote(revision, 200)} is not a folder, a zip or an edition such as es-5, "
                "nor a git revision with build/words.csv"
            )
        for name in {MANIFEST, *FILES} - {"words.csv"}:
            _copy(revision, f"build/{name}", scratch)
        build = Build(scratch, revision)
        if "parameters" not in build.manifest and _copy(revision, "params.yaml", scratch):
            build.manifest["parameters"] = _written_parameters(scratch / "params.yaml")
        yield build


def _written_parameters(path: Path) -> dict[str, float] | None:
    """An old params.yaml need not pass today's checks, so its numbers are taken as they stand."""
    try:
        written = yaml.safe_load(path.read_bytes())
        values = {name: v for name, v in written.items() if name == "length" or "." in name}
        for section in SHAPING:
            values |= {f"{section}.{key}": v for key, v in (written.get(section) or {}).items()}
        shaping = (name for name in values if name.partition(".")[0] in ("length", *SHAPING))
        return {name: plain_number(float(values[name])) for name in shaping}
    except (yaml.YAMLError, AttributeError, TypeError, ValueError):
        return None  # the report then says that the parameters are not compared


def _copy(revision: str, path: str, folder: Path) -> bool:
    """Copy a file of the revision into the folder. False means that there is no such file."""
    command = ["git", "cat-file", "blob", "--end-of-options", f"{revision}:{path}"]
    try:
        found = subprocess.run(command, capture_output=True, check=True)
    except (subprocess.CalledProcessError, FileNotFoundError):
        return False
    (folder / Path(path).name).write_bytes(found.stdout)
    return True
