"""Running DVC and git in the checkout, and undoing a build that must not stay."""

import os
import shutil
import signal
import subprocess
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from pipeline.common.console import BuildError, note
from pipeline.common.files import DEFAULT_LISTS, ROOT, rewrite
from pipeline.history.update import SHIPPED


def reproduce(folder: Path = ROOT) -> None:
    """`dvc repro`, as `make` runs it. It is silent unless it fails."""
    note(f"running `dvc repro` in {folder}")
    path = os.pathsep.join([str(Path(sys.executable).parent), *os.get_exec_path()])
    _output([sys.executable, "-m", "dvc", "repro"], folder, PATH=path, PYTHONPATH=str(ROOT))


def git(*arguments: str) -> str:
    return _output(["git", *arguments], ROOT)


def _output(command: list[str], folder: Path, **variables: str) -> str:
    done = subprocess.run(
        command, cwd=folder, env=os.environ | variables, capture_output=True, check=False
    )
    if done.returncode:
        said = done.stderr.decode(errors="replace").strip()
        raise BuildError(f"`{' '.join([Path(command[0]).name, *command[1:]])}` failed:\n{said}")
    return done.stdout.decode(errors="replace").strip()


@contextmanager
def undone_on_failure(scratch: Path) -> Iterator[Path]:
    """Gives a copy of build/, and puts that back, with the history and the lock, on any failure."""
    copy = shutil.copytree(DEFAULT_LISTS, scratch / "build")
    saved = {path: path.read_bytes() for path in (SHIPPED, ROOT / "dvc.lock")}
    handler = signal.signal(signal.SIGTERM, lambda *_: sys.exit(128 + signal.SIGTERM))
    try:
        yield copy
    except BaseException:
        shutil.copytree(copy, DEFAULT_LISTS, dirs_exist_ok=True)
        for path, content in saved.items():
            rewrite(path, content)
        note("the lists and the history are as they were")
        raise
    finally:
        signal.signal(signal.SIGTERM, handler)
