"""Adding days to the history of daily answers. No build calls this, as it reads the clock."""

import signal
import sys
from collections.abc import Collection, Iterable, Mapping, Sequence
from datetime import date, timedelta
from itertools import compress
from pathlib import Path

from pipeline.common.console import bar, note
from pipeline.common.files import DEFAULT_LISTS, IN_CHECKOUT, ROOT
from pipeline.config.params import Fetch, load_params
from pipeline.fetch.download import redacted
from pipeline.history import publisher
from pipeline.history.datedlist import is_url, past_days
from pipeline.history.historyfile import HistoryFile
from pipeline.history.publisher import LENGTH
from solver import user_history
from solver.base.alphabet import Alphabet
from solver.base.errors import InputError, listed, plural, quote
from solver.base.puzzles import FIRST_DAY
from solver.format.cells import parse_date
from solver.format.days import HISTORY, Days, read_days
from solver.format.folder import ListFolder

SHIPPED = ROOT / "raw" / HISTORY
PARAMS = ROOT / "params.yaml"

_DAY = timedelta(days=1)


def local_today() -> date:
    return date.today()


def update(additions: Sequence[str], source: str | None, to: Path | None) -> int:
    """Add the days, say what came of it, and give the exit status."""
    today, params = local_today(), load_params(PARAMS).fetch
    history = HistoryFile(to or (SHIPPED if IN_CHECKOUT else user_history()))
    typed = _typed_days(additions, today)
    template, found = (None, {}) if additions and source is None else offer(source, today, params)

    if not history.path.exists() or not (to or IN_CHECKOUT):
        history.add(_shipped(), "the shipped history")
    copied, status = {*history.added}, 0
    handler = signal.signal(signal.SIGTERM, lambda *_: sys.exit(128 + signal.SIGTERM))
    try:
        history.add(typed, "--add")
        history.add(found, "the list")
        if template and not fetch_days(history, template, today, params):
            status = 1
    except (KeyboardInterrupt, SystemExit) as stop:
        note("interrupted; what was fetched is kept, and running again resumes")
        status = getattr(stop, "code", 128 + signal.SIGINT)
    finally:
        signal.signal(signal.SIGTERM, handler)
    _report(history, copied, today)
    return status or int(bool(history.conflicts))


def offer(source: str | None, today: date, params: Fetch) -> tuple[str | None, Days]:
    """What --from names: an address to ask for each day, or else the days of a list."""
    if source is None:
        return publisher.ADDRESS, {}
    if not source.strip():
        raise InputError("--from is empty; give it a file or a URL")
    if is_url(source) and publisher.DATE_MARK.search(source):
        return source, {}
    return None, past_days(source, today, params)


def _typed_days(additions: Iterable[str], today: date) -> Days:
    days: Days = {}
    for text in additions:
        when, equals, what = text.partition("=")
        if not equals:
            raise InputError(f"--add {quote(text)}: write DATE=WORD, as in 2025-01-07=atlas")
        day, word = parse_date(when), Alphabet().word(what, LENGTH)
        if not FIRST_DAY <= day <= today:
            fault = "is in the future" if day > today else "is before the first game"
            raise InputError(f"--add: {day} {fault}; give a day from {FIRST_DAY} to {today}")
        if unaccepted({day: word}) and word not in _shipped().values():
            raise InputError(
                f"--add: {word.upper()} is not an accepted guess in the shipped lists, so it is "
                "probably a typo; if it is right, put it in a dated list and give that to --from"
            )
        if days.setdefault(day, word) != word:
            raise InputError(
                f"--add gives {day} both {days[day].upper()} and {word.upper()}; keep one"
            )
    return days


def fetch_days(
    history: HistoryFile, template: str, today: date, params: Fetch, insists: bool = False
) -> bool:
    """Ask for every missing day, saving each as it comes. True if none is missing afterwards."""
    if not (missing := missing_days(history.days, today)):
        return True
    note(f"asking {redacted(template)} for {counted(missing)}")
    asked = 0
    with bar("history", len(missing), " days") as shown:
        shown.unit_scale = False
        for day, reply in publisher.replies(template, missing, params, insists):
            if isinstance(reply, str):
                history.add({day: reply}, "the server's reply")
            else:
                note(f"{day}: {reply}")
            asked += 1
            shown.update()
    if left := missing_days(history.days, today):
        stopped = "stopped asking, and " * (asked < len(missing))
        note(
            f"error: {stopped}could not get {counted(left)}; running again resumes. "
            "You may also use --from, or `wordsieve history --add`"
        )
    return not left


def _report(history: HistoryFile, copied: Collection[date], today: date) -> None:
    path, added = history.path, {d: w for d, w in history.added.items() if d not in copied}
    if odd := unaccepted(added):
        note(f"the shipped lists do not accept the word of {counted(odd)}; kept, but check it")
    if copied:
        print(f"Copied {counted(copied)} from the shipped history to {path}")
    if added:
        print(f"Added {counted(added)} to {path}")
    elif not copied:
        print(f"Added nothing to {path}")
    missing = missing_days(history.days, today)
    print(f"It lacks {counted(missing)}" if missing else "It has every day up to yesterday")
    if history.added and path.resolve() == user_history().resolve():
        print("The solver will use it from now on, with no rebuild")
    elif history.added and IN_CHECKOUT and path.resolve() == SHIPPED.resolve():
        print("Run `make` to put the new days in the lists")
    if history.conflicts:
        heading = f"error: {path} keeps its own word for these days; edit it if that is wrong:"
        note("\n  ".join([heading, *history.conflicts]))


def missing_days(days: Collection[date], today: date) -> list[date]:
    every = (FIRST_DAY + number * _DAY for number in range((today - FIRST_DAY).days))
    return [day for day in every if day not in days]


def counted(days: Collection[date]) -> str:
    """
    >>> counted([date(2025, 1, day) for day in (1, 2, 3, 7)])
    '4 days (2025-01-01 to 2025-01-03 and 2025-01-07)'
    """
    known = set(days)
    starts = sorted(day for day in known if day - _DAY not in known)
    ends = sorted(day for day in known if day == date.max or day + _DAY not in known)
    spans = [f"{a}" if a == b else f"{a} to {b}" for a, b in zip(starts, ends, strict=True)]
    return f"{plural(len(known), 'day')} ({listed(spans, 4)})"


def unaccepted(days: Mapping[date, str]) -> list[date]:
    """There are none in a checkout whose lists are not built, or are of another length."""
    if not days or not (DEFAULT_LISTS / "lexicon.csv").is_file():
        return []
    table = ListFolder(DEFAULT_LISTS, note).table("lexicon.csv")
    accepted = {word for word in compress(table["word"], table["accepted"]) if len(word) == LENGTH}
    return [day for day, word in days.items() if accepted and word not in accepted]


def _shipped() -> Days:
    if not SHIPPED.exists():
        raise InputError(f"{SHIPPED} is missing; restore it with git, or install Wordsieve again")
    return read_days(SHIPPED, Alphabet(), LENGTH, note)
