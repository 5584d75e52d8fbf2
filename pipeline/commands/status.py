"""Whether the checkout's build/ and dvc.lock match its code, parameters and curated files."""

import json
import subprocess
import sys
from collections.abc import Iterator
from pathlib import Path

from pipeline.common.console import BuildError

# A fresh clone lacks these, and is no less up to date for it.
_UNTRACKED = ("build/work/", "raw/downloads/")


def require_fresh(root: Path) -> None:
    command = [sys.executable, "-m", "dvc", "status", "--json"]
    status = subprocess.run(command, cwd=root, capture_output=True, text=True, check=False)
    if status.returncode:
        raise BuildError(
            f"cannot tell whether build/ is current; run `make`\n{status.stderr.strip()}"
        )
    causes = {cause for stage in json.loads(status.stdout).values() for cause in _causes(stage)}
    if causes:
        shown = ", ".join(sorted(causes)[:6]) + ", …" * (len(causes) > 6)
        raise BuildError(
            f"build/ is stale, as these have changed since dvc.lock was written: {shown}. "
            "Run `make` (or `dvc repro`), then commit build/ and dvc.lock"
        )


def _causes(stage: list[str | dict[str, dict[str, object]]]) -> Iterator[str]:
    for change in stage:
        if isinstance(change, str):
            yield "dvc.yaml"
            continue
        for paths in change.values():
            for path, state in paths.items():
                posix = Path(path).as_posix()
                if not (posix.startswith(_UNTRACKED) and state in ("deleted", "not in cache")):
                    yield posix
