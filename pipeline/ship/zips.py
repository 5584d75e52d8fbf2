"""Zips whose bytes depend only on what they hold.

Python's zipfile compresses with zlib, whose output varies between its builds. So a pinned
libdeflate compresses each member, and this module adds the headers of PKWARE's APPNOTE, 4.3.
"""

import stat
from collections.abc import Mapping
from pathlib import Path
from struct import pack

import deflate

from pipeline.common.files import replacing

_VERSION, _UNIX, _UTF8_NAMES, _DEFLATED = 20, 3, 0x800, 8
_TIME, _DATE = 0, 0x21  # the first moment of 1980, the earliest that a zip can hold
_MODE = (stat.S_IFREG | 0o644) << 16


def write_zip(archive: Path, folder: str, files: Mapping[str, bytes]) -> None:
    members, directory = bytearray(), bytearray()
    for name, content in sorted(files.items()):
        path, packed = f"{folder}/{name}".encode(), deflate.deflate_compress(content)
        header = pack("<5H", _VERSION, _UTF8_NAMES, _DEFLATED, _TIME, _DATE)
        header += pack("<3L2H", deflate.crc32(content), len(packed), len(content), len(path), 0)
        directory += b"PK\1\2" + bytes((_VERSION, _UNIX)) + header
        directory += pack("<3H2L", 0, 0, 0, _MODE, len(members)) + path
        members += b"PK\3\4" + header + path + packed
    end = b"PK\5\6" + pack("<4H2LH", 0, 0, len(files), len(files), len(directory), len(members), 0)
    with replacing(archive) as scratch:
        scratch.write_bytes(members + directory + end)
