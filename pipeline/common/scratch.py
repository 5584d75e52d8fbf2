"""Temporary folders that do not outlive their use, even if their process is killed."""

import shutil
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

_PREFIX = "wordsieve-"
# A folder's process holds its lock, and writes the mark only once it does.
_LOCK, _MARK = "lock", "locked"


@contextmanager
def scratch_folder() -> Iterator[Path]:
    """An empty folder that is deleted afterwards. First it clears those of any killed run."""
    from filelock import FileLock  # slow to import

    for mark in Path(tempfile.gettempdir()).glob(f"{_PREFIX}*/{_MARK}"):
        with suppress(OSError):  # such as the timeout on a folder that is in use
            with FileLock(mark.with_name(_LOCK), timeout=0):
                pass
            shutil.rmtree(mark.parent)
    with (
        tempfile.TemporaryDirectory(prefix=_PREFIX, ignore_cleanup_errors=True) as folder,
        FileLock(Path(folder, _LOCK), thread_local=False),
    ):
        Path(folder, _MARK).touch()
        (files := Path(folder, "files")).mkdir()
        yield files
