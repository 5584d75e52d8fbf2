from pathlib import Path
from typing import Annotated

from typer import Option

from pipeline.common.options import Language, Lists
from pipeline.game import options
from pipeline.game.calendar import keep_calendar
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
    source: Annotated[
        Path | None,
        Option(
            "--from",
            metavar="FILE",
            help="Start from your game's own answers. If they have no dates, give --start too.",
        ),
    ] = None,
    seed: Annotated[
        str | None,
        Option(metavar="TEXT", help="Draw in an order that this text repeats, and not at random."),
    ] = None,
    week: Annotated[
        bool | None, Option(help="Make Monday the easiest day, and Sunday the hardest.")
    ] = None,
    spelling: options.Spelling = None,
    children: options.Children = None,
    base: options.Base = None,
    easier_than: options.EasierThan = None,
    harder_than: options.HarderThan = None,
    inflected: options.Inflected = None,
    sensitive: options.Sensitive = None,
    exclude: options.Exclude = None,
    add: options.Add = None,
    accept: options.Accept = None,
    lists: Lists = None,
    language: Language = None,
    length: options.Lengths = None,
    today: options.Today = None,
) -> None:
    """Give each day of your game an answer, in a table whose days never shift.

    The options are recorded beside the calendar, in days.toml for days.csv, so give each only once.
    Run the command again to add days, to ban a word, or after an upgrade. No day up to two days
    after today ever changes. A later day changes only if its word is excluded, offensive or
    sensitive.

    \b
    For example:
      wordsieve calendar --out days.csv --days 730 --children  # a new game
      wordsieve calendar --out days.csv --days 1095            # one more year
      wordsieve calendar --out days.csv --from wordlist.ts --start 2022-01-01
    """
    recorded = {
        **{"language": language, "length": length, "lists": lists},
        **{"start": parse_date(start) if start else None, "seed": seed, "week": week},
        **{"spelling": spelling, "children": children, "base": base, "inflected": inflected},
        **{"sensitive": sensitive, "easier_than": easier_than, "harder_than": harder_than},
        **{"exclude": exclude, "add": add, "accept": accept},
    }
    print(keep_calendar(out, recorded, options.today_is(today), days, source))
