"""A workbook's sheet or a web page's tables, as text with tabs between the cells."""

import re
from collections.abc import Iterable, Sequence
from html.parser import HTMLParser
from pathlib import Path
from warnings import catch_warnings

from solver.base.alphabet import Alphabet
from solver.base.errors import InputError, listed
from solver.base.text import MAX_BYTES, Notify, is_workbook, read_text

_MARKUP = re.compile(r"(?is)<(head|script|style|nav|header|footer)\b.{0,50000}?</\1>|<[^<>]*+>")


def text_in(
    path: Path, notify: Notify, alphabet: Alphabet | None, choices: Sequence[str] = ()
) -> tuple[str, Sequence[str]]:
    """Any file's text, and those of the user's choices that are left to pick columns."""
    if is_workbook(path):
        return _sheet(path, notify, choices)
    text = read_text(path, notify, alphabet)
    if text.lstrip().startswith("<") and "</" in text:
        (page := _Tables()).feed(text)
        text = _lines(page.rows) or _MARKUP.sub(lambda tag: " " + "\n" * tag[0].count("\n"), text)
    return text, choices


def _lines(rows: Iterable[Iterable[object]]) -> str:
    cells = (("" if c is None else str(c).removesuffix(" 00:00:00") for c in row) for row in rows)
    return "".join(
        "\t".join(" ".join(c.replace('"', "").split()) for c in row) + "\n" for row in cells
    )


def _sheet(path: Path, notify: Notify, choices: Sequence[str]) -> tuple[str, Sequence[str]]:
    from zipfile import ZipFile

    from openpyxl import load_workbook  # slow to import

    try:
        with path.open("rb") as file, catch_warnings(action="ignore"):
            if sum(member.file_size for member in ZipFile(file).infolist()) > MAX_BYTES:
                raise ValueError
            book = load_workbook(file, read_only=True, data_only=True)
            sheets = {sheet.title.lower(): sheet for sheet in book.worksheets}
            name = next((c for c in choices if c.lower() in sheets), "")
            sheet = sheets.get(name.lower(), book.worksheets[0])
            sheet.reset_dimensions()  # a program may state them wrongly
            text = _lines(sheet.values)
    except Exception:  # each part of a workbook has errors of its own
        limit = f"{MAX_BYTES >> 20} MB unpacked"
        raise InputError(
            f"{path}: not a sound .xlsx workbook of up to {limit}; save it as CSV"
        ) from None
    if not name and len(sheets) > 1:
        notify(f"{path}: read the first of the sheets {listed(book.sheetnames)}")
    return text, [choice for choice in choices if choice != name]


class _Tables(HTMLParser):
    """Each row is kept on the line where it starts, if that is free."""

    def __init__(self) -> None:
        super().__init__()
        self.rows: list[list[str]] = []
        self.is_in_cell = False

    def handle_starttag(self, tag: str, _: object) -> None:
        if tag == "tr" or (tag in ("td", "th") and not self.rows):
            self.rows += ([] for _ in range(max(1, self.getpos()[0] - len(self.rows))))
        if tag in ("td", "th"):
            self.rows[-1].append("")
        self.is_in_cell = tag in ("td", "th") or (self.is_in_cell and tag != "tr")
        self.handle_data(" " * (tag in ("br", "p", "div")))

    def handle_endtag(self, tag: str) -> None:
        self.is_in_cell &= tag not in ("td", "th", "tr", "table")

    def handle_data(self, data: str) -> None:
        if self.is_in_cell:
            self.rows[-1][-1] += data
