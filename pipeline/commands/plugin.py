from pathlib import Path
from typing import Annotated

from typer import Option

from pipeline.common.options import Force, Lists
from pipeline.ship.finished import open_build
from pipeline.ship.plugin import plugin


def run(
    out: Annotated[Path, Option(metavar="FILE.zip", help="The file to write.")],
    lists: Lists = None,
    force: Force = False,
) -> None:
    """Write the solver's web page as a WordPress plugin."""
    with open_build(lists) as build:
        print(plugin(build, out, force=force))
