"""A text file of words, as a table: a list, CSV, Markdown, dated lines or Hunspell's stems."""

import io
import re
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from pathlib import Path

from solver.base.errors import listed
from solver.base.text import Notify, check_lines
from solver.userfiles import table
from solver.userfiles.columns import Playable, Table
from solver.userfiles.dates import date_in, with_plain_dates, without_month_headings
from solver.userfiles.layout import WORD_HEADINGS, laid_out, spread
from solver.userfiles.table import TableRow, heading

_NUMBERED = re.compile(r"(?<![\w&])#(?=[0-9])")
_NUMBERED_WORD = re.compile(r"(?m)^#[0-9]+[ \t:.-]+(\w+) *$")
# What stands before a line's words, as in `A: ABACK, ABASE` or `Week 1: crane, slate`.
_LABEL = re.compile(r"(?m)^[^\n,;|\t:=]{1,40}[:=] *(?=[^\W\d_]+ *(?:,|$))")
_AFTER_NUMBER = re.compile(r"[0-9][^\w,;|\t\n]* ([^\W\d_]+) *(?:[,;]|$)")
_INDEX_LETTER = re.compile(r"(?m)^ *[A-Z]:? *$")
# A `#` that a separator follows is a heading, as in `Wordle #,Date`, and one that a quotation
# mark follows is inside a cell.
_COMMENT = re.compile(rf'(?m)(?<=[ \t])(?<!Wordle )(?!{table.FAILURE})#(?! *[,;|\t])[^\n"]*+("?)')
_MARKDOWN_EDGES = re.compile(r"(?m)^ *\||\| *$")
_STEM_COUNT = re.compile(r"\A *[0-9]+")
_FLAGGED_STEM = re.compile(r"(?m)^[^\s/0-9]+/\S")
_FLAGS = re.compile(r"(?m)(?:/|\t| +[a-z]{2}:).*")
_WIDEST_LINE = 20
_EMPHASIS, _PUNCTUATION = "*`'‘’“”", ".,:;!()[]"


def text_table(
    text: str, playable: Playable, path: Path, notify: Notify
) -> tuple[Table, Iterator[TableRow]]:
    """The file's layout, and every row under its header."""
    check_lines(text, path)
    text, separator = _separated(_without_markup(text, playable, path, notify), playable)
    lines = _spread(text)
    is_whole = sum(map(len, lines)) == len(text)
    found = (
        table.rows(text, separator, path) if is_whole else table.lone_rows(lines, separator, path)
    )
    sample = [*_tidied(found, separator)]
    width = _right_aligned_width(sample, playable) if separator == " " else 0
    layout = laid_out([*_aligned(sample, width)], playable, path, notify, spaced=separator == " ")
    every = _aligned(_tidied(table.rows(text, separator, path), separator), width)
    return layout, (row for row in every if row.line > layout.top)


def _spread(text: str) -> list[str]:
    return spread(io.StringIO(text), len(text))


def _without_markup(text: str, playable: Playable, path: Path, notify: Notify) -> str:
    """The text without Markdown, comments or Hunspell flags. Lines keep their numbers."""
    lines = [line for line in _spread(text) if line.strip()]

    is_counted = bool(lines) and lines[0].strip().isdecimal()
    is_dic = path.suffix.lower() == ".dic"
    if (is_dic or is_counted) and _FLAGGED_STEM.search(text):
        notify(
            f"{path}: took only the stems of this Hunspell dictionary. For their other forms, "
            f"give it to `build --dictionary` with {path.stem}.aff beside it"
        )
        return _FLAGS.sub("", _STEM_COUNT.sub("", text))
    if is_dic:
        text = _STEM_COUNT.sub("", text)
    if "#" in text:
        text = _without_comments(text, lines, playable)
    if "|" in text and any(table.RULE.fullmatch(line) for line in lines):
        text = _markdown_cells(text, path, notify)
        lines = _spread(text)
    some = [*table.content_lines("".join(lines))][:: len(lines) // 500 + 1]
    return without_month_headings(with_plain_dates(text, some), path, notify)


def _without_comments(text: str, lines: Sequence[str], playable: Playable) -> str:
    """Strip `#` comments, but not puzzle numbers, as in `#1380 CRATE`, or a column headed `#`."""
    if 2 * sum(bool(_NUMBERED.search(line)) for line in lines) >= len(lines):
        text = _NUMBERED.sub("", text)
    text = _NUMBERED_WORD.sub(lambda line: line[0][1:] if playable(line[1]) else line[0], text)
    text = re.sub(r"(?m)^#(?=[,;\t])", "No.", text)
    return _COMMENT.sub(lambda found: found[0] if found[1] else "", text)


def _separated(text: str, playable: Playable) -> tuple[str, str | None]:
    """The text and its separator, with labels such as `Week 1:` split from their words or cut."""
    lines = [*table.content_lines("".join(_spread(text)))]
    separator = table.separator_of("".join(lines), len(lines))
    if separator is None:
        sizes = [len(words) for words in map(str.split, lines) if all(map(playable, words))]
        is_packed = sum(sizes) > 2 * sizes.count(1)
        return (_INDEX_LETTER.sub("", text), " ") if is_packed else (text, None)
    if separator not in ",;:=" or not any("," in line for line in lines):
        return text, separator
    labelled = sum(_is_labelled(line, playable) for line in lines)
    if 2 * labelled > len(lines) and not any(map(date_in, lines)):
        return _LABEL.sub("", text), ","
    numbered = sum(any(map(playable, _AFTER_NUMBER.findall(line))) for line in lines)
    if 2 * numbered > len(lines):
        return re.sub("[,;]", " ", text), " "
    return _INDEX_LETTER.sub("", text), separator


def _is_labelled(line: str, playable: Playable) -> bool:
    """Whether a line is a label and then words. In `crane: hoist, raise` the label is the word."""
    if not (label := _LABEL.match(line)):
        return False
    name, rest = label[0].strip(" :="), line[label.end() :]
    if table.has_digit(rest) or (playable(name) and heading(name) not in WORD_HEADINGS):
        return False
    words = table.LETTERS.findall(rest)
    return 4 * sum(map(playable, words)) >= 3 * len(words)


def _markdown_cells(text: str, path: Path, notify: Notify) -> str:
    """The tables without their edges, and without the prose around them."""
    lines = [line if table.is_content(f"{line} ") else "" for line in text.split("\n")]
    if prose := [number for number, line in enumerate(lines, 1) if line and "|" not in line]:
        notify(f"{path}: left out what is outside the table, on line {listed(prose)}")
    return _MARKDOWN_EDGES.sub("", "\n".join(line if "|" in line else "" for line in lines))


def _tidied(rows: Iterator[TableRow], separator: str | None) -> Iterator[TableRow]:
    """The rows without quotes or emphasis and, if split at spaces, punctuation or bullets."""
    around = _EMPHASIS + _PUNCTUATION if separator == " " else _EMPHASIS
    for row in rows:
        if not row.is_remark and not all(map(str.isalnum, row.cells)):
            cells = [_unwrapped(cell, around) for cell in row.cells]
            if separator == " ":
                cells = [cell for cell in cells if any(map(str.isalnum, cell))]
            row = TableRow(row.line, cells)
        if row.filled:
            yield row


def _unwrapped(cell: str, around: str) -> str:
    """Strip `around` from a cell. An unpaired apostrophe or asterisk stays, as in 'tis."""
    bare = cell.strip(around)
    if cell[:1] in _EMPHASIS and not cell.rstrip(_PUNCTUATION).endswith(tuple(_EMPHASIS)):
        return cell
    if cell[-1:] in "'’" and cell[:1] not in around:
        return cell
    return bare or cell


def _right_aligned_width(rows: Sequence[TableRow], playable: Playable) -> int:
    """The widest row's width, if rows vary in width and end with their word; otherwise 0."""
    last = sum(playable(row.cells[-1]) for row in rows)
    by_column = Counter(n for row in rows for n, cell in enumerate(row.cells) if playable(cell))
    width = max((len(row.cells) for row in rows), default=0)
    lines_up = 2 * last > len(rows) and max(by_column.values()) < last
    return width if lines_up and width <= _WIDEST_LINE and by_column.total() < 2 * last else 0


def _aligned(rows: Iterable[TableRow], width: int) -> Iterator[TableRow]:
    for row in rows:
        gap = width - len(row.cells)
        yield TableRow(row.line, [*row.cells[:-1], *[""] * gap, row.cells[-1]]) if gap > 0 else row
