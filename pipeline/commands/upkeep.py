from typing import Annotated

from typer import Option

from pipeline.common.options import DaySource, Out
from pipeline.upkeep.routine import upkeep


def run(
    out: Out,
    site: Annotated[str, Option(metavar="URL", help="Where the site is deployed.")],
    source: DaySource = None,
) -> None:
    """Do a scheduled job's work: refresh, commit, tag when due, and write the site.

    \b
    For example:
      wordsieve upkeep --out dist --site https://you.github.io/wordsieve/
    """
    print(upkeep(out, site, source))
