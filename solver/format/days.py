"""Daily answers by their dates: the published history, and any dated list of a user's."""

import re
from collections.abc import Mapping, Sequence
from contextlib import suppress
from datetime import date
from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple

from solver.base.alphabet import Alphabet
from solver.base.errors import InputError, listed
from solver.base.text import Notify, read_text
from solver.format.schema import MAX_WORDS

if TYPE_CHECKING:
    from solver.userfiles.wordfile import Refuse

HISTORY = "daily.csv"
MAX_DAYS = MAX_WORDS

# A date in figures, a spreadsheet's number for one, or a column that is headed so.
_DATE_LIKE = re.compile(r"(?im)[0-9][-/.][0-9]{1,2}[-/.][0-9]|^4[4-9][0-9]{3}[,;\t]|\A.*\bdate\b")

Days = dict[date, str]


class Played(NamedTuple):
    days: Days
    undated: list[str]
    doubt: str | None = None  # if the undated words seem to have dates, why those went unread


def days_text(days: Mapping[date, str]) -> str:
    return "".join(f"{day},{word}\n" for day, word in [("date", "word"), *sorted(days.items())])


def read_played(
    path: Path,
    alphabet: Alphabet,
    length: int,
    notify: Notify,
    refuse: "Refuse" = "none",
    choices: Sequence[str] = (),
) -> Played:
    """Any word file, with the words that have a date apart from those that have none."""
    if not choices and (days := _as_we_write(path, alphabet, length)) is not None:
        return Played(days, [])
    from solver.userfiles.wordfile import WordFile  # most games need only our own file

    played, doubled = Played({}, []), []
    for word, day in WordFile(path, alphabet, length, notify, refuse, MAX_DAYS, choices).entries():
        if day is None:
            played.undated.append(word)
        elif (other := played.days.setdefault(day, word)) != word:
            both = f"{path}: {day} has both {alphabet.upper(other)} and {alphabet.upper(word)}"
            if refuse != "none":
                raise InputError(f"{both}; keep one answer for each day")
            doubled.append(both)
            played.undated.append(word)
    if doubled:
        notify(f"{doubled[0]}; each later word of a day counts as played on an unknown one")
    if played.undated and not doubled and _DATE_LIKE.search(read_text(path, lambda _: None)):
        return played._replace(doubt=_unread(path, played.undated, alphabet))
    return played


def read_days(
    path: Path, alphabet: Alphabet, length: int, notify: Notify, choices: Sequence[str] = ()
) -> Days:
    """A file in which every row must be a date and a word."""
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
    """
    >>> conflicts({date(2025, 1, 7): "atlas"}, {date(2025, 1, 7): "atoll"}, Alphabet())
    ['2025-01-07 is ATLAS, not ATOLL']
    """
    return [
        f"{day} is {alphabet.upper(kept[day])}, not {alphabet.upper(word)}"
        for day, word in sorted(other.items())
        if kept.get(day, word) != word
    ]


def _as_we_write(path: Path, alphabet: Alphabet, length: int) -> Days | None:
    """The quick way through a file that is just as `days_text` gives it."""
    header, *rows = read_text(path, lambda _: None).splitlines() or [""]
    if header != "date,word" or len(rows) > MAX_DAYS:
        return None
    row = re.compile(rf"[0-9]{{4}}-[0-9]{{2}}-[0-9]{{2}},[{alphabet.letters}]{{{length}}}")
    with suppress(ValueError):
        if all(map(row.fullmatch, rows)):
            days = {date.fromisoformat(text[:10]): text[11:] for text in rows}
            return days if len(days) == len(rows) else None
    return None
