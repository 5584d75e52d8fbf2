"""A list of daily answers that someone else keeps, read so that it spoils no game.

Such a list may run ahead of today, and a row that we cannot read may be today's. So messages give
lines, dates and counts, and a word only if its day is past.
"""

import os
import re
from collections.abc import Sequence
from datetime import date
from functools import partial
from pathlib import Path
from urllib.parse import urlsplit

from pipeline.common.console import BuildError, note
from pipeline.common.files import rewrite
from pipeline.common.scratch import scratch_folder
from pipeline.config.params import Fetch
from pipeline.fetch.download import UnavailableError, download, redacted
from pipeline.history.publisher import LENGTH, new_session
from solver.base.alphabet import Alphabet
from solver.base.errors import InputError, plural
from solver.base.puzzles import FIRST_DAY
from solver.base.text import MAX_BYTES
from solver.format.days import MAX_DAYS, Days, by_day
from solver.userfiles.choice import split_choice
from solver.userfiles.columns import Column, Table
from solver.userfiles.wordcolumns import DateReader, Dating, date_readers, named_columns
from solver.userfiles.wordfile import Entry, WordFile

_QUOTED = re.compile(r"""(?<!\w)(?:'(?:[^'\\]|\\.)*'|"(?:[^"\\]|\\.)*")""")
_TIME = re.compile(r"(?<![0-9:])(?!0?0:00)[0-9]{1,2}:[0-9]{2}")  # other than midnight
_DATE_FIX = "give each word its full date, as in 2025-01-07, or its own number, as in Wordle 1298"


class UnreachableError(BuildError):
    def __init__(self, label: str, cause: UnavailableError) -> None:
        super().__init__(f"{label}: {cause}; check the address and the network")
        self.status = cause.status


def is_url(source: str) -> bool:
    """Whether a source is an address. One that we could not ask is refused."""
    # An address that lacks its scheme must not be shown as the name of a missing file.
    has_query = re.search(r"\?[\w-]+=", source) and not os.path.lexists(source)
    if not (has_query or re.match(r"\s*[a-zA-Z]{2,}://", source)):
        return False
    try:
        parts = urlsplit(source)
        if parts.scheme in ("http", "https") and parts.hostname:
            return True
    except ValueError:
        pass
    raise InputError(f"--from {redacted(source)}: give an http or https address, or a file's path")


def past_days(source: str, today: date, params: Fetch) -> Days:
    """The days before today in a file or at an address. Either may end in `::COLUMN`."""
    if not is_url(source):
        path, choices = split_choice(Path(source))
        return _before(today, _entries(path, str(path), choices), str(path))
    url, *chosen = re.split(r"::(?=[^/\]]*$)", source, maxsplit=1)
    label, choices = redacted(url), re.findall(r"[^,\s](?:[^,]*[^,\s])?", "".join(chosen))
    try:
        with new_session() as session:
            content = download(url, label, params, session, MAX_BYTES).content
    except UnavailableError as error:
        raise UnreachableError(label, error) from None
    with scratch_folder() as scratch:
        path = Path(scratch, "URL")  # so that the reader's advice says URL::2
        rewrite(path, content)
        dating = partial(
            _unless_an_error_page, is_page=content.lstrip().startswith((b"<", b"{", b"["))
        )
        return _before(today, _entries(path, label, choices, dating), label)


def _unless_an_error_page(
    table: Table, columns: Sequence[Column], is_page: bool
) -> list[DateReader]:
    """A server may answer 200 with a date beside a word such as ERROR, which is a real answer too.

    So unless a heading says that its words are answers, a reply must look like a list of days.
    `is_page` is true for HTML and JSON, in which errors come.
    """
    readers = date_readers(table, columns)
    if columns and not set(columns) <= set(named_columns(table)):
        has_times = any(_TIME.search(cell) for row in table.rows for cell in row.cells)
        days = {read(row) for read in readers for row in table.rows} - {None}
        is_lone = bool(days) and 1 in (
            len(days),
            len({cell.lower() for c in columns for cell in c.cells}),
        )
        if has_times or (is_lone and (is_page or bool(table.header))):
            raise InputError(
                "the reply may be an error page, so nothing was taken from it; if it is a list, "
                "give its words the heading 'word', or save it and give --from that file"
            )
    return readers


def _entries(
    path: Path, label: str, choices: Sequence[str], dating: Dating = date_readers
) -> list[Entry]:
    safe_to_show = {"word", *choices}

    def hidden(message: str) -> str:
        """The reader's message, without the cells that it quotes."""
        rest = message.removeprefix(str(path))
        return label * (rest != message) + _QUOTED.sub(
            lambda quoted: quoted[0] if quoted[0][1:-1] in safe_to_show else "'…'", rest
        )

    reader = WordFile(
        path,
        Alphabet(),
        LENGTH,
        lambda text: note(hidden(text)),
        "none",
        MAX_DAYS,
        choices,
        True,
        dating,
    )
    try:
        return reader.entries()
    except InputError as error:
        raise InputError(hidden(str(error))) from None


def _before(today: date, entries: Sequence[Entry], label: str) -> Days:
    dates = [entry.date for entry in entries]
    if not any(dates):
        raise InputError(f"{label}: no word has a date that can be read for sure; {_DATE_FIX}")
    past = [entry for entry in entries if entry.date and FIRST_DAY <= entry.date < today]
    days = by_day(past, label, Alphabet()).days
    if None in dates:
        first = dates.index(None)
        place = f"after the row of {dates[first - 1]}" if first else "at the top"
        note(
            f"{label}: left out {plural(dates.count(None), 'row')} with no date that can be read, "
            f"starting {place}; {_DATE_FIX}"
        )
    if early := sum(day < FIRST_DAY for day in dates if day):
        note(
            f"{label}: left out {plural(early, 'row')} dated before the first game, on {FIRST_DAY}"
        )
    if ahead := sum(day >= today for day in dates if day):
        note(f"{label}: left out {plural(ahead, 'row')} dated today or later")
    return days
