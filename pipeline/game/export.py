"""The two lists that a game needs: fair answers, and generous guesses."""

from collections.abc import Iterable
from dataclasses import dataclass
from datetime import date
from pathlib import Path

import pandas as pd

from pipeline.common.console import note
from pipeline.common.files import json_text, require_folder
from pipeline.common.install import Target
from pipeline.common.shuffle import shuffled
from pipeline.editions.finished import Build, holds_lists
from pipeline.game.answers import (
    Guesses,
    Selection,
    choose_answers,
    choose_guesses,
    flagged,
    note_own_left_out,
    unfit,
)
from pipeline.game.calendarfile import CalendarFile
from pipeline.game.formats import WRITERS
from pipeline.game.receiptless import RECEIPT, exported
from solver.base.errors import InputError, listed
from solver.format.hashes import plain
from solver.userfiles.choice import split_choice

_DEFINITIONS = "definitions.json"
_LISTS = (f"{name}.{suffix}" for name in ("answers", "guesses") for suffix in WRITERS)
_NAMES = ("NOTICE.md", _DEFINITIONS, *_LISTS)


@dataclass(frozen=True)
class Contents:
    """The options that only `export` has."""

    count: int | None = None
    seed: str | None = None
    calendar: Path | None = None
    guesses: Guesses = "all"
    definitions: bool = False
    suffix: str = "txt"

    def __post_init__(self) -> None:
        if self.calendar and (self.count or self.seed is not None):
            option = "--answers" if self.count else "--shuffle"
            raise InputError(f"--calendar gives the answers and their order; drop {option}")


def export(
    build: Build, out: Path, selection: Selection, contents: Contents, *, force: bool = False
) -> str:
    require_own_folder(out, build)
    words, since = flagged(build), ""
    if contents.calendar:
        answers, since = _from_calendar(contents.calendar, build, words, selection)
    else:
        answers = choose_answers(words, selection, contents.count)
        note_own_left_out(words, selection, build)
    if contents.seed is not None:
        answers = shuffled(answers, contents.seed)
        note(
            "a change of lists or options moves the days of a shuffled order; for a live game "
            "use `wordsieve calendar`, whose days do not move"
        )
    lists = {"answers": answers, "guesses": choose_guesses(words, contents.guesses, answers)}
    texts = {f"{n}.{contents.suffix}": WRITERS[contents.suffix](n, lists[n]) for n in lists}
    texts["NOTICE.md"] = plain(build.path("NOTICE.md").read_bytes()).decode()
    target = Target(out, _NAMES, RECEIPT, exported, force, keeps_earlier=True)
    if contents.definitions or _DEFINITIONS in target.ours():
        from pipeline.game import definitions  # slow to import, and most exports have none

        if contents.definitions:
            texts[_DEFINITIONS] = json_text(definitions.define(answers, words, build))
        else:
            note(f"{out / _DEFINITIONS} is from an earlier export; give --definitions to renew it")
        texts["NOTICE.md"] += definitions.notice()
    target.install({name: text.encode() for name, text in texts.items()})
    return f"Wrote {len(answers):,} answers{since} and {len(lists['guesses']):,} guesses to {out}"


def _from_calendar(
    path: Path, build: Build, words: pd.DataFrame, selection: Selection
) -> tuple[list[str], str]:
    """A calendar's words, exactly as they stand, and a phrase that gives their dates."""
    calendar = CalendarFile(path, build.alphabet, len(words.index[0]))
    if not (days := calendar.days):
        raise InputError(f"{path} has no days; fill it with `wordsieve calendar --out {path}`")
    if gaps := calendar.gaps():
        raise InputError(
            f"{path} has no word for {listed([*map(str, gaps)])}, so every later day would "
            "move; type the words in, or have `wordsieve calendar` fill the days to come"
        )
    reasons, upper = unfit(words, selection), build.alphabet.upper
    coming = ((day, word) for day, word in days.items() if day >= date.today())
    if bad := [f"{upper(w)} on {day} ({reasons[w]})" for day, w in coming if w in reasons]:
        note(f"{path} has {listed(bad)}; run `wordsieve calendar`, or type other words in")
    return [*days.values()], f", for {min(days)} to {max(days)},"


def require_apart(out: Path, inputs: Iterable[Path]) -> None:
    outputs = [out / name for name in _NAMES if (out / name).exists()]
    for path, _ in map(split_choice, inputs):
        if path.exists() and any(map(path.samefile, outputs)):
            raise InputError(
                f"{path} is an input, and would be overwritten; copy it elsewhere first"
            )


def require_own_folder(out: Path, build: Build) -> None:
    require_folder(out)
    if holds_lists(out) or (out.exists() and out.samefile(build.folder)):
        raise InputError(f"{out} holds a build or a release; give --out a folder of its own")
