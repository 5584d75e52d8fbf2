"""The one reader of users' word files: a plain list, CSV, TSV or a JSON array."""

import io
import json
import re
from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, field
from itertools import chain, islice
from pathlib import Path

from solver.reader import table
from solver.reader.alphabet import Alphabet
from solver.reader.errors import InputError, quote
from solver.reader.table import TableRow
from solver.reader.textfile import Notify, read_text

EXAMPLES = 5

Entry = tuple[str, str]  # where it stands, and its text
Playable = Callable[[str], bool]


@dataclass
class Skipped:
    """The rows left out of a file: how many for each reason, and where the first ones are."""

    counts: Counter[str] = field(default_factory=Counter)
    examples: dict[str, list[str]] = field(default_factory=dict)

    def add(self, reason: str, place: str, text: str, rows: int = 1) -> None:
        self.counts[reason] += rows
        if len(shown := self.examples.setdefault(reason, [])) < EXAMPLES:
            shown.append(f"{place} {quote(text)}")

    def report(self, name: str | Path, notify: Notify) -> None:
        for reason, count in self.counts.items():
            notify(
                f"{name}: skipped {count:,} row{'s' * (count != 1)} whose word {reason}: "
                + ", ".join(self.examples[reason])
                + ", …" * (count > len(self.examples[reason]))
            )


def read_words(
    path: Path,
    alphabet: Alphabet,
    length: int | None,
    notify: Notify,
    *,
    strict: bool = False,
    limit: int | None = None,
) -> list[str]:
    """The file's distinct words, folded, in the file's order.

    A word that cannot be played is reported and skipped, or is an error if `strict`. With no
    `length`, words of any length can.
    """

    def playable(text: str) -> bool:
        return alphabet.fault(alphabet.fold(text), length) is None

    text = read_text(path, notify)
    first = next(filter(table.is_content, io.StringIO(text)), "")
    if first.lstrip().startswith(("[", "{")):
        entries = _json_entries(text, path)
    else:
        entries = _table_entries(text, path, playable, notify)
    words: dict[str, None] = {}
    skipped = Skipped()
    for place, entry in entries:
        word = alphabet.fold(entry)
        if (fault := alphabet.fault(word, length) if word else "is missing") is None:
            words[word] = None
        elif strict:
            named = f"the word {quote(entry)}".removesuffix(" ''")
            raise InputError(f"{path}, {place}: {named} {fault}; correct it or remove the row")
        else:
            skipped.add(fault, place, entry)
        if limit is not None and len(words) > limit:
            raise InputError(f"{path}: over the limit of {limit:,} words; trim the list")
    skipped.report(path, notify)
    if not words:
        raise InputError(
            f"{path}: it holds no word of {length or 'any'} letters out of {alphabet.letters}; "
            "check the file, the length and the language"
        )
    return list(words)


def _json_entries(text: str, path: Path) -> Iterator[Entry]:
    try:
        items = json.loads(re.sub(r"(?m)^[ \t]*(#|//|```).*", "", text))
    except json.JSONDecodeError as error:
        raise InputError(f"{path}, line {error.lineno}: not valid JSON ({error.msg})") from None
    except (RecursionError, ValueError):
        items = None
    if isinstance(items, dict) and len(items) == 1:
        (items,) = items.values()
    if not isinstance(items, list):
        raise InputError(f'{path}: JSON must be one array of words, as in ["crane", "slate"]')
    for number, item in enumerate(items, 1):
        if isinstance(item, dict):
            named = {table.heading(key): value for key, value in item.items()}
            item = next((named[key] for key in table.WORD_HEADINGS if key in named), item)
        if not isinstance(item, str):
            raise InputError(
                f"{path}, item {number}: {quote(json.dumps(item))} is not a word in double quotes"
            )
        yield f"item {number}", item.strip(table.BLANKS)


def _table_entries(text: str, path: Path, playable: Playable, notify: Notify) -> Iterator[Entry]:
    text = re.sub(r"(?<=[ \t])#[^\n\"]*$", "", text, flags=re.MULTILINE) if "#" in text else text
    separator = table.separator_of(text)
    rows = table.rows(text, separator, path)
    sample = list(islice(rows, table.SAMPLE))
    header, start = _header(sample, path, playable, notify)
    titles = sample[:start] if header is None else sample[: start - 1]
    for row in titles:
        notify(f"{path}, line {row.line}: took {quote(' '.join(row.cells).strip())} for a title")
    body = sample[start:]
    column = table.column_named(header, table.WORD_HEADINGS) if header else None
    if column is None:
        column = _word_column(body, path, playable, has_header=header is not None)
    for row in chain(body, rows):
        for cell in filter(None, row.cells) if column is None else [row.cell(column)]:
            yield f"line {row.line}", cell


def _header(
    sample: Sequence[TableRow], path: Path, playable: Playable, notify: Notify
) -> tuple[TableRow | None, int]:
    """The header if there is one, and the index of the first row of words."""
    width = sum(map(bool, sample[-1].cells)) if sample else 1
    for index, row in enumerate(sample[: table.MAX_TITLE_ROWS + 1]):
        filled = list(filter(None, row.cells))
        if table.is_header(row, table.WORD_HEADINGS):
            # A lone heading over a wider table is that table's title.
            if not all(map(playable, filled)) and (len(filled) > 1 or width == 1):
                return row, index + 1
        elif any(map(playable, filled)) and len(filled) >= width:
            break
    start = 0
    while start < min(table.MAX_TITLE_ROWS, len(sample) - 1) and table.is_title(sample[start]):
        start += 1
    rest = sample[start:]
    if rest and _heads_a_list(rest, path, playable, notify):
        return rest[0], start + 1
    if rest and table.names_numbers(rest):
        notify(
            f"{path}, line {rest[0].line}: it has no number or date, so it was taken for a header"
        )
        return rest[0], start + 1
    return None, start


def _heads_a_list(
    sample: Sequence[TableRow], path: Path, playable: Playable, notify: Notify
) -> bool:
    """Whether the first row is a lone heading. One such as WORDS could also be an entry."""
    row, *below = sample
    cell, *more = filter(None, row.cells)
    if more or not table.is_header(row, table.WORD_HEADINGS):
        return False
    if not playable(cell):
        return True
    others = [text for lower in below for text in lower.cells if text]
    stands_out = any(
        others and all(map(style, others)) and not style(cell)
        for style in (str.islower, str.isupper)
    )
    in_table = path.name.lower().removesuffix(".gz").endswith((".csv", ".tsv"))
    if stands_out or (in_table and cell.lower() != "guess"):
        notify(
            f"{path}, line {row.line}: took {quote(cell)} for a header; "
            "if it is a word, put the header 'word' above it"
        )
        return True
    notify(f"{path}, line {row.line}: took {quote(cell)} for a word; if it is a header, remove it")
    return False


def _word_column(
    body: Sequence[TableRow], path: Path, playable: Playable, *, has_header: bool
) -> int | None:
    """The column of words in a table that does not name it, or None if every cell is a word."""
    cells = [(column, cell) for row in body for column, cell in enumerate(row.cells) if cell]
    words = sum(playable(cell) for _, cell in cells)
    if not has_header and (words == len(cells) or words > 2 * len(body)):
        return None
    votes = Counter(column for column, cell in cells if playable(cell))
    votes = votes or Counter(column for column, cell in cells if table.is_wordlike(cell))
    ranked = votes.most_common(2)
    if len(ranked) == 2 and ranked[1][1] * 2 > ranked[0][1]:
        first, second = sorted(column + 1 for column, _ in ranked)
        raise InputError(
            f"{path}, line {body[0].line}: columns {first} and {second} both hold words; "
            "add a header that calls one of them 'word'"
        )
    return ranked[0][0] if ranked else 0
