"""Opening the lists that a command's --lists, or else its --language and --length, name."""

from contextlib import AbstractContextManager
from pathlib import Path

from pipeline.editions.finished import Build, open_build
from solver.base.errors import InputError


def open_chosen(
    lists: Path | None, language: str | None, length: int | None
) -> AbstractContextManager[Build]:
    if language is None and length is None:
        return open_build(lists)
    if lists:
        raise InputError("--lists has its own language and length; drop --language and --length")
    from pipeline.editions.store import edition_job, folder_of  # the whole build is slow to import

    return open_build(folder_of(edition_job(language, length)))
