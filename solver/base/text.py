"""Bytes to text, as people really save it: gzipped or not, in any usual encoding."""

import codecs
import gzip
import io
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

# The candidate encodings, without NUL bytes and with them. Given more than these,
# charset-normalizer misreads short lists.
_NARROW = ["utf_8", "utf_16", "utf_32", "cp1252"]
_WIDE = ["utf_8", "utf_16", "utf_32", "utf_16_le", "utf_16_be"]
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
    """The encoding of a whole file, for a reader that will write the file back."""
    found = "utf_8" if content.isascii() and b"\0" not in content else _encoding_of(content)
    return alphabet.code_page if found == "cp1252" else found


def _encoding_of(block: bytes) -> str:
    """The encoding of the first line that is not ASCII. The lines below must then agree with it."""
    from charset_normalizer import from_bytes  # slow to import, and ASCII needs none of it

    is_wide = b"\0" in block
    sample = block if is_wide else next(line for line in block.splitlines() if not line.isascii())
    # A word list is not prose, so the library's score for prose is off (`threshold`). A wrong
    # reading is the longer one in UTF-8: "señal" misread is "seÃ±al".
    readings = from_bytes(
        sample, cp_isolation=_WIDE if is_wide else _NARROW, threshold=9, preemptive_behaviour=False
    )
    return min(readings, key=lambda text: len(text.output())).encoding if readings else "cp1252"


def text_blocks(
    blocks: Iterator[bytes], path: Path, notify: Notify, alphabet: Alphabet | None = None
) -> Iterator[str]:
    """Decode a file of an alphabet's words block by block, with LF line ends and no BOM."""
    newlines = io.IncrementalNewlineDecoder(None, translate=True)
    decoder, line, is_legacy = None, 1, False
    for number, block in enumerate(chain(blocks, [b""])):
        if not number and block.startswith(_NOT_TEXT):
            raise InputError(f"{path}: this is a workbook or other binary file; save it as CSV")
        if not decoder and (b"\0" in block or not block.isascii()):
            block += next(blocks, b"")  # so that the line which tells the encoding is whole
            encoding = _encoding_of(block)
            if is_legacy := encoding == "cp1252":
                encoding = alphabet.code_page if alphabet else encoding
                notify(f"{path}: not UTF-8, so read as Windows-{encoding[2:]}")
            errors = "replace" if is_legacy else "strict"
            decoder = codecs.getincrementaldecoder(encoding)(errors)
        try:
            text = decoder.decode(block, final=not block) if decoder else block.decode()
        except UnicodeDecodeError as error:
            line += error.object[: error.start].count(b"\n")
            raise InputError(
                f"{path}, line {line}: the text is damaged or mixes encodings; save it as UTF-8"
            ) from None
        if "\0" in text:
            raise InputError(f"{path}: this is a binary file, not text; save it as CSV")
        text = newlines.decode(text if number else text.removeprefix("\ufeff"), final=not block)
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
