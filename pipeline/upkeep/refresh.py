"""Putting the daily answers that a checkout lacks into its lists, or else changing nothing."""

import shutil
import textwrap
from dataclasses import dataclass
from datetime import date, datetime, timedelta, timezone
from http import HTTPStatus
from pathlib import Path

from pipeline.common.console import BuildError, note
from pipeline.common.files import DEFAULT_LISTS, ROOT, locked, rewrite
from pipeline.common.scratch import scratch_folder
from pipeline.config.params import Fetch, load_params
from pipeline.editions.finished import Build
from pipeline.history.datedlist import UnreachableError, past_days
from pipeline.history.historyfile import HistoryFile
from pipeline.history.publisher import LENGTH
from pipeline.history.update import (
    PARAMS,
    SHIPPED,
    counted,
    fetch_days,
    missing_days,
    offer,
    unaccepted,
)
from pipeline.publish.status import UNTRACKED, stale_files
from pipeline.reports import diff, verify
from pipeline.ship.git import INPUTS, head, uncommitted
from pipeline.upkeep.checkout import clear_unfinished, reproduce, undone_on_failure
from solver.base.alphabet import Alphabet
from solver.base.errors import InputError, listed
from solver.format.days import HISTORY, Days, conflicts, days_text, read_days

# No daily answer goes into these.
_FIXED = ("words.csv", "letters.csv", "removed.csv", "model.json")
_LAST_ZONE = timezone(timedelta(hours=-12))


@dataclass(frozen=True)
class Refreshed:
    summary: str
    added: Days
    missing: list[date]
    is_whole: bool  # whether every day that was asked for came


def oldest_today() -> date:
    """The earliest date that is today somewhere. It changes at 12:00 UTC."""
    return datetime.now(_LAST_ZONE).date()


def refresh(source: str | None, published: str | None = None) -> Refreshed:
    """`published` is the address of a history that we deployed, which may be ahead of this one."""
    today, params = oldest_today(), load_params(PARAMS).fetch
    with locked(ROOT):  # against another refresh
        head()  # refuses a folder that is no clone
        clear_unfinished()
        _require_only_days()
        built = _built_days()
        _require_only_later(built, HistoryFile(SHIPPED).days, today)
        fetched, is_whole = _fetch(source, published, today, params)
        # `history` takes this lock to add a day. It may have added some while we fetched, and
        # from here on it waits, so that neither the build nor its undo meets a changed file.
        with locked(SHIPPED.resolve().parent):
            own = HistoryFile(SHIPPED).days
            _require_only_later(built, own, today)
            _require_no_conflict(conflicts(own, fetched, Alphabet()))
            days = own | fetched
            added = {day: word for day, word in sorted(days.items()) if day not in built}
            missing = missing_days(days, today)
            if not added:
                cause = "No new days" if is_whole else "No day could be fetched"
                return Refreshed(f"{cause}, so nothing was changed", added, missing, is_whole)
            _require_only_days()  # again, as fetching may have taken minutes
            with undone_on_failure() as before:
                rewrite(SHIPPED, days_text(days).encode())
                reproduce()
                changes = _checked(Build(before), Build(DEFAULT_LISTS), added)
    return Refreshed(_summary(added, missing, changes), added, missing, is_whole)


def _fetch(
    source: str | None, published: str | None, today: date, params: Fetch
) -> tuple[Days, bool]:
    """The days that the history lacks, and whether every day that was asked for came."""
    with scratch_folder() as scratch:
        history = HistoryFile(Path(shutil.copy(SHIPPED, scratch)))
        own = {*history.days}
        template, found = offer(source, today, params)
        history.add(found, "the list")
        is_whole = not template or fetch_days(history, template, today, params, True)
        if published and history.added:
            deployed = _deployed(published, today, params, is_whole)
            history.add({day: deployed[day] for day in deployed.keys() - own}, "the site")
    _require_no_conflict(history.conflicts)
    return history.added, is_whole


def _require_no_conflict(found: list[str]) -> None:
    if found:
        heading = (
            "these days conflict, so nothing was changed; correct the source, or put the "
            f"right word in raw/{HISTORY} and run `make`:"
        )
        raise BuildError("\n  ".join([heading, *found]))


def _require_only_days() -> None:
    """Refuse if a rebuild would erase an edit, or would publish more than its message says."""
    days = f"raw/{HISTORY}"
    if changed := [name for name in uncommitted(*INPUTS) if name != days]:
        raise BuildError(
            f"a refresh must change only the daily answers, but {listed(changed)} would go into "
            "the lists too; undo that change, or run `make` and commit it on its own"
        )
    stale = [name for name in stale_files(ROOT) if name != days and not name.startswith(UNTRACKED)]
    if edited := [name for name in stale if name.startswith("build/")]:
        raise BuildError(
            f"a rebuild would erase the changes to {listed(edited, 20)}; keep them elsewhere, "
            "such as in raw/overrides.csv, and run `git restore --source HEAD build dvc.lock`"
        )
    if stale:
        raise BuildError(f"build/ is behind {listed(stale)}; run `make`, and commit that first")


def _built_days() -> Days:
    path = DEFAULT_LISTS / HISTORY
    if not (days := read_days(path, Alphabet(), LENGTH, note) if path.is_file() else {}):
        raise InputError(f"build/ has no daily answers; run `make`, with `length: {LENGTH}`")
    return days


def _require_only_later(built: Days, own: Days, today: date) -> None:
    if early := [day for day in own if day >= today]:
        raise BuildError(
            f"raw/{HISTORY} has {counted(early)} that some players have yet to play; take that "
            f"out, or wait until 12:00 UTC on the day after {max(early)}"
        )
    if changed := [day for day, word in built.items() if own.get(day) != word]:
        raise BuildError(
            f"raw/{HISTORY} and build/{HISTORY} conflict on {counted(changed)}; if the first is "
            "right, run `make` and commit that"
        )


def _deployed(address: str, today: date, params: Fetch, is_whole: bool) -> Days:
    """A site that cannot be read, as before its first day, matters only if it may lose days."""
    try:
        return past_days(address, today, params)
    except (BuildError, InputError) as error:
        is_new = isinstance(error, UnreachableError) and error.status == HTTPStatus.NOT_FOUND
        if not (is_whole or is_new):
            raise BuildError(f"days are missing that the site may have. {error}") from None
        note(f"going on without the site's days. {error}")
        return {}


def _checked(old: Build, new: Build, added: Days) -> diff.Changes:
    if found := verify.problems(new):
        raise BuildError("\n  ".join(["the new lists are not sound:", *found]))
    changes = diff.compare(old, new)
    odd = [name for name in _FIXED if old.path(name).read_bytes() != new.path(name).read_bytes()]
    rows = (row for key in ("flags", "spellings", "likelihoods") for row in changes[key])
    odd += sorted({row["word"].upper() for row in rows if row["word"] not in added.values()})
    if odd := odd + [row["column"] for row in changes["columns"]]:
        raise BuildError(
            f"new days do not explain the change to {listed(odd, 6)}; run `make`, read "
            "`wordsieve diff HEAD build`, and commit that on its own"
        )
    return changes


def _summary(added: Days, missing: list[date], changes: diff.Changes) -> str:
    def having(flag: str) -> list[str]:
        return [r["word"].upper() for r in changes["flags"] if r["flag"] == flag and r["new"]]

    figures = ["{run} {figure} {old} to {new}".format(**row) for row in changes["solver"] or ()]
    lists = {"Now familiar": having("familiar"), "Now fair": having("fair"), "Solver": figures}
    lists["Not an accepted guess, so check it"] = [added[day].upper() for day in unaccepted(added)]
    lines = [
        f"Added {counted(added)}. The lists pass verify, and no score changed.",
        *(f"{title}: {listed(items, 8)}." for title, items in lists.items() if items),
        *([f"Still missing: {counted(missing)}."] if missing else []),
    ]
    body = "\n".join(textwrap.fill(line, 72, break_on_hyphens=False) for line in lines)
    return f"Add daily answers up to {max(added)}\n\n{body}"
