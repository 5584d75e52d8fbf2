"""Keeping a game's calendar: its days stay as they are, and only open or unfit ones get a word."""

from collections import Counter
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, replace
from datetime import date
from pathlib import Path

import pandas as pd

from pipeline.common.console import note
from pipeline.common.files import locked, require_folder
from pipeline.editions.finished import Build, holds_lists
from pipeline.game.answers import (
    Selection,
    candidates,
    difficulty_of,
    flagged,
    note_own_left_out,
    unfit,
)
from pipeline.game.calendarfile import CalendarFile, days_from, span_of
from pipeline.game.draw import decks_of, draw
from pipeline.model.difficulty import LOST
from solver.base.alphabet import Alphabet
from solver.base.errors import InputError, listed, plural
from solver.format.days import Days, read_days
from solver.userfiles.choice import split_choice

# Somewhere it is tomorrow already, and a player's browser may hold the day after.
FIXED_AHEAD = 2


@dataclass(frozen=True)
class Plan:
    """The options that only `calendar` has."""

    today: date
    start: date | None = None
    days: int | None = None
    seed: str | None = None
    week: bool = False
    source: Path | None = None  # --from

    def may_change(self, day: date) -> bool:
        return (day - self.today).days > FIXED_AHEAD


def keep_calendar(build: Build, out: Path, selection: Selection, plan: Plan) -> str:
    folder, words = out.resolve().parent, flagged(build)
    require_folder(folder)
    if holds_lists(folder):
        raise InputError(f"{out} is in a build or a release; give --out a file in another folder")
    length = len(words.index[0])
    with locked(folder):
        file = CalendarFile(out, build.alphabet, length, new=True)
        before = file.days
        if plan.source and before:
            note(f"{out} has its days already, so {plan.source} was not read")
        elif plan.source:
            path, choices = split_choice(plan.source)
            before = dict(sorted(read_days(path, build.alphabet, length, note, choices).items()))
        after = updated(before, words, selection, plan)
        if after != file.days:
            file.save(after)
    note_own_left_out(words, selection, build)
    for remark in _remarks(before, after, words, selection, plan, build.alphabet):
        note(remark)
    changed = sum(after[day] != word for day, word in before.items())
    return (
        f"{out} has {plural(len(after), 'day')}, from {min(after)} to {max(after)}: "
        f"{len(after) - len(before):,} added, {changed:,} changed"
    )


def updated(
    before: Mapping[date, str], words: pd.DataFrame, selection: Selection, plan: Plan
) -> Days:
    """The calendar with its unfit days to come replaced, and its open days filled."""
    first, last = min(before, default=plan.start or plan.today), max(before, default=date.min)
    if not (before or plan.days):
        raise InputError("a new calendar needs a length; give --days, such as --days 730")
    if plan.start and plan.start < first:
        raise InputError(
            f"--start is {plan.start}, but the calendar starts on {first}. If rows were deleted, "
            "put them back, or a game that counts days will shift; otherwise drop --start"
        )
    reasons = unfit(words, selection)
    span = {*(days_from(first, plan.days) if plan.days else span_of(before)), *before}
    # A gap among the fixed days stays a gap, since the game may have served any word there.
    wanted = {
        day
        for day in span
        if day > last or (plan.may_change(day) and (not before.get(day) or before[day] in reasons))
    }
    difficulty = (
        dict(zip(words.index, difficulty_of(words).fillna(LOST), strict=True))
        if plan.week
        else None
    )
    seed = str(first) if plan.seed is None else plan.seed
    drawn = draw(before, wanted, decks_of(_pool(words, selection), seed, difficulty))
    if unfilled := wanted - drawn.keys():
        day = min(unfilled)
        fix = "type a word for that day" if day <= last else "lower --days"
        more = ", ".join(_wider(words, selection, set(before.values())))
        raise InputError(
            f"the words run out on {day}, so only {(day - first).days:,} days can be filled, and "
            f"nothing was written; {fix}" + f", or get more words: {more}" * bool(more)
        )
    return dict(sorted({**before, **drawn}.items()))


def _pool(words: pd.DataFrame, selection: Selection) -> list[str]:
    """The user's own answers, or else all the fair base forms."""
    if not (selection.inflected or words["own"].any()):
        selection = replace(selection, base=True)
    return candidates(words, selection)[0]


def _wider(words: pd.DataFrame, selection: Selection, used: set[str]) -> Iterator[str]:
    """Each change of one option that gives more words, with how many."""
    changes = {
        "without --children": replace(selection, children=False),
        "without --easier-than": replace(selection, easier_than=None),
        "without --harder-than": replace(selection, harder_than=None),
        "without --exclude": replace(selection, excluded=frozenset()),
        "with --inflected": replace(selection, inflected=True, base=False),
        "with --sensitive": replace(selection, sensitive=True),
    }
    if selection.spelling == "neutral":
        changes["with --spelling us"] = replace(selection, spelling="us")
    known = used.union(_pool(words, selection))
    for option, wider in changes.items():
        if more := len(set(_pool(words, wider)) - known):
            yield f"{more:,} {option}"


def _remarks(
    before: Mapping[date, str],
    after: Mapping[date, str],
    words: pd.DataFrame,
    selection: Selection,
    plan: Plan,
    alphabet: Alphabet,
) -> Iterator[str]:
    """What changed, and what stays although its owner may not expect it."""
    reasons, upper, uses = unfit(words, selection), alphabet.upper, Counter(after.values())
    first, last = min(after), max(after)
    good = set(words.index[words["fair"] | words["own"]])
    good |= set(_pool(words, Selection(selection.inflected, selection.sensitive)))
    if plan.start not in (None, first):
        yield f"the calendar starts on {first}, so --start {plan.start} was ignored"
    span, ended = span_of(after), max(before, default=date.min)
    for day in (day for day in span if plan.today <= day <= ended):
        old, new = before.get(day), after.get(day)
        if not new:
            continue
        if not old:
            yield f"{day} had no word, and is now {upper(new)}"
        elif old != new:
            yield f"{day} is now {upper(new)}, since {upper(old)} is {reasons[old]}"
        elif old in reasons:
            yield f"{day} stays {upper(old)}, which is {reasons[old]}: it is too near to change"
        elif old not in good:
            why = "is not a fair answer" if old in words.index else "is not in the lists"
            yield f"{day} stays {upper(old)}, although it {why}"
        elif uses[old] > 1:
            yield f"{day} stays {upper(old)}, although another day has it too"
    if late := [day for day in after if before and ended < day <= plan.today]:
        yield (
            f"the calendar had ended, so {plural(len(late), 'day')} up to today got new words, "
            f"from {late[0]}; if the game served others, type those in"
        )
    unmet = (good - reasons.keys()).difference(candidates(words, selection)[0])
    if selection.narrows and (kept := [d for d in after if d >= plan.today and after[d] in unmet]):
        yield (
            f"these options would not draw the words of {listed(kept, 3)}, which stay; "
            "to draw a day again, empty its word"
        )
    if gaps := [str(day) for day in span if not after.get(day)]:
        yield f"there is no word for {listed(gaps)}; type it in, since `export` needs every day"
    if not plan.may_change(last):
        yield f"the calendar ends on {last}; raise --days, which counts from {first}"
