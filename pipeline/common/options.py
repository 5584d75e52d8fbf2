"""The options that several commands share."""

from pathlib import Path
from typing import Annotated

from typer import Option

Lists = Annotated[
    Path | None, Option(metavar="DIR", help="Another build, or a release's folder or zip.")
]
Json = Annotated[bool, Option("--json", help="Print JSON.")]
Out = Annotated[Path, Option(metavar="DIR", help="The folder to write to.")]
Force = Annotated[
    bool, Option("--force", help="Replace files that are not Wordsieve's, or were edited.")
]


def file_option(summary: str) -> object:
    return Option(metavar="FILE", help=summary)
