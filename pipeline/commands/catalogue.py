from typing import Annotated

from typer import Option

from pipeline.common.options import Force, HistoryUrl, Out
from pipeline.ship import matrix
from pipeline.ship.catalogue import catalogue


def run(
    out: Out,
    edition: Annotated[
        list[str] | None, Option(metavar="NAME", help="Only this one, such as es-5. Repeatable.")
    ] = None,
    history_url: HistoryUrl = None,
    force: Force = False,
) -> None:
    """Write every edition, ready to download, as a folder for any static host.

    \b
    For example:
      wordsieve catalogue --out public --edition en-5 --edition es-5
    """
    print(catalogue(out, matrix.editions(edition), history_url, force=force))
