"""A corpus's text as DuckDB can stream it: UTF-8 with LF line ends, and no line over the limit."""

from pathlib import Path

from pipeline.common.console import bar, note
from pipeline.common.files import naming
from solver.base.alphabet import Alphabet
from solver.base.text import BLOCK, MAX_LINE, byte_blocks, check_lines, text_blocks


def plain_text(path: Path, scratch: Path, alphabet: Alphabet) -> Path:
    """The file itself if it will do, or else a copy at `scratch`."""
    return path if _is_plain(path) else _plain_copy(path, scratch, alphabet)


def _is_plain(path: Path) -> bool:
    """Whether DuckDB can read the file in place: ASCII or UTF-8, with LF line ends."""
    with path.open("rb") as file:
        if file.read(3).startswith((b"\x1f\x8b", b"\xef\xbb\xbf")):
            return False
        file.seek(0)
        while block := file.read(BLOCK) + file.readline(BLOCK):
            if any(odd in block for odd in (b"\r", b"\0", b"\1")):
                return False
            starts = range(0, len(block) - MAX_LINE // 2, MAX_LINE // 2)
            if any(block.find(b"\n", at, at + MAX_LINE // 2) < 0 for at in starts):
                return False
            try:
                block.decode()
            except UnicodeDecodeError:
                return False
    return True


def _plain_copy(path: Path, copy: Path, alphabet: Alphabet) -> Path:
    line, unfinished = 1, ""
    with naming(copy), copy.open("wb") as file, bar(f"decoding {path.name}", None) as shown:
        for text in text_blocks(byte_blocks(path), path, note, alphabet):
            check_lines(unfinished + text, path, line)
            line, unfinished = line + text.count("\n"), (unfinished + text).rpartition("\n")[2]
            shown.update(file.write(text.replace("\1", "\ufffd").encode()))
    return copy
