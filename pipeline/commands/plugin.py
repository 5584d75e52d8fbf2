from pathlib import Path
from typing import Annotated

from typer import Option

from pipeline.common.options import Force, HistoryUrl, Language, Length, Lists
from pipeline.editions.chosen import open_chosen
from pipeline.ship.plugin import plugin


def run(
    out: Annotated[Path, Option(metavar="FILE.zip", help="The file to write.")],
    lists: Lists = None,
    language: Language = None,
    length: Length = None,
    history_url: HistoryUrl = None,
    force: Force = False,
) -> None:
    """Write the solver's web page as a WordPress plugin.

    \b
    For example:
      wordsieve plugin --out wordsieve.zip
    """
    with open_chosen(lists, language, length) as build:
        print(plugin(build, out, history_url, force=force))
