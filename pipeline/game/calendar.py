"""Keeping a game's calendar: its days stay as they are, and only open or unfit ones get a word."""

import secrets
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from datetime import date
from pathlib import Path
from typing import Any

import pandas as pd

from pipeline.common.console import note
from pipeline.common.files import locked, require_folder
from pipeline.common.shuffle import shuffled
from pipeline.editions.finished import holds_lists
from pipeline.game.answers import Selection, difficulty_of, note_own_left_out, pool_of, unfit
from pipeline.game.calendarfile import CalendarFile, days_from, is_fixed, span_of
from pipeline.game.draw import decks_of, draw
from pipeline.game.game import Game
from pipeline.game.moving import days_in
from pipeline.game.remarks import remarks
from pipeline.model.difficulty import LOST
from solver.base.alphabet import Alphabet
from solver.base.errors import InputError, plural
from solver.format.days import Days


@dataclass(frozen=True)
class Plan:
    """Which days a run fills, and in what order it draws their words."""

    today: date
    start: date  # of a calendar that has no days yet
    days: int | None
    seed: str
    week: bool = False
    lengths: Sequence[int] = (5,)  # the days take these in turn


def keep_calendar(
    out: Path, options: Mapping[str, Any], today: date, days: int | None, source: Path | None
) -> str:
    """`options` are those that the settings record, and `source` is the file after --from."""
    folder = out.resolve().parent
    require_folder(folder)
    if holds_lists(folder):
        raise InputError(f"{out} is in a build or a release; give --out a file in another folder")
    with locked(folder):
        game, asked = Game(out, options), options["start"]
        rules = game.rules
        file = CalendarFile(out, game.alphabet, *rules.length)
        moved = _moved_in(file, game, source, days) if source else {}
        before = file.days or {day: game.alphabet.fold(word) for day, word in moved.items()}
        if file.days or not (options["language"] or options["lists"]):
            game.require_language(before, out if file.days else source)
        seed = secrets.token_hex() if rules.seed is None else str(rules.seed)
        plan = Plan(today, rules.start or today, days, seed, rules.week, rules.length)
        _require_start(before, asked)
        if before:
            game.record_start(before, out if file.days else source, may_move=asked == min(before))
        elif plan.start < today and not asked:
            raise InputError(
                f"{out} is missing or empty, but {game.settings.path} says that its game began on "
                f"{plan.start}; put the calendar back, or give --start to begin a new one"
            )
        else:
            game.settings.change({"start": plan.start})
        after = updated(before, game.words, game.selection, plan, game.alphabet)
        # The settings go first, so that a killed run leaves no days without them.
        game.save_settings(has_days=bool(file.days))
        if after != file.days:
            drawn = ((day, word) for day, word in after.items() if word != before.get(day))
            file.save(
                after, moved | {day: game.own_spellings.get(word, word) for day, word in drawn}
            )
    note_own_left_out(game.words, game.selection, game.alphabet)
    if asked not in (None, min(after)):
        note(f"the calendar starts on {min(after)}, so --start {asked} was ignored")
    if days and file.days and days <= len(after) == len(before):
        note(f"--days counts from the first day, so to add days give more than {len(after):,}")
    if moved.get(today):
        word = game.alphabet.upper(before[today])
        note(f"by {source}, today's word is {word}; if your game has another, check --start")
    for remark in remarks(before, after, game, today):
        note(remark)
    changed = sum(after[day] != word for day, word in before.items())
    return (
        f"{out} has {plural(len(after), 'day')}, from {min(after)} to {max(after)}: "
        f"{len(after) - len(before):,} added, {changed:,} changed"
    )


def _moved_in(file: CalendarFile, game: Game, source: Path, most: int | None) -> Days:
    """The days of the list after --from, which only a new calendar takes."""
    if file.days:
        note(f"{source} was not read, as {file.path} has days; to move in afresh, delete that file")
        return {}
    return days_in(source, game.alphabet, game.rules.length, game.rules.start, most)


def _require_start(days: Days, asked: date | None) -> None:
    if days and asked and asked < min(days):
        raise InputError(
            f"--start is {asked}, but the calendar starts on {min(days)}. If rows were deleted, "
            "put them back, or a game that counts days will shift; otherwise drop --start"
        )


def updated(
    before: Mapping[date, str],
    words: pd.DataFrame,
    selection: Selection,
    plan: Plan,
    alphabet: Alphabet,
) -> Days:
    """The calendar with its unfit days to come replaced, and its open days filled."""
    first, last = min(before, default=plan.start), max(before, default=date.min)
    if not (before or plan.days):
        raise InputError("a new calendar needs a number of days; give --days, such as --days 730")
    reasons = unfit(words, selection)
    span = {*span_of(before), *days_from(first, plan.days or 0)}

    def is_open(day: date) -> bool:
        """A gap among the fixed days stays a gap, since the game may have served any word there."""
        is_wanting = not before.get(day) or before[day] in reasons
        return day > last or (is_wanting and not is_fixed(day, plan.today))

    wanted = {
        day: len(before.get(day, "")) or plan.lengths[(day - first).days % len(plan.lengths)]
        for day in filter(is_open, span)
    }
    own = shuffled(selection.added - reasons.keys(), plan.seed)
    drawn = draw(before, wanted, own, _decks(words, selection, plan))
    if unfilled := wanted.keys() - drawn.keys():
        day = min(unfilled)
        problem = f"the words run out on {day}"
        if old := before.get(day):
            problem += f", where {alphabet.upper(old)} is {reasons[old]} and needs replacing"
        fix = "type a word for that day" if day <= last else "lower --days"
        wider = _wider(words, selection, set(before.values()), wanted[day])
        raise InputError(
            f"{problem}, so only {(day - first).days:,} days can be filled, and nothing was "
            f"written; {fix}, or get more words: {', '.join([*wider, 'your own with --add'])}"
        )
    return dict(sorted({**before, **drawn}.items()))


def _decks(words: pd.DataFrame, selection: Selection, plan: Plan) -> dict[int, list[list[str]]]:
    pool, difficulty = pool_of(words, selection), None
    if plan.week:
        difficulty = dict(zip(words.index, difficulty_of(words).fillna(LOST), strict=True))
    return {
        length: decks_of([word for word in pool if len(word) == length], plan.seed, difficulty)
        for length in plan.lengths
    }


def _wider(words: pd.DataFrame, selection: Selection, used: set[str], length: int) -> Iterator[str]:
    """Each change of one option that gives more words of this length, with how many."""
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
    known = used.union(pool_of(words, selection))
    for option, wider in changes.items():
        if more := sum(len(word) == length for word in set(pool_of(words, wider)) - known):
            yield f"{more:,} {option}"
