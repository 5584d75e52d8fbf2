from pathlib import Path
from typing import Annotated

from typer import Option

from pipeline.common.options import Language, Length, Lists
from pipeline.editions.chosen import open_chosen
from pipeline.ship.release import release


def run(
    to: Annotated[Path, Option(metavar="DIR", help="The folder that holds the releases.")],
    version: Annotated[
        str | None,
        Option(metavar="X.Y.Z", help="Use this version, and not the one in params.yaml."),
    ] = None,
    lists: Lists = None,
    language: Language = None,
    length: Length = None,
    tag: Annotated[bool, Option("--tag", help="Also make the release's git tags.")] = False,
) -> None:
    """Write the lists as a versioned folder and its zip.

    \b
    For example:
      wordsieve release --to releases
    """
    with open_chosen(lists, language, length) as build:
        print(release(build, to, version, tag=tag))
