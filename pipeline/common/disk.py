"""Recognising a full disk, and telling the user which folder is on it."""

import errno
import re
import shutil
import tempfile
from collections.abc import Sequence
from itertools import pairwise
from pathlib import Path

from pipeline.common.files import DEFAULT_LISTS, download_folder

# A failed command deletes its scratch files, so a disk that it filled may have this much free.
_NEARLY_FULL = 2**30


def is_full(error: OSError) -> bool:
    return error.errno in (errno.ENOSPC, errno.EDQUOT)


def full_message(error: OSError, arguments: Sequence[str]) -> str:
    """Which disk is full, and what to do. `arguments` is the command line, for --out or --to."""
    fixes = _fixes(arguments)
    if written := error.filename2 or error.filename:  # for a copy, filename2 is the target
        path = Path(written).absolute()
        holders = filter(path.is_relative_to, fixes)
        folder = max(holders, key=lambda holder: len(holder.parts), default=path.parent)
    else:  # a failed write to an open file gives no file name
        folder = min(fixes, key=_free_bytes)
        if _free_bytes(folder) > _NEARLY_FULL:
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


def _free_bytes(folder: Path) -> int:
    return shutil.disk_usage(next(filter(Path.exists, (folder, *folder.parents)))).free
