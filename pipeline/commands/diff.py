import json
from typing import Annotated, Literal

from typer import Argument, Option

from pipeline.common.options import Json
from pipeline.reports.diff import compare, open_side, report

_Format = Annotated[Literal["text", "markdown", "json"], Option("--format", case_sensitive=False)]


def run(
    old: Annotated[
        str, Argument(help="The earlier build: a folder, a zip, an edition or a git revision.")
    ],
    new: Annotated[str, Argument(help="The later build, given in one of the same ways.")],
    form: _Format = "text",
    as_json: Json = False,
) -> None:
    """Report what changed between two builds.

    \b
    For example:
      wordsieve diff HEAD build --format markdown
      wordsieve diff releases/wordsieve-es-5-1.2.0.zip es-5
    """
    with open_side(old) as before, open_side(new) as after:
        changes, alphabet = compare(before, after), after.alphabet
    if as_json or form == "json":
        print(json.dumps(changes, indent=2))
    else:
        print(report(changes, alphabet, markdown=form == "markdown"))
