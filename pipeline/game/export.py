"""The two lists that a game needs: fair answers, and generous guesses."""

from collections.abc import Mapping
from contextlib import nullcontext
from dataclasses import dataclass
from datetime import date
from pathlib import Path
from typing import Any

from pipeline.common.console import note
from pipeline.common.files import json_text, locked, require_folder
from pipeline.common.shuffle import shuffled
from pipeline.editions.finished import require_own_folder
from pipeline.game.answers import (
    choose_answers,
    choose_guesses,
    note_own_left_out,
    unfit,
)
from pipeline.game.calendarfile import CalendarFile, is_fixed
from pipeline.game.exportfolder import DEFINITIONS, NOTICE, ExportFolder
from pipeline.game.formats import DAYS, WRITERS
from pipeline.game.game import Game
from pipeline.game.remarks import ending
from pipeline.game.served import RECORD, Served, other_edition, record_text
from pipeline.game.settings import WORD_FILES
from pipeline.game.written import Spellings
from solver.base.errors import InputError, listed, plural


@dataclass(frozen=True)
class Request:
    """The options of `export` that hold for one run, and are never recorded."""

    calendar: Path | None
    today: date
    count: int | None = None
    seed: str | None = None
    force: bool = False

    def __post_init__(self) -> None:
        if self.calendar and (self.count or self.seed is not None):
            option = "--answers" if self.count else "--shuffle"
            raise InputError(f"--calendar gives the answers and their order; drop {option}")
        if self.calendar and not self.calendar.is_file():
            raise InputError(
                f"{self.calendar}: it is not a file; check the path, or write it with "
                "`wordsieve calendar`"
            )


def export(options: Mapping[str, Any], request: Request) -> str:
    """`options` are those that a calendar's settings record."""
    path = request.calendar
    with locked(path.resolve().parent) if path else nullcontext():
        game = Game(path, options)
        folder, rules = _folder(game, request), game.rules.export
        calendar = _calendar(path, game, request) if path else None
        answers = _public(calendar, game, request) if calendar else _chosen(game, request)
        also = {*answers, *game.accepted}
        guesses = choose_guesses(game.words, rules.guesses, also, children=game.rules.children)
        suffix = rules.format.replace(DAYS, "json")
        texts = {NOTICE: "", f"guesses.{suffix}": WRITERS[suffix]("guesses", guesses)}
        if calendar and rules.format == DAYS:
            written = _add_days(texts, calendar, game, request.today)
        else:
            written = _add_answers(texts, answers, game, folder)
            typed = calendar.spellings() if calendar else {}
            served = {*answers, *folder.other_answers(rules.format)}
            texts |= Spellings(game.words).file(served, typed)
        head = game.notice.for_files(
            folder.names_after(texts, rules.format), every_word=rules.guesses == "all"
        )
        texts[NOTICE] = head + texts[NOTICE]
        if calendar:
            texts[RECORD] = record_text(calendar.days, rules.format)
            if rules.format != DAYS:
                written += f", for {min(calendar.days)} to {max(calendar.days)},"
        with locked(folder.path):
            if not request.force:
                _require_harmless(Served(folder.path), game, answers, calendar, request)
            folder.require_free(texts)
            game.save_settings(has_days=bool(calendar))
            folder.install(texts, suffix, guesses, rules.format)
    return f"Wrote {written} and {len(guesses):,} guesses to {folder.path}"


def _folder(game: Game, request: Request) -> ExportFolder:
    """The folder to write to, once the options are known to make sense together."""
    rules = game.rules.export
    if not rules.out:
        raise InputError("give --out the folder to write to, as in --out public/words")
    if rules.format == DAYS and not request.calendar:
        raise InputError("--format days writes the days of a calendar; give --calendar")
    if game.options["ahead"] is not None and rules.format != DAYS:
        raise InputError(
            f"--format {rules.format} holds every day; give --ahead with --format days"
        )
    out = game.settings.path_of(rules.out)
    require_own_folder(out, *game.folders)
    if request.calendar and rules.format == DAYS:
        require_folder(out / DAYS)
        if request.calendar.resolve().is_relative_to(out.resolve()):
            note(f"{request.calendar} has every answer, and is in {out}; do not publish it")
    folder = ExportFolder(out, request.force, game.notice.whole)
    inputs = [file for option in WORD_FILES for file in game.settings.files(option)]
    folder.require_apart([*inputs, *filter(None, [request.calendar])])
    return folder


def _chosen(game: Game, request: Request) -> list[str]:
    answers = choose_answers(game.words, game.selection, request.count)
    note_own_left_out(game.words, game.selection, game.alphabet)
    if request.seed is None:
        return answers
    note(
        "a change of lists or options moves the days of a shuffled order; for a live game "
        "use `wordsieve calendar`, whose days do not move"
    )
    return shuffled(answers, request.seed)


def _calendar(path: Path, game: Game, request: Request) -> CalendarFile:
    """The calendar, if it can be served as it stands."""
    calendar = CalendarFile(path, game.alphabet, *game.rules.length)
    again = f"`wordsieve calendar --out {path}`"
    if not (days := calendar.days):
        raise InputError(f"{path} has no days; fill it with {again}")
    game.require_language(days, path)
    if gaps := [day for day in calendar.gaps() if _is_due(day, game, request.today)]:
        raise InputError(
            f"{path} has no word for {listed(gaps)}; type the words in, or have {again} fill "
            "those that are over two days away"
        )
    game.record_start(days, path, may_move=request.force)
    reasons, upper = unfit(game.words, game.selection), game.alphabet.upper
    bad = {day: word for day, word in days.items() if day >= request.today and word in reasons}
    banned = [
        f"{upper(word)} on {day}"
        for day, word in bad.items()
        if word in game.selection.excluded
        and not is_fixed(day, request.today)
        and _is_due(day, game, request.today)
    ]
    if banned and not request.force:
        bans = "".join(f" --exclude {file}" for file in game.options["exclude"] or ())
        raise InputError(
            f"{path} still has {listed(banned)}, which you have excluded, so nothing was "
            f"changed; run `wordsieve calendar --out {path}{bans}` first"
        )
    if shown := [f"{upper(word)} on {day} ({reasons[word]})" for day, word in bad.items()]:
        note(f"{path} has {listed(shown)}; {again} replaces those that are over two days away")
    for remark in ending(days, request.today):
        note(remark)
    return calendar


def _public(calendar: CalendarFile, game: Game, request: Request) -> list[str]:
    """The answers that the folder will hold. The guesses must not give a later one away."""
    days = calendar.days.items()
    return [
        w for day, w in days if w and (_is_due(day, game, request.today) or day <= date.today())
    ]


def _is_due(day: date, game: Game, today: date) -> bool:
    """Whether this export writes that day's word."""
    rules = game.rules.export
    return rules.format != DAYS or (day - today).days <= rules.ahead


def _add_answers(
    texts: dict[str, str], answers: list[str], game: Game, folder: ExportFolder
) -> str:
    """Add the files of a format that holds every answer, and say what they hold."""
    rules = game.rules.export
    texts[f"answers.{rules.format}"] = WRITERS[rules.format]("answers", answers)
    if rules.definitions or DEFINITIONS in folder.ours:
        from pipeline.game import definitions  # slow to import, and most exports have none

        if rules.definitions:
            texts[DEFINITIONS] = json_text(definitions.define(answers, game))
        else:
            note(
                f"{folder.path / DEFINITIONS} is from an earlier export; give --definitions to "
                "renew it"
            )
        texts[NOTICE] += definitions.notice(f"`{DEFINITIONS}`")
    return f"{len(answers):,} answers"


def _add_days(texts: dict[str, str], calendar: CalendarFile, game: Game, today: date) -> str:
    """Add a file for each day that is due, and say which days those are."""
    rules, senses = game.rules.export, None
    due = {day: word for day, word in calendar.days.items() if _is_due(day, game, today)}
    spellings = Spellings(game.words)
    if rules.definitions:
        from pipeline.game import definitions  # slow to import, and most exports have none

        senses = definitions.define([*due.values()], game)
        texts[NOTICE] += definitions.notice(f"Each definition in `{DAYS}/`")
    for number, (day, word) in enumerate(due.items(), 1):
        entry: dict[str, object] = {"date": str(day), "number": number, "word": word}
        entry["written"] = spellings.of(word, calendar.written(day))
        if senses is not None:
            entry["definitions"] = senses[word]
        texts[f"{DAYS}/{day}.json"] = json_text(entry)
    if not due:
        return f"no day yet, as the first is {min(calendar.days)},"
    return f"{plural(len(due), 'day')}, from {min(due)} to {max(due)},"


def _require_harmless(
    served: Served, game: Game, answers: list[str], calendar: CalendarFile | None, request: Request
) -> None:
    harm = other_edition(served.folder, game.notice.whole)
    if calendar:
        harm = harm or served.changed_days(calendar.days, request.today, game.alphabet)
        harm = harm or served.spoilers(game.rules.export.format)
    else:
        harm = harm or served.lost_order(answers, [*game.words.index], request.seed)
    if harm:
        raise InputError(
            f"nothing was changed in {served.folder}, because this export would {harm}, or give "
            "--force if you mean it"
        )
