"""Whether a file still holds what Wordsieve wrote, going by the hashes that it recorded."""

import codecs
import hashlib
import re
from collections.abc import Mapping
from pathlib import Path

from solver.base.text import MAX_BYTES

# While a build replaces files, this journal lists their old and new hashes. A build that is killed
# leaves it behind.
JOURNAL = ".wordsieve-build.sha256"
SUMS = "SHA256SUMS"  # a release's list of its files

Hashes = dict[str, set[str]]  # by the name of the file


def plain(content: bytes) -> bytes:
    r"""The bytes without the BOM and the CRs that an editor or git may have added.

    >>> plain(b"\xef\xbb\xbfcrane\r\n")
    b'crane\n'
    """
    content = content.removeprefix(codecs.BOM_UTF8)
    return content.replace(b"\r\n", b"\n") if b"\r" in content else content


def content_of(path: Path) -> bytes | None:
    """A file's bytes, or None if it is missing, unreadable or too large to be one of ours."""
    try:
        is_small = path.is_file() and path.stat().st_size <= 4 * MAX_BYTES
        return path.read_bytes() if is_small else None
    except PermissionError:
        return None


def hashes_of(path: Path) -> set[str]:
    """The SHA-256 of a file as it is, and as it was before it gained a BOM or CRs."""
    if (content := content_of(path)) is None:
        return set()
    forms = [content] if (cleaned := plain(content)) == content else [content, cleaned]
    return {hashlib.sha256(form).hexdigest() for form in forms}


def read_sums(path: Path) -> Hashes:
    """Read hashes in sha256sum's format. A name may recur, and a cut-off line is skipped."""
    text = plain(content_of(path) or b"").decode(errors="replace")
    hashes: Hashes = {}
    for digest, name in re.findall(r"(?m)^([0-9a-f]{64})  (.+)$", text):
        hashes.setdefault(name, set()).add(digest)
    return hashes


def sums_of(files: Mapping[str, bytes]) -> Hashes:
    return {name: {hashlib.sha256(content).hexdigest()} for name, content in files.items()}


def sums_text(hashes: Hashes) -> str:
    lines = (f"{digest}  {name}\n" for name in sorted(hashes) for digest in sorted(hashes[name]))
    return "".join(lines)
