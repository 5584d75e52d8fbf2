"""Text to rows of cells: separators, quotes, comments and blank rows."""

import csv
import io
import re
import unicodedata
from collections.abc import Iterable, Iterator
from itertools import islice
from pathlib import Path
from typing import Literal, NamedTuple

from solver.base.errors import InputError
from solver.base.text import MAX_LINE, check_lines

# Which unplayable entries a reader refuses with an error. It skips the others, with a note.
# A game may keep words of all lengths in one file, so such a list is refused only for a `misspelt`
# word: one of the right length, with a character outside the alphabet.
Refuse = Literal["none", "misspelt", "all"]

SAMPLE = 200
MAX_TITLE_ROWS = 10
# What is trimmed from a cell: spaces of every kind, and the invisible marks that pasting leaves.
BLANKS = " \t\r\n\x1a\xa0\u2009\u200b\u200e\u200f\u202f\u3000\ufeff"

# What Markdown and databases draw under a header.
RULE = re.compile(r"(?=[-|:+ ]++$)(?=.*(?:---|-[ :]*+\|)).*\n?")

_WRAPPING = BLANKS + "\"'*`‘’“”"
_SEPARATORS = ("\t", ";", ",", "|", " ", ":", "=")
# What a spreadsheet shows for a formula that failed. It starts no comment.
FAILURE = r"#(?:N/A|[A-Z]+[!?]|DIV/0!)\"?(?:[,;|\t]|$)"
_FAILED_CELL = re.compile(f'"?{FAILURE}')
_DIGIT = re.compile(r"[0-9]")
LETTERS = re.compile(r"[^\W\d_]+")
_PROSE = re.compile(r"[\s:]|^\[.*\]$")
_SEPARATOR_HINT = re.compile(r'"?sep=(.)"?\s*$', re.IGNORECASE)

csv.field_size_limit(max(MAX_LINE, csv.field_size_limit()))


class TableRow(NamedTuple):
    line: int
    cells: list[str]

    def cell(self, column: int) -> str:
        return self.cells[column] if column < len(self.cells) else ""

    @property
    def filled(self) -> list[str]:
        return [cell for cell in self.cells if cell]

    @property
    def is_remark(self) -> bool:
        """Whether it is prose: one filled cell, with a space or a colon in it, or in brackets."""
        filled = self.filled
        return len(filled) == 1 and bool(_PROSE.search(filled[0]))


def is_wordlike(cell: str) -> bool:
    return unicodedata.normalize("NFC", cell).isalpha()


def has_digit(cell: str) -> bool:
    return bool(_DIGIT.search(cell))


def heading(cell: str) -> str:
    """A header cell in the form that we compare.

    >>> heading("Match Count:")
    'match_count'
    """
    return re.sub(r"[\W_]+", "_", unicodedata.normalize("NFC", cell).lower()).strip("_")


def is_content(line: str) -> bool:
    if line[0].isalpha() and "=" not in line:
        return True
    line = line.lstrip(BLANKS)
    return (
        bool(line)
        and (not line.startswith(("#", '"#', "//", "```")) or bool(_FAILED_CELL.match(line)))
        and not _SEPARATOR_HINT.match(line)
        and not RULE.fullmatch(line)
    )


def content_lines(text: str) -> Iterator[str]:
    return filter(is_content, io.StringIO(text))


def separator_of(text: str, most: int = SAMPLE) -> str | None:
    """The separator that frees a word on the most lines, or None for a plain list.

    >>> separator_of("the;1,234\\nof;999"), separator_of("My words, sorted\\ncrane\\nslate")
    (';', None)
    """
    lines = list(islice(content_lines(text), most))

    def votes(separator: str) -> int:
        split = (line.strip(" \n").split(separator) for line in lines if separator in line)
        return sum(
            len(cells) > 1 and any(is_wordlike(cell.strip(_WRAPPING)) for cell in cells)
            for cells in split
        )

    plain = sum(is_wordlike(line.strip(_WRAPPING)) for line in lines)
    # Spaces also part the words of a title or a reason, so they need a clear lead.
    best = max(_SEPARATORS, key=lambda s: votes(s) / (2 if s == " " else 1))
    return best if votes(best) > plain else None


def rows(
    text: str, separator: str | None, path: Path, *, run_on: bool = True
) -> Iterator[TableRow]:
    """The rows that hold something, each with the line on which it starts."""
    check_lines(text, path)
    lines = ((n, line) for n, line in enumerate(io.StringIO(text), 1) if is_content(line))
    for number, line in lines:
        if separator is None:
            cells = [line.strip(BLANKS + ",;").strip('"')]
        elif separator == " ":
            cells = [cell.strip('"') for cell in line.split()]
        elif '"' not in line:
            cells = line.split(separator)
        elif not run_on:
            cells = next(csv.reader([line], delimiter=separator, skipinitialspace=True))
        else:
            cells = _quoted_cells(line, lines, separator, f"{path}, line {number}")
        cells = [cell.strip(BLANKS) for cell in cells]
        if any(cells):
            yield TableRow(number, cells)


def _quoted_cells(
    line: str, following: Iterator[tuple[int, str]], separator: str, place: str
) -> list[str]:
    def feed() -> Iterator[str]:
        yield line
        for _, more in islice(following, SAMPLE):
            yield more
        raise InputError(f"{place}: a quotation mark is never closed; close it or remove it")

    try:
        return next(csv.reader(feed(), delimiter=separator, skipinitialspace=True))
    except csv.Error as error:
        raise InputError(f"{place}: {error}; save the file again as CSV") from None


def lone_rows(lines: Iterable[str], separator: str | None, path: Path) -> Iterator[TableRow]:
    """A row for each line, which never runs on: for lines from all over a file, or for a corpus."""
    closed = (line if line.count('"') % 2 == 0 else line.replace('"', "'") for line in lines)
    return rows("".join(line.rstrip("\n") + "\n" for line in closed), separator, path, run_on=False)
