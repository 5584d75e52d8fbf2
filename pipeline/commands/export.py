from enum import StrEnum
from pathlib import Path
from typing import Annotated

from typer import Option

from pipeline.common.options import Language, Lists, file_option
from pipeline.game import options
from pipeline.game.calendarfile import MAX_DAYS
from pipeline.game.export import Request, export
from pipeline.game.formats import FORMATS
from pipeline.game.rules import Guesses

_Format = StrEnum("_Format", FORMATS)  # type: ignore[misc]


def run(
    out: Annotated[Path | None, Option(metavar="DIR", help="The folder to write to.")] = None,
    calendar: Annotated[Path | None, file_option("Serve a calendar's words, day by day.")] = None,
    form: Annotated[
        _Format | None,
        Option(
            "--format",
            case_sensitive=False,
            metavar=f"[{'|'.join(FORMATS)}]",
            help="txt by default. days writes a file for each day, and keeps later days secret.",
        ),
    ] = None,
    ahead: Annotated[
        int | None,
        Option(
            min=0,
            max=MAX_DAYS,
            metavar="N",
            help="With --format days, how many days after today to write; 2 by default.",
        ),
    ] = None,
    answers: Annotated[
        int | None,
        Option(
            min=1,
            metavar="N",
            help="How many answers to write. By default, the fair words, up to 2,500. "
            "If there are fewer than N, unfamiliar words make up the number.",
        ),
    ] = None,
    shuffle: Annotated[
        str | None, Option(metavar="SEED", help="Put the answers in a repeatable random order.")
    ] = None,
    guesses: Annotated[
        Guesses | None,
        Option(
            case_sensitive=False,
            help="What players may guess. all: every word of the lists. accepted: only the real "
            "words. clean, the default: the real words that are not offensive.",
        ),
    ] = None,
    definitions: Annotated[bool | None, Option(help="Add what each English answer means.")] = None,
    spelling: options.Spelling = None,
    children: options.Children = None,
    base: options.Base = None,
    easier_than: options.EasierThan = None,
    harder_than: options.HarderThan = None,
    inflected: options.Inflected = None,
    sensitive: options.Sensitive = None,
    exclude: options.Exclude = None,
    accept: options.Accept = None,
    lists: Lists = None,
    language: Language = None,
    length: options.Lengths = None,
    today: options.Today = None,
    force: Annotated[
        bool,
        Option(
            "--force",
            help="Replace files that are not Wordsieve's or were edited, and change days that "
            "were already served.",
        ),
    ] = False,
) -> None:
    """Write the answers and the accepted guesses for your own game.

    With --calendar, the options are recorded in the calendar's settings, so give each only once.

    \b
    For example:
      wordsieve export --out game --language it  # for a game with random answers
      wordsieve export --calendar days.csv --out public/words --format days
      wordsieve export --calendar days.csv       # the same again, on a later day
    """
    recorded = {
        **{"language": language, "length": length, "lists": lists},
        **{"spelling": spelling, "children": children, "base": base, "inflected": inflected},
        **{"sensitive": sensitive, "easier_than": easier_than, "harder_than": harder_than},
        **{"exclude": exclude, "accept": accept},
        **{"out": out, "format": form and form.value, "ahead": ahead},
        **{"guesses": guesses, "definitions": definitions},
    }
    print(export(recorded, Request(calendar, options.today_is(today), answers, shuffle, force)))
