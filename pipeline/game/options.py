"""The options that `calendar` and `export` share. One that is not given is None."""

from datetime import date
from pathlib import Path
from typing import Annotated, Any

from typer import Option

from pipeline.game import rules
from solver.base.alphabet import LENGTHS
from solver.format.cells import parse_date


def _files(summary: str) -> Any:
    return Option(metavar="FILE", help=f"{summary} It may be given again.")


def _limit(which: str) -> Any:
    summary = f"Choose only words that people need {which} than X guesses to find, on average."
    return Option(metavar="X", help=summary)


Spelling = Annotated[
    rules.Spelling | None,
    Option(
        case_sensitive=False,
        help="Serve COLOR (us, the default), COLOUR (uk), or neither (neutral).",
    ),
]
Children = Annotated[bool | None, Option(help="Choose only words that suit nine-year-olds.")]
Base = Annotated[bool | None, Option(help="Choose only base forms: no ASKED or MOVED.")]
Inflected = Annotated[
    bool | None, Option(help="Allow English plurals, or any inflection in another language.")
]
Sensitive = Annotated[bool | None, Option(help="Allow words that a family game would not serve.")]
EasierThan = Annotated[float | None, _limit("fewer")]
HarderThan = Annotated[float | None, _limit("more")]
Exclude = Annotated[list[Path] | None, _files("Words that must not be answers.")]
Add = Annotated[list[Path] | None, _files("Your own answers, which are drawn first.")]
Accept = Annotated[list[Path] | None, _files("More words that players may guess.")]
Lengths = Annotated[
    list[int] | None,
    Option(
        min=LENGTHS[0],
        max=LENGTHS[-1],
        metavar="N",
        help="Letters in a word. Give it again for a game that has several lengths.",
    ),
]
Today = Annotated[
    str | None, Option(metavar="DATE", help="Act as if this were today, as in 2027-01-31.")
]


def today_is(typed: str | None) -> date:
    return parse_date(typed) if typed else date.today()
