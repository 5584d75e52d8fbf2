"""Zips whose bytes depend only on what they hold."""

import stat
import zipfile
from collections.abc import Mapping
from pathlib import Path

from pipeline.common.files import replacing

_EPOCH = (1980, 1, 1, 0, 0, 0)


def write_zip(archive: Path, folder: str, files: Mapping[str, bytes]) -> None:
    """Members are stored, not deflated, because zlib's output varies between its builds."""
    with replacing(archive) as scratch, zipfile.ZipFile(scratch, "w") as zipped:
        for name in sorted(files):
            member = zipfile.ZipInfo(f"{folder}/{name}", _EPOCH)
            member.create_system, member.external_attr = 3, (stat.S_IFREG | 0o644) << 16
            zipped.writestr(member, files[name])
