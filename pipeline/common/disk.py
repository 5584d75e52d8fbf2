"""A full disk: knowing one by its error, and saying which folder is on it."""

import errno
import re
import shutil
import tempfile
from collections.abc import Sequence
from itertools import pairwise
from pathlib import Path

from pipeline.common.files import DEFAULT_LISTS, download_folder

# A failed command has cleared away its scratch files, so a disk that it filled has some room again.
_NEARLY_FULL = 2**30


def is_full(error: OSError) -> bool:
    return error.errno in (errno.ENOSPC, errno.EDQUOT)


def full_message(error: OSError, arguments: Sequence[str]) -> str:
    """`arguments` are the command line's, which may name an output folder."""
    fixes = _fixes(arguments)
    if written := error.filename2 or error.filename:  # a copy names its source first
        path = Path(written).absolute()
        holders = filter(path.is_relative_to, fixes)
        folder = max(holders, key=lambda holder: len(holder.parts), default=path.parent)
    else:  # a write to an open file names nothing
        folder = min(fixes, key=_room)
        if _room(folder) > _NEARLY_FULL:
            places = ", ".join(map(str, fixes))
            return f"a disk or a quota is full; free some space in {places}, or where output goes"
    return f"the disk that holds {folder} is full; free some space there{fixes.get(folder, '')}"


def _fixes(arguments: Sequence[str]) -> dict[Path, str]:
    """The folders that a command writes to, each with the way to choose another."""
    words = [part for word in arguments for part in re.split(r"(?<=^--out)=|(?<=^--to)=", word)]
    outputs = {
        Path(value).absolute(): f", or give another {option}"
        for option, value in pairwise(words)
        if option in ("--out", "--to")
    }
    return (outputs or {DEFAULT_LISTS: ""}) | {
        Path(tempfile.gettempdir()): ", or point TMPDIR at a larger disk",
        download_folder().absolute(): ", or point WORDSIEVE_CACHE at a larger disk",
    }


def _room(folder: Path) -> int:
    return shutil.disk_usage(next(filter(Path.exists, (folder, *folder.parents)))).free
