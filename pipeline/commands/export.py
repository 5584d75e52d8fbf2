from enum import StrEnum
from pathlib import Path
from typing import Annotated

from typer import Option

from pipeline.common.options import Force, Lists, Out, file_option
from pipeline.ship.answers import Guesses, Selection
from pipeline.ship.export import export
from pipeline.ship.finished import open_build
from pipeline.ship.formats import ALIASES, WRITERS

_Format = StrEnum("_Format", [*WRITERS, *ALIASES])  # type: ignore[misc]


def run(
    out: Out,
    answers: Annotated[
        int | None,
        Option(min=1, metavar="N", help="How many answers; every fair word, up to 2,500."),
    ] = None,
    inflected: Annotated[
        bool, Option("--inflected", help="Allow plurals and other inflected forms.")
    ] = False,
    sensitive: Annotated[
        bool, Option("--sensitive", help="Allow words that a family game would not serve.")
    ] = False,
    exclude: Annotated[
        list[Path] | None, file_option("Words that must not be answers. It may be given again.")
    ] = None,
    guesses: Annotated[
        Guesses,
        Option(case_sensitive=False, help="Every listed word, the accepted, or the inoffensive."),
    ] = "all",
    shuffle: Annotated[
        str | None, Option(metavar="SEED", help="Put the answers in a repeatable daily order.")
    ] = None,
    form: Annotated[_Format, Option("--format", case_sensitive=False)] = _Format["txt"],
    lists: Lists = None,
    force: Force = False,
) -> None:
    """Write the answers and the accepted guesses for your own game."""
    suffix = ALIASES.get(form, form.value)
    selection = Selection(answers, inflected, sensitive, guesses)
    with open_build(lists) as build:
        print(export(build, out, selection, shuffle, suffix, exclude=exclude or (), force=force))
