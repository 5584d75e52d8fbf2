from enum import StrEnum
from pathlib import Path
from typing import Annotated

from typer import Option

from pipeline.common import options
from pipeline.common.options import file_option
from pipeline.editions.chosen import open_chosen
from pipeline.game.answers import Guesses, Selection, excluded_by
from pipeline.game.export import Contents, export, require_apart
from pipeline.game.formats import ALIASES, WRITERS

_Format = StrEnum("_Format", [*WRITERS, *ALIASES])  # type: ignore[misc]


def run(
    out: options.Out,
    answers: Annotated[
        int | None,
        Option(min=1, metavar="N", help="How many answers; every fair word, up to 2,500."),
    ] = None,
    calendar: Annotated[Path | None, file_option("Serve a calendar's words, day by day.")] = None,
    shuffle: Annotated[
        str | None, Option(metavar="SEED", help="Put the answers in a repeatable random order.")
    ] = None,
    spelling: options.SpellingOption = None,
    children: options.Children = False,
    base: options.Base = False,
    easier_than: options.EasierThan = None,
    harder_than: options.HarderThan = None,
    inflected: options.Inflected = False,
    sensitive: options.Sensitive = False,
    exclude: options.Exclude = None,
    guesses: Annotated[
        Guesses,
        Option(
            case_sensitive=False,
            help="What players may guess: every listed word, only the dictionary's words, or "
            "those without the offensive ones.",
        ),
    ] = "all",
    definitions: Annotated[
        bool, Option("--definitions", help="Add what each English answer means.")
    ] = False,
    form: Annotated[
        _Format, Option("--format", case_sensitive=False, metavar=f"[{'|'.join(WRITERS)}]")
    ] = _Format["txt"],
    lists: options.Lists = None,
    language: options.Language = None,
    length: options.Length = None,
    force: options.Force = False,
) -> None:
    """Write the answers and the accepted guesses for your own game."""
    suffix = ALIASES.get(form, form.value)
    contents = Contents(answers, shuffle, calendar, guesses, definitions, suffix)
    require_apart(out, [*(exclude or ()), *filter(None, [calendar])])
    with open_chosen(lists, language, length) as build:
        selection = Selection(
            *(inflected, sensitive, spelling, children, base, easier_than, harder_than),
            excluded=excluded_by(exclude or (), build),
        )
        print(export(build, out, selection, contents, force=force))
