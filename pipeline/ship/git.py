"""Asking git about the checkout, above all whether it holds what the lists are made from."""

import os
import subprocess
from collections.abc import Iterator
from pathlib import Path

import yaml

from pipeline.common.console import BuildError
from pipeline.common.files import ROOT
from pipeline.editions.store import MATRIX

# A change to a tracked file in these may change the lists.
INPUTS = ("dvc.yaml", "params.yaml", "pipeline", "raw", "requirements.lock", "solver")
_MADE = ("build/", "raw/downloads/", "catalogue/lists/")  # some stages' inputs are others' outputs


def git(*arguments: str) -> subprocess.CompletedProcess[bytes]:
    try:
        return subprocess.run(["git", *arguments], cwd=ROOT, capture_output=True, check=False)
    except FileNotFoundError:
        raise BuildError("this command needs git; install it") from None


def git_output(*arguments: str) -> str | None:
    """What git prints, or None if it fails."""
    done = git(*arguments)
    return None if done.returncode else done.stdout.decode(errors="replace").strip()


def commit_of(revision: str) -> str | None:
    return git_output("rev-parse", "--verify", "--quiet", f"{revision}^{{commit}}")


def head() -> str:
    if git_output("rev-parse", "--show-prefix") != "" or not (commit := commit_of("HEAD")):
        raise BuildError(f"{ROOT} is not a git clone with a commit; run this command in one")
    return commit


def uncommitted(*paths: str) -> list[str]:
    """The changed files under these paths, and any file that a stage reads but HEAD lacks."""
    changed, tracked = (
        (git_output(*ask) or "").split("\0")
        for ask in (
            ("diff", "-z", "--name-only", "HEAD", "--", *paths),
            ("ls-tree", "-z", "-r", "--name-only", "HEAD"),
        )
    )
    read = {path.relative_to(ROOT).as_posix() for path in _read() if path.is_relative_to(ROOT)}
    lacking = {name for name in read.difference(tracked) if not name.startswith(_MADE)}
    return sorted(lacking.union(filter(None, changed)))


def _read() -> Iterator[Path]:
    """Every file that a stage depends on, in the checkout's own graph and in the catalogue's."""
    for folder in (ROOT, MATRIX):
        for stage in yaml.safe_load((folder / "dvc.yaml").read_bytes())["stages"].values():
            for name in stage.get("deps", ()):
                path = Path(os.path.normpath(folder / name))
                yield from path.rglob("[!.]*.py") if path.is_dir() else [path]
