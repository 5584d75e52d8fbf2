"""Dates as people write them beside their words."""

import re
from collections.abc import Iterable
from datetime import date
from pathlib import Path
from typing import Literal

from solver.base.puzzles import NUMBER, puzzle_date
from solver.base.text import Notify

MONTHS = (
    *("january", "february", "march", "april", "may", "june", "july", "august", "september"),
    *("october", "november", "december"),
)
WEEKDAYS = ("monday", "tuesday", "wednesday", "thursday", "friday", "saturday", "sunday")

Order = Literal["day first", "month first"] | None

_MONTH = rf"(?P<month>{'|'.join([*MONTHS, 'sept', *(month[:3] for month in MONTHS)])})\b\.?"
_WEEKDAY = rf"(?:\b(?:{'|'.join([*WEEKDAYS, *(day[:3] for day in WEEKDAYS)])})\.?,? )?"
_DAY = r"(?P<day>[0-3]?[0-9])(?:st|nd|rd|th)?\b"
_YEAR = r"(?:(?:,? |-)(?P<year>20[0-9][0-9]|(?<=-)[0-9][0-9])\b)?"
_WRITTEN = (
    re.compile(rf"{_WEEKDAY}\b{_MONTH} {_DAY}(?![-/.][0-9]){_YEAR}", re.IGNORECASE),
    re.compile(rf"{_WEEKDAY}(?<![\w#/.-]){_DAY}\.?(?: of | |-){_MONTH}{_YEAR}", re.IGNORECASE),
)
# A line such as `March` or `MARCH 2022`. MARCH alone does not match, since it may be an answer.
_HEADING = re.compile(rf"(?m)^ *(?:(?i:{_MONTH} 20[0-9][0-9])|{'|'.join(MONTHS).title()}):? *$")
_NUMERIC = re.compile(r"\b([0-9]{1,4})([-/.])([0-9]{1,2})\2([0-9]{1,4})(?![0-9])")
_WHOLE = re.compile(_NUMERIC.pattern + r"(?:[ T](?:0?0:00(?::00)?(?:\.0+)?Z?|12:00(?::00)? AM))?")


def with_plain_dates(text: str, lines: list[str]) -> str:
    """The text with dates such as `March 19, 2022` in ISO form, if a third of `lines` have one.

    MARCH and APRIL are words, so a name is a month only where the line has another word too.

    >>> print(with_plain_dates(line := "March 19, 2022 - ALLOW", [line]))
    2022-03-19 - ALLOW
    >>> print(with_plain_dates(line := "march 19", [line]))
    march 19
    """

    def dated(pattern: re.Pattern[str]) -> int:
        rests = (pattern.subn("", line, count=1) for line in lines)
        return sum(found and any(map(str.isalpha, rest)) for rest, found in rests)

    count, pattern = max(((dated(pattern), pattern) for pattern in _WRITTEN), key=lambda p: p[0])
    if not count or 3 * count < len(lines):
        return text
    return pattern.sub(_iso_date, _HEADING.sub("", text))


def without_month_headings(text: str, path: Path, notify: Notify) -> str:
    """The text without lines such as `March`, if all the rest is in capitals."""
    rest, headings = _HEADING.subn("", text)
    if not headings or not rest.isupper():
        return text
    notify(f"{path}: took the lines with only a month's name for headings")
    return rest


def _iso_date(written: re.Match[str]) -> str:
    month = [name[:3] for name in MONTHS].index(written["month"][:3].lower()) + 1
    year = f"20{written['year'][-2:]}-" if written["year"] else ""
    return f"{year}{month:02}-{int(written['day']):02}"


def of_puzzle(cells: list[str]) -> date | None:
    """The day that `Wordle 284` in a row stands for, or None if a date in the row disagrees."""
    line = " ".join(filter(None, cells))
    found = re.search(rf"(?i)\bWordle (?:(?:No|Number|Puzzle)\.? ?)?#?({NUMBER})\b(?![-/])", line)
    day = puzzle_date(found[1]) if found else None
    return day if day and {*re.findall(r"\b\d\d-\d\d\b", line)} <= {f"{day:%m-%d}"} else None


def order_of(cells: Iterable[str]) -> Order:
    """Whether dates such as 01/02/2024 put the day or the month first; None if none shows it."""
    found = [m for m in map(_NUMERIC.search, cells) if m and len(m[1]) < 4]
    if _may_start_with_years(found):
        return None
    if any(int(m[3]) > 12 for m in found):
        return "month first"
    return "day first" if any(int(m[1]) > 12 or m[2] == "." for m in found) else None


def _may_start_with_years(found: list[re.Match[str]]) -> bool:
    """Whether dates such as 27-01-01 may be in 2027. No game of this kind is older than 2021."""
    are_short = all(len(m[4]) <= 2 and int(m[1]) >= 21 for m in found)
    return are_short and any(m[2] == "-" or int(m[4]) < 21 for m in found)


def is_only_date(cell: str) -> bool:
    """Whether a cell has the form of a date, with nothing beside it but the time of midnight."""
    return any(pattern.fullmatch(cell) for pattern in (_WHOLE, *_WRITTEN))


def date_in(cell: str, order: Order = None) -> date | None:
    """The cell's date, or None if it has no full date or the order of day and month is unclear.

    >>> print(date_in("19 Mar 2022"), date_in("1/2/24", "day first"), date_in("1/2/24"))
    2022-03-19 2024-02-01 None
    """
    if written := _WRITTEN[0].fullmatch(cell) or _WRITTEN[1].fullmatch(cell):
        cell = _iso_date(written)
    if not (found := _NUMERIC.search(cell)):
        return None
    first, second, last = map(int, found.group(1, 3, 4))
    year = last if last > 99 else 2000 + last
    try:
        if len(found[1]) == 4:
            return date(first, second, last)
        if order is None and first != second:
            return None
        return date(year, second, first) if order == "day first" else date(year, first, second)
    except ValueError:
        return None
