"""Bytes to text, as people really save it: gzipped or not, in any usual encoding."""

import codecs
import gzip
import io
import json
import zlib
from collections.abc import Callable, Iterator
from itertools import chain
from pathlib import Path

from solver.base.alphabet import Alphabet
from solver.base.errors import InputError

MAX_LINE = 250_000
MAX_BYTES = 64 * 2**20
BLOCK = 2**20

Notify = Callable[[str], None]

_BOMS = (codecs.BOM_UTF8, codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE, codecs.BOM_UTF32_BE)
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


def is_workbook(path: Path) -> bool:
    return next(byte_blocks(path), b"").startswith(_NOT_TEXT[0])


def encoding_of(content: bytes, alphabet: Alphabet) -> str:
    """UTF-8, UTF-16 or UTF-32, or else the code page in which Windows saves this alphabet.

    The first line that is not ASCII decides, and the lines below must agree with it.
    """
    # In UTF-16 with no BOM, a first letter such as Ż has no NUL byte to go by, but a line end has.
    start = 0 if content.startswith(_BOMS) else max(content.find(b"\n"), 0) // 2 * 2
    encoding = json.detect_encoding(content[start:])
    try:
        if encoding == "utf-8":
            next((line for line in content.splitlines() if not line.isascii()), b"").decode()
    except UnicodeDecodeError:
        return alphabet.code_page
    return encoding


def text_blocks(
    blocks: Iterator[bytes], path: Path, notify: Notify, alphabet: Alphabet | None = None
) -> Iterator[str]:
    """Decode a file of an alphabet's words block by block, with LF line ends and no BOM."""
    newlines = io.IncrementalNewlineDecoder(None, translate=True)
    decoder, line, is_legacy = None, 1, False
    for block in chain(blocks, [b""]):
        if line == 1 and block.startswith(_NOT_TEXT):
            raise InputError(f"{path}: this is a workbook or other binary file; save it as CSV")
        if not decoder and (b"\0" in block or not block.isascii()):
            block += next(blocks, b"")  # so that the line which tells the encoding is whole
            encoding = encoding_of(block, alphabet or Alphabet())
            if is_legacy := encoding.startswith("cp"):
                notify(f"{path}: not UTF-8, so read as Windows-{encoding[2:]}")
            decoder = codecs.getincrementaldecoder(encoding)("replace" if is_legacy else "strict")
        try:
            text = decoder.decode(block, final=not block) if decoder else block.decode()
        except UnicodeDecodeError as error:
            line += error.object[: error.start].count(b"\n")
            raise InputError(
                f"{path}, line {line}: the text is damaged or mixes encodings; save it as UTF-8"
            ) from None
        if "\0" in text:
            raise InputError(f"{path}: this is a binary file, not text; save it as CSV")
        text = newlines.decode(text, final=not block)
        if alphabet and line == 1 and alphabet.looks_garbled(text, is_legacy):
            raise InputError(f"{path}: many of its letters look wrongly decoded; save it as UTF-8")
        line += text.count("\n")
        yield text


def read_text(path: Path, notify: Notify, alphabet: Alphabet | None = None) -> str:
    """A whole file of words or overrides. A corpus is streamed instead, and has no size limit."""
    return "".join(text_blocks(_capped(path), path, notify, alphabet))


def read_bytes(path: Path) -> bytes:
    return b"".join(_capped(path))


def _capped(path: Path) -> Iterator[bytes]:
    for number, block in enumerate(byte_blocks(path)):
        if number * BLOCK >= MAX_BYTES:
            raise InputError(f"{path}: over the limit of {MAX_BYTES >> 20} MB; trim the file")
        yield block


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
