from pathlib import Path
from typing import Annotated

from typer import Option

from pipeline.common.options import Force, Language, Length
from pipeline.editions.store import build_into, edition_job, edition_of, folder_of


def run(
    language: Language = None,
    length: Length = None,
    out: Annotated[
        Path | None, Option(metavar="DIR", help="Build it here, and not in your data folder.")
    ] = None,
    force: Force = False,
) -> None:
    """Build the lists of a language and a length, for the solver to play from.

    \b
    For example:
      wordsieve edition --language it --length 5
    """
    job = edition_job(language, length)
    if out:
        build_into(job, out, force=force)
    print(f"The edition {edition_of(job)} is in {out or folder_of(job, force=force)}")
