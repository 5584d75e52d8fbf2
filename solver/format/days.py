"""The one reader of dated answers: the published history, and any dated list of a user's."""

import re
from collections.abc import Iterable, Mapping, Sequence
from contextlib import suppress
from datetime import date
from pathlib import Path
from typing import NamedTuple

from solver.base.alphabet import Alphabet
from solver.base.errors import InputError, listed
from solver.base.text import Notify, is_workbook, read_text
from solver.format.schema import MAX_WORDS
from solver.userfiles.dates import date_in, order_of
from solver.userfiles.table import Refuse

HISTORY = "daily.csv"
MAX_DAYS = MAX_WORDS

# Signs that a file has dates: one in figures, a spreadsheet's serial number, or a `date` heading.
_DATE_LIKE = re.compile(r"(?im)[0-9][-/.][0-9]{1,2}[-/.][0-9]|^4[4-9][0-9]{3}[,;\t]|\A.*\bdate\b")
_DATE = re.compile(r"[0-9]{1,4}[-/.][0-9]{1,2}[-/.][0-9]{1,4}")

Days = dict[date, str]


class NotPlainError(Exception):
    """A file has more in it than dates and words. The message names the line."""


class Played(NamedTuple):
    days: Days
    undated: list[str]
    doubt: str | None = None  # a message, if the undated words seem to have unreadable dates


def days_text(days: Mapping[date, str]) -> str:
    return "".join(f"{day},{word}\n" for day, word in [("date", "word"), *sorted(days.items())])


def plain_days(path: Path, alphabet: Alphabet, length: int) -> Days | None:
    """Read a file that holds only dates and words, so that rewriting it would lose nothing.

    Gives None for an empty file. Any other file raises `NotPlainError`.
    """
    rows: dict[int, tuple[str, str]] = {}
    text = read_text(path, lambda _: None, alphabet)
    row = rf"(\d{{4}}-\d\d-\d\d),([{re.escape(alphabet.letters)}]{{{length}}})\n"
    # A file just as Wordsieve writes it needs no guessing, which lets the solver start sooner.
    if re.fullmatch(rf"date,word\n(?:{row}){{0,{MAX_DAYS}}}", text):
        with suppress(ValueError):
            days = {date.fromisoformat(when): word for when, word in re.findall(row, text)}
            if len(days) == text.count("\n") - 1:
                return days
    for number, line in enumerate(text.split("\n", MAX_DAYS + 1), 1):
        cells = [cell for part in re.split("[,;\t]", line) if (cell := part.strip('" \xa0'))]
        if not cells or (not rows and [*map(str.lower, cells)] == ["date", "word"]):
            continue
        if not (len(cells) == 2 and _DATE.fullmatch(cells[0]) and alphabet.plays(cells[1], length)):
            raise NotPlainError(f"line {number} is not just a date and a word of {length} letters")
        rows[number] = cells[0], alphabet.fold(cells[1])
    days, order = Days(), order_of(when for when, _ in rows.values())
    for number, (when, word) in rows.items():
        if not (day := date_in(when, order)):
            raise NotPlainError(f"the date on line {number} needs the form YYYY-MM-DD")
        if days.setdefault(day, word) != word:
            raise NotPlainError(f"line {number} gives {day} a second word")
    return days if text.strip() else None


def by_day(
    entries: Iterable[tuple[str, date | None, int]],
    label: str,
    alphabet: Alphabet,
    notify: Notify | None = None,
) -> Played:
    """Map dates to words. A day's second word is an error or, given `notify`, left undated."""
    played = Played({}, [])
    for word, day, _ in entries:
        if day is None:
            played.undated.append(word)
        elif (other := played.days.setdefault(day, word)) != word:
            both = f"{label}: {day} has both {alphabet.upper(other)} and {alphabet.upper(word)}"
            if not notify:
                raise InputError(f"{both}; keep one answer for each day")
            notify(f"{both}; each later word of a day counts as played on an unknown one")
            played.undated.append(word)
    return played


def read_played(
    path: Path,
    alphabet: Alphabet,
    length: int,
    notify: Notify,
    refuse: Refuse = "none",
    choices: Sequence[str] = (),
) -> Played:
    """Read any word file, and separate the words that have a date from those that have none."""
    with suppress(NotPlainError):
        days = None if choices or is_workbook(path) else plain_days(path, alphabet, length)
        if days is not None:
            return Played(days, [])
    from solver.userfiles.wordfile import WordFile  # slow to import, and seldom needed

    reader = WordFile(path, alphabet, length, notify, refuse, MAX_DAYS, choices)
    entries = reader.entries()
    doubled: list[str] = []
    played = by_day(entries, str(path), alphabet, doubled.append if refuse == "none" else None)
    if doubled:
        notify(doubled[0])
    elif played.undated and any(map(_DATE_LIKE.search, reader.texts)):
        return played._replace(doubt=_unread(path, played.undated, alphabet))
    return played


def read_days(
    path: Path, alphabet: Alphabet, length: int, notify: Notify, choices: Sequence[str] = ()
) -> Days:
    """Read a file in which every row must have a date and a word."""
    days, undated, _ = read_played(path, alphabet, length, notify, "all", choices)
    if undated:
        raise InputError(_unread(path, undated, alphabet))
    return days


def _unread(path: Path, undated: Sequence[str], alphabet: Alphabet) -> str:
    return (
        f"{path}: no date can be read for {listed([*map(alphabet.upper, undated)], 3)}; give each "
        "word its date as in 2025-01-07, since 1/7/2025 may be either of two days"
    )


def conflicts(kept: Mapping[date, str], other: Mapping[date, str], alphabet: Alphabet) -> list[str]:
    """Describe each day for which the two histories give different words.

    >>> conflicts({date(2025, 1, 7): "atlas"}, {date(2025, 1, 7): "atoll"}, Alphabet())
    ['2025-01-07 is ATLAS, not ATOLL']
    """
    return [
        f"{day} is {alphabet.upper(kept[day])}, not {alphabet.upper(word)}"
        for day, word in sorted(other.items())
        if kept.get(day, word) != word
    ]
