"""Turning a text file, a workbook or a web page into text, with tabs between a table's cells."""

import html
import re
from collections.abc import Iterable, Sequence
from functools import partial
from io import BytesIO
from itertools import pairwise
from pathlib import Path
from typing import Any
from zipfile import ZipFile

from solver.base.alphabet import Alphabet, Lengths
from solver.base.errors import InputError, listed
from solver.base.text import MAX_BYTES, Notify, is_workbook, read_text
from solver.userfiles.choice import example
from solver.userfiles.columns import Playable
from solver.userfiles.table import LETTERS

_PAGE = re.compile(r"(?is)\s*(?=<).*?<(/|t[rd]\b|li\b)")
_UNREAD = "head|script|style|nav|header|footer|sup"
_NOISE = re.compile(rf"(?is)<!--.*?(-->|\Z)|<({_UNREAD})\b.{{0,50000}}?</\2>|\[\d+\]")
_TAG, _BREAK = re.compile(r"<[^<>]*+>"), re.compile(r"(?i)(?=<(?:li|p|div|br|t[dh])\b)")
_LINK, _LIST, _TABLE = (
    re.compile(rf"(?is)<{tag}\b.*?(?:</{tag}>|\Z)") for tag in ("a", "[uo]l", "table")
)
# calamine reads an error, or a formula with no saved value, as an empty cell. So we first rewrite
# such cells as text. A formula becomes a marker with the cell's name, which `_sheet` reports.
_UNSAVED = rb'(<c r="(\w+)")(?![^>]*t="str")[^>]*><f\b[^>]*(?:/>|>[^<]*</f>)(?:<v ?/>|<v></v>)?</c>'
_MARKED = '\\1 t="str"><v>\ue000unsaved \\2</v></c>'.encode()
_MAX_CELLS = 5_000_000


def texts_in(
    path: Path, notify: Notify, alphabet: Alphabet | None, choices: Sequence[str], length: Lengths
) -> tuple[list[str], list[str]]:
    """The file's text, or one text for each sheet, and the `choices` that are left for columns."""
    if is_workbook(path):
        return _sheets(path, notify, choices)
    if not _PAGE.match(text := read_text(path, notify, alphabet)):
        return [text], [*choices]
    playable = partial((alphabet or Alphabet()).plays, length=length)
    left = [choice for choice in choices if choice not in ("tables", "list")]
    return [_page(_without(_NOISE, text), path, choices, playable)], left


def _line(cells: Iterable[object]) -> str:
    texts = (str(c).removesuffix(".0" if isinstance(c, float) else " 00:00:00") for c in cells)
    return "\t".join(" ".join(text.replace('"', "").split()) for text in texts)


def _sheets(path: Path, notify: Notify, choices: Sequence[str]) -> tuple[list[str], list[str]]:
    from python_calamine import CalamineWorkbook, SheetTypeEnum, SheetVisibleEnum

    try:
        with ZipFile(path) as old, ZipFile(copy := BytesIO(), "w") as new:
            if sum(member.file_size for member in old.infolist()) > MAX_BYTES:
                raise ValueError
            for name in old.namelist():
                part = old.read(name).replace(b' t="e"', b' t="str"')
                new.writestr(name, re.sub(_UNSAVED, _MARKED, part))
        book = CalamineWorkbook.from_filelike(BytesIO(copy.getvalue()))
        about = [s for s in book.sheets_metadata if s.typ == SheetTypeEnum.WorkSheet]
        every = {s.name: book.get_sheet_by_name(s.name) for s in about}
    except Exception:  # each part of a workbook has errors of its own
        limit = f"of up to {MAX_BYTES >> 20} MB unpacked"
        raise InputError(f"{path}: not a sound .xlsx workbook {limit}; save it as CSV") from None
    filled, wanted = [name for name in every if every[name].end], {*map(str.lower, choices)}
    names = [name for name in every if name.lower() in wanted]
    if not names and filled[1:] and "all" in wanted:
        names, choices = filled, [choice for choice in choices if choice.lower() != "all"]
    elif not names:
        shown = [s.name for s in about if s.visible == SheetVisibleEnum.Visible]
        names = [name for name in filled if name in shown][:1]
        if filled != names:
            read = f"read only the sheet {names[0]}" if names else "read no hidden sheet"
            notify(f"{path}: {read}, of {listed(filled)}; for all, write {example(path, 'all')}")
    texts = [_sheet(every[name], f"{path}, sheet {name}") for name in names] or [""]
    return texts, [c for c in choices if c.lower() not in map(str.lower, names)]


def _sheet(sheet: Any, place: str) -> str:
    if sheet.end and (sheet.end[0] + 1) * (sheet.end[1] + 1) > _MAX_CELLS:
        raise InputError(f"{place}: over the limit of {_MAX_CELLS:,} cells; delete any far-off one")
    text = "".join(f"{_line(row)}\n" for row in sheet.to_python(skip_empty_area=False))
    if cell := re.search(r"\ue000unsaved (\w+)", text):
        fix = "save the workbook from a spreadsheet, or type the value"
        raise InputError(f"{place}, cell {cell[1]}: its formula has no saved value; {fix}")
    return text


def _without(pattern: re.Pattern[str], page: str) -> str:
    return pattern.sub(lambda found: "\n" * found[0].count("\n"), page)


def _page(page: str, path: Path, choices: Sequence[str], playable: Playable) -> str:
    """The text of a page's tables or, if it has none, its other text.

    If the tables may be only a menu beside the real list, the user is asked to choose.
    """

    def weight(part: str) -> int:
        """Score the playable words: 1 for each in a link, as in a menu, and 3 for any other."""
        text = _TAG.sub(" ", " ".join([part, *[_LINK.sub("", part)] * 2]))
        return sum(map(playable, LETTERS.findall(html.unescape(text))))

    page = re.sub(r"(?i)(</tr>|<table\b[^<>]*>)(?=\s*<t[dh]\b)", r"\1<tr>", page)  # as browsers do
    page = f"<table>{page}" if re.search(r"(?i)<tr\b", page) and not _TABLE.search(page) else page
    tables = _without(_LIST, "".join(_TABLE.findall(page)))
    rest = _TABLE.sub(lambda t: "".join(_LIST.findall(t[0])) or "\n" * t[0].count("\n"), page)
    if "list" in choices or not tables:
        apart = re.sub(r"(?i)(\S *)(?=<(?:li|p|br)\b)", r"\1\n", rest)
        return html.unescape(_TAG.sub(" ", apart)).replace("\xa0", " ")
    if not (choices or re.search(r"(?i)<th\b", tables)) and weight(rest) >= max(4, weight(tables)):
        fix = f"choose {example(path, 'tables')} or {example(path, 'list')}"
        raise InputError(f"{path}: its tables may be only a menu, beside other words; {fix}")
    return _tables(page, path)


def _tables(page: str, path: Path) -> str:
    """A page's tables as text. Where it can, a row keeps its line number, for use in messages."""
    from html_table_takeout import TRef, parse_html  # slow to import

    numbered = (
        re.sub(r"(?i)<tr\b", f"<tr><td>{n}</td><span ", _BREAK.sub(" ", line))
        for n, line in enumerate(page.split("\n"))
    )
    try:
        tables = parse_html("\n".join(numbered) + "</table>", extract_links=None)
    except (AssertionError, AttributeError, IndexError):  # the library has no error of its own
        raise InputError(f"{path}: its HTML is damaged, as by a stray <![; correct it") from None
    rows, lines = [], list[str]()
    for row in (row for table in tables for row in table.rows):  # nested ones join `tables`
        inner = [part.table for cell in row for part in cell if isinstance(part, TRef)]
        tables += inner
        cells = ("" if b is a else b.inner_text() for a, b in pairwise(row))  # blank under colspan
        if not inner:
            rows.append((int(row.cells[0].inner_text()), _line(cells)))
    for number, line in sorted(rows, key=lambda row: row[0]):
        lines += [*[""] * (number - len(lines)), line]
    return "\n".join(lines) + "\n"
