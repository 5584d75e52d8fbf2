"""What an export's folder has served so far, and the exports that would damage that game."""

import json
import re
from collections import Counter
from collections.abc import Sequence
from contextlib import suppress
from datetime import date, timedelta
from pathlib import Path
from statistics import correlation

from pipeline.common.files import json_text
from pipeline.common.shuffle import shuffled
from pipeline.game.calendarfile import days_from, is_fixed
from pipeline.game.formats import DAYS, FORMATS, WRITERS, text_of, words_in
from solver.base.alphabet import Alphabet
from solver.base.errors import listed
from solver.format.days import Days

RECORD = ".wordsieve-calendar.json"  # the first day and the format of a calendar's latest export
_TITLE = re.compile(r"# Notice for Wordsieve: (.+) words of (\d) letters")  # in every release
_LEAST_ALIGNED, _LEAST_DRAWN = 3, 14  # words; with fewer, an order may be chance


def record_text(days: Days, form: str) -> str:
    return json_text({"start": str(min(days)), "format": form})


def other_edition(folder: Path, notice: str) -> str | None:
    """What an export with this notice would do to the language or lengths of the earlier one."""
    old, new = (_TITLE.findall(text) for text in (text_of(folder / "NOTICE.md"), notice))
    if old and new and old[0][0] != new[0][0]:
        return f"replace its {old[0][0]} words with {new[0][0]} ones. Give the game's --language"
    if new and (lost := [length for language, length in old if (language, length) not in new]):
        return f"drop its words of {listed(lost)} letters. Give the game's --length"
    return None


class Served:
    """Each method that finds a fault says what the new export would do, as a phrase."""

    def __init__(self, folder: Path) -> None:
        self.folder = folder
        self.start: date | None = None
        self.form: str | None = None
        with suppress(ValueError, LookupError, TypeError):  # `Target` refuses a damaged record
            record = json.loads(text_of(folder / RECORD))
            if record["format"] in FORMATS:
                self.start, self.form = date.fromisoformat(record["start"]), record["format"]
        self.by_day: Days = {}  # the words of the files for single days
        for path in sorted((folder / DAYS).glob("*.json")):
            with suppress(ValueError, LookupError, TypeError):  # the user's own file
                self.by_day[date.fromisoformat(path.stem)] = str(json.loads(text_of(path))["word"])
        if self.by_day:
            self.start, self.form = self.start or min(self.by_day), DAYS

    def lost_order(self, answers: list[str], ranked: Sequence[str], seed: str | None) -> str | None:
        """A shuffled export has no record, nor has one of version 1, so its order must tell.

        `ranked` has every word, likeliest first, which is the order of a plain export.
        """
        if self.start:
            return "replace the days of a calendar with a list in another order. Give --calendar"
        for old in (words_in(self.folder / f"answers.{suffix}") for suffix in WRITERS):
            is_same_shuffle = seed is not None and old == shuffled(old, seed)
            if {*old} != {*answers} and not is_same_shuffle and _is_drawn(old, ranked):
                return "put its answers in another order. Give --calendar, or the same --shuffle"
        return None

    def spoilers(self, form: str) -> str | None:
        if self.form == DAYS and form != DAYS:
            return (
                "replace its files for single days with a list that gives every answer away. "
                "Give --format days, or another --out"
            )
        return None

    def changed_days(self, days: Days, today: date, alphabet: Alphabet) -> str | None:
        start, earlier = self._earlier(days)
        if start and is_fixed(start, today) and start != min(days):
            return (
                f"shift every day, since the game began on {start} and the calendar now starts "
                f"on {min(days)}. Put the calendar's first rows back as they were"
            )
        changes = [
            f"{day} from {alphabet.upper(word)} to {alphabet.upper(days.get(day, '')) or 'no word'}"
            for day, word in earlier.items()
            if is_fixed(day, today) and days.get(day) != word
        ]
        if changes:
            return (
                f"change {listed(changes, 3)}, which players may already have seen. "
                "Put the old words back in the calendar"
            )
        return None

    def _earlier(self, days: Days) -> tuple[date | None, Days]:
        """The first day of the latest export, and its words by day."""
        if self.form == DAYS:
            return self.start, self.by_day
        for suffix in [self.form] if self.form else WRITERS:
            words = words_in(self.folder / f"answers.{suffix}")
            if start := self.start or _aligned(words, days):
                return start, dict(zip(days_from(start, len(words)), words, strict=True))
        return None, {}


def _is_drawn(words: list[str], ranked: Sequence[str]) -> bool:
    """Whether there are enough of these words to show that they are not likeliest first."""
    rank_of = {word: rank for rank, word in enumerate(ranked)}
    ranks = [rank_of[word] for word in words if word in rank_of]
    return len({*ranks}) >= _LEAST_DRAWN and correlation(range(len(ranks)), ranks) < 0.5


def _aligned(words: list[str], days: Days) -> date | None:
    """The first day of an export that has no record, if it holds this calendar's words in order.

    >>> days = dict(zip(days_from(date(2027, 1, 3), 4), "cdef"))
    >>> print(_aligned([*"abcdef"], days), _aligned([*"fedcba"], days))
    2027-01-01 None
    """
    places = {word: place for place, word in enumerate(words)}
    starts = Counter(day - timedelta(places[word]) for day, word in days.items() if word in places)
    for start, count in starts.most_common(1):
        if count >= _LEAST_ALIGNED and 2 * count > min(len(words), len(days)):
            return start
    return None
