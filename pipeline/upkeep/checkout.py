"""Running DVC in the checkout, and undoing a build that must not stay."""

import os
import shutil
import signal
import subprocess
import sys
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

import psutil

from pipeline.common.console import BuildError, note
from pipeline.common.files import DEFAULT_LISTS, ROOT, rewrite
from pipeline.common.scratch import scratch_folder
from pipeline.history.update import SHIPPED
from pipeline.ship.git import git

# It is there while a refresh rebuilds, and stays only if that refresh is killed.
_UNFINISHED = DEFAULT_LISTS / ".refreshing"
# Every process of a rebuild has this variable, so that it can be found once its parent is gone.
_STARTED_IN = "WORDSIEVE_REBUILDING"


def reproduce(folder: Path = ROOT) -> None:
    """`dvc repro`, as `make` runs it. It is silent unless it fails."""
    note(f"running `dvc repro` in {folder}")
    path = os.pathsep.join([str(Path(sys.executable).parent), *os.get_exec_path()])
    env = os.environ | {"PATH": path, "PYTHONPATH": str(ROOT), _STARTED_IN: str(ROOT)}
    command = [sys.executable, "-m", "dvc", "repro"]
    try:
        done = subprocess.run(command, cwd=folder, env=env, capture_output=True, check=False)
    except BaseException:
        _end_rebuild()
        raise
    if done.returncode:
        raise BuildError(f"`dvc repro` failed:\n{done.stderr.decode(errors='replace').strip()}")


def _end_rebuild() -> None:
    """Kill DVC and its stages, as a stage that ran on would write to the lists."""

    def is_ours(process: psutil.Process) -> bool:
        with suppress(psutil.Error):  # it has ended, or is another user's
            return process.environ().get(_STARTED_IN) == str(ROOT)
        return False

    while running := [*filter(is_ours, psutil.process_iter())]:  # one may have started another
        for process in running:
            with suppress(psutil.NoSuchProcess):
                process.kill()


def clear_unfinished() -> None:
    """Put back the committed lists if a refresh was killed half-way. The history keeps its days."""
    if _UNFINISHED.exists():
        _end_rebuild()
        who = ("-c", "user.name=Wordsieve", "-c", "user.email=wordsieve@example.invalid")
        # Someone may have edited those files since, so they are not simply thrown away.
        git(*who, "stash", "push", "--message", "A killed refresh", "--", "build", "dvc.lock")
        note("the last refresh was killed; `git stash list` has any changes that build/ held")
        _UNFINISHED.unlink()


@contextmanager
def undone_on_failure() -> Iterator[Path]:
    """Gives a copy of build/, and puts that back, with the history and the lock, on any failure."""
    with scratch_folder() as scratch:
        copy = shutil.copytree(DEFAULT_LISTS, scratch / "build")
        saved = {path: path.read_bytes() for path in (SHIPPED, ROOT / "dvc.lock")}
        stops = (number for number in signal.Signals if number.name in ("SIGTERM", "SIGHUP"))
        handlers = {stop: signal.signal(stop, lambda n, _: sys.exit(128 + n)) for stop in stops}
        try:
            _UNFINISHED.touch()
            yield copy
            _UNFINISHED.unlink()
        except BaseException:
            shutil.copytree(copy, DEFAULT_LISTS, dirs_exist_ok=True)
            for path, content in saved.items():
                rewrite(path, content)
            _UNFINISHED.unlink(missing_ok=True)
            note("the lists and the history are as they were")
            raise
        finally:
            for stop, handler in handlers.items():
                signal.signal(stop, handler)
