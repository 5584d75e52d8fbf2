"""Bytes to text, as people really save it: gzipped or not, in any usual encoding."""

import codecs
import gzip
import io
import zlib
from collections.abc import Callable, Iterator
from itertools import chain
from pathlib import Path

from solver.base.errors import InputError

MAX_LINE = 250_000
MAX_BYTES = 64 * 2**20
BLOCK = 2**20

Notify = Callable[[str], None]

_BOMS = (
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF8, "utf-8-sig"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
)
_NOT_TEXT = (b"PK\x03\x04", b"\xd0\xcf\x11\xe0", b"PAR1", b"%PDF")


def byte_blocks(path: Path) -> Iterator[bytes]:
    """The file's content, unpacked if it is gzipped, whatever its name."""
    try:
        with path.open("rb") as file:
            stream = gzip.GzipFile(fileobj=file) if file.peek(2)[:2] == b"\x1f\x8b" else file
            while block := stream.read(BLOCK):
                yield block
    except (EOFError, zlib.error, gzip.BadGzipFile):
        raise InputError(f"{path}: the gzip file is cut off or damaged; pack it again") from None
    except OSError as error:
        raise InputError(f"{path}: {error.strerror}; give the path of a readable file") from None


def encoding_of(head: bytes, path: Path) -> str:
    """The encoding that the first bytes announce or betray; else UTF-8, to be tried."""
    if head.startswith(_NOT_TEXT):
        raise InputError(f"{path}: this is a workbook or other binary file; save it as CSV")
    for bom, encoding in _BOMS:
        if head.startswith(bom):
            return encoding
    if head.count(0) * 4 > len(head):
        return "utf-16-le" if head[1::2].count(0) > head[::2].count(0) else "utf-16-be"
    return "utf-8"


def text_blocks(blocks: Iterator[bytes], path: Path, notify: Notify) -> Iterator[str]:
    """Decode a file block by block, with LF line ends.

    Text is UTF-8 until a byte says otherwise. It is then Windows-1252, unless UTF-8 accents
    came first: such a mixed file has no right reading.
    """
    newlines = io.IncrementalNewlineDecoder(None, translate=True)
    decoder, line, may_switch = None, 1, False
    for block in chain(blocks, [b""]):
        if decoder is None:
            encoding = encoding_of(block[:4096], path)
            decoder, may_switch = codecs.getincrementaldecoder(encoding)(), encoding == "utf-8"
        try:
            text = decoder.decode(block, final=not block)
        except UnicodeDecodeError as error:
            rest, may_switch = error.object, may_switch and error.object[: error.start].isascii()
            if not may_switch:
                line += rest[: error.start].count(b"\n")
                raise InputError(
                    f"{path}, line {line}: the text is damaged or mixes encodings; save it as UTF-8"
                ) from None
            notify(f"{path}: not UTF-8, so read as Windows-1252")
            decoder = codecs.getincrementaldecoder("cp1252")("replace")
            text = decoder.decode(rest)
        if "\0" in text:
            raise InputError(f"{path}: this is a binary file, not text; save it as CSV")
        may_switch = may_switch and text.isascii()
        text = newlines.decode(text, final=not block)
        line += text.count("\n")
        yield text


def read_text(path: Path, notify: Notify) -> str:
    """A whole file of words or overrides. A corpus is streamed instead, and has no size limit."""

    def capped() -> Iterator[bytes]:
        for number, block in enumerate(byte_blocks(path)):
            if number * BLOCK >= MAX_BYTES:
                raise InputError(f"{path}: over the limit of {MAX_BYTES >> 20} MB; trim the file")
            yield block

    return "".join(text_blocks(capped(), path, notify))


def check_lines(text: str, path: Path, first_line: int = 1) -> None:
    """Refuse a line over the limit, without walking the lines one by one."""
    start = 0
    while len(text) - start > MAX_LINE:
        end = text.rfind("\n", start, start + MAX_LINE + 1)
        if end < 0:
            line = first_line + text.count("\n", 0, start)
            raise InputError(
                f"{path}, line {line}: over the limit of {MAX_LINE:,} characters a line; "
                "put one entry on each line"
            )
        start = end + 1
