from pathlib import Path
from typing import Annotated

from typer import Argument

from pipeline.common.console import BuildError
from pipeline.editions.finished import open_build
from pipeline.reports.verify import problems


def run(folder: Annotated[Path, Argument(metavar="DIR")]) -> None:
    """Check a build or a release: its hashes, schemas, order and invariants.

    \b
    For example:
      wordsieve verify releases/wordsieve-1.2.0.zip
    """
    with open_build(folder) as build:
        if found := problems(build):
            heading = f"{folder} is not sound; build or fetch it again:"
            raise BuildError("\n  ".join([heading, *found]))
    print(f"{folder} is sound")
