"""Running DVC and git in the checkout, and undoing a build that must not stay."""

import os
import shutil
import signal
import subprocess
import sys
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from subprocess import PIPE

import psutil  # DVC needs it too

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
    env = os.environ | variables
    with subprocess.Popen(command, cwd=folder, env=env, stdout=PIPE, stderr=PIPE) as running:
        try:
            out, said = (text.decode(errors="replace").strip() for text in running.communicate())
        except BaseException:
            _end(running.pid)
            raise
    if running.returncode:
        raise BuildError(f"`{' '.join([Path(command[0]).name, *command[1:]])}` failed:\n{said}")
    return out


def _end(pid: int) -> None:
    """Kill a process and all that it started, as a stage that ran on would write to the lists."""
    with suppress(psutil.NoSuchProcess):
        process = psutil.Process(pid)
        process.suspend()  # so that it starts no more
        for child in process.children():
            _end(child.pid)
        process.kill()


@contextmanager
def undone_on_failure(scratch: Path) -> Iterator[Path]:
    """Gives a copy of build/, and puts that back, with the history and the lock, on any failure."""
    copy = shutil.copytree(DEFAULT_LISTS, scratch / "build")
    saved = {path: path.read_bytes() for path in (SHIPPED, ROOT / "dvc.lock")}
    stops = (number for number in signal.Signals if number.name in ("SIGTERM", "SIGHUP"))
    handlers = {stop: signal.signal(stop, lambda n, _: sys.exit(128 + n)) for stop in stops}
    try:
        yield copy
    except BaseException:
        shutil.copytree(copy, DEFAULT_LISTS, dirs_exist_ok=True)
        for path, content in saved.items():
            rewrite(path, content)
        note("the lists and the history are as they were")
        raise
    finally:
        for stop, handler in handlers.items():
            signal.signal(stop, handler)
