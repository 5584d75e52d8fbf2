from datetime import date
from pathlib import Path
from typing import Annotated

from typer import Option

from pipeline.common import options
from pipeline.editions.chosen import open_chosen
from pipeline.game.answers import Selection, excluded_by
from pipeline.game.calendar import Plan, keep_calendar
from pipeline.game.calendarfile import MAX_DAYS
from solver.format.cells import parse_date


def run(
    out: Annotated[Path, Option(metavar="FILE.csv", help="The calendar to write or to keep up.")],
    start: Annotated[
        str | None, Option(metavar="DATE", help="A new calendar's first day; today by default.")
    ] = None,
    days: Annotated[
        int | None,
        Option(min=1, max=MAX_DAYS, metavar="N", help="How many days, counted from the first."),
    ] = None,
    seed: Annotated[
        str | None, Option(metavar="S", help="Any text. Keep it secret, as it fixes the order.")
    ] = None,
    week: Annotated[
        bool, Option("--week", help="Make Monday the easiest day, and Sunday the hardest.")
    ] = False,
    today: Annotated[
        str | None, Option(metavar="DATE", help="Stands in for the clock, as in 2027-01-31.")
    ] = None,
    source: Annotated[
        Path | None, Option("--from", metavar="FILE", help="Start from your game's dated answers.")
    ] = None,
    spelling: options.SpellingOption = None,
    children: options.Children = False,
    base: options.Base = False,
    easier_than: options.EasierThan = None,
    harder_than: options.HarderThan = None,
    inflected: options.Inflected = False,
    sensitive: options.Sensitive = False,
    exclude: options.Exclude = None,
    lists: options.Lists = None,
    language: options.Language = None,
    length: options.Length = None,
) -> None:
    """Give each day of your game an answer, in a table whose days never shift.

    Run it again to add days, to ban a word or to take new lists. No day up to two days after today
    ever changes, and a later one only if its word is now excluded, offensive or sensitive.
    """
    now = parse_date(today) if today else date.today()
    plan = Plan(now, parse_date(start) if start else None, days, seed, week, source)
    with open_chosen(lists, language, length) as build:
        selection = Selection(
            *(inflected, sensitive, spelling, children, base, easier_than, harder_than),
            excluded=excluded_by(exclude or (), build),
        )
        print(keep_calendar(build, out, selection, plan))
