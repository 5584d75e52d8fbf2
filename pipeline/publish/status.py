"""Whether the checkout's build/ and dvc.lock match its code, parameters and curated files."""

import json
import re
import subprocess
import sys
from collections.abc import Iterator
from importlib.metadata import version
from pathlib import Path

from pipeline.common.console import BuildError
from pipeline.common.files import LOCK, ROOT
from pipeline.config.job import checkout_job
from pipeline.publish.dvcfile import is_current
from solver.base.errors import listed

# Git does not track these, so a fresh clone that lacks them is still up to date.
UNTRACKED = ("build/work/", "raw/downloads/")


def require_current() -> None:
    """Raise BuildError unless DuckDB's version, dvc.yaml and build/ are all up to date."""
    _require_locked("duckdb")
    if not is_current(checkout_job()):
        raise BuildError(
            "dvc.yaml is behind the graph, the code or the profile. "
            "Run `make` (or `python -m pipeline graph` and `dvc repro`), then commit it"
        )
    require_fresh(ROOT)


def _require_locked(library: str) -> None:
    """Require the pinned version. DVC sees only the pin, but Parquet records DuckDB's version."""
    pins = re.findall(rf"(?m)^{library}==(\S+)", LOCK.read_text(encoding="utf-8"))
    if version(library) not in pins:
        raise BuildError(
            f"{library} {version(library)} is installed, and {LOCK.name} pins "
            f"{' or '.join(pins) or 'none'}. Run `pip install -r {LOCK.name}`, or change the pin "
            "and run `make`"
        )


def require_fresh(root: Path) -> None:
    if causes := stale_files(root):
        raise BuildError(
            "build/ is stale, as these have changed since dvc.lock was written: "
            f"{listed(causes)}. Run `make` (or `dvc repro`), then commit build/ and dvc.lock"
        )


def stale_files(root: Path) -> list[str]:
    """The inputs and outputs that differ from what dvc.lock records."""
    command = [sys.executable, "-m", "dvc", "status", "--json"]
    status = subprocess.run(command, cwd=root, capture_output=True, text=True, check=False)
    if status.returncode:
        raise BuildError(
            f"cannot tell whether build/ is current; run `make`\n{status.stderr.strip()}"
        )
    return sorted({name for stage in json.loads(status.stdout).values() for name in _causes(stage)})


def _causes(stage: list[str | dict[str, dict[str, object]]]) -> Iterator[str]:
    for change in stage:
        if isinstance(change, str):
            yield "dvc.yaml"
            continue
        for paths in change.values():
            for path, state in paths.items():
                posix = Path(path).as_posix()
                if not (posix.startswith(UNTRACKED) and state in ("deleted", "not in cache")):
                    yield posix
