"""The options that several commands share."""

from pathlib import Path
from typing import Annotated

from typer import Option

from pipeline.common.files import CODES

LANGUAGES = ", ".join(CODES)

Language = Annotated[str | None, Option(metavar="CODE", help=f"The language: {LANGUAGES}.")]
Length = Annotated[int | None, Option(metavar="N", help="Letters in a word: 4 to 8.")]
Lists = Annotated[
    Path | None,
    Option(metavar="DIR", help="Use these lists: a build's folder, or a release's folder or zip."),
]
Json = Annotated[bool, Option("--json", help="Print JSON.")]
Out = Annotated[Path, Option(metavar="DIR", help="The folder to write to.")]
Force = Annotated[
    bool, Option("--force", help="Replace files that are not Wordsieve's, or were edited.")
]


def file_option(summary: str) -> object:
    return Option(metavar="FILE", help=summary)


HistoryUrl = Annotated[
    str | None,
    Option(
        metavar="URL|none",
        help="A date,word file from which the page reads later days. "
        "By default, the address that --out already has; none drops it.",
    ),
]
DaySource = Annotated[
    str | None,
    Option("--from", metavar="FILE|URL", help="A dated list, or a mirror's URL with {date} in it."),
]
