"""Where the solver finds its default lists, and the past answers that a user has fetched."""

import os
import re
from pathlib import Path

from solver.base.errors import InputError, quote
from solver.format.days import HISTORY

PACKAGED = Path(__file__).resolve().parents[1] / "data"  # the lists, in an installed copy
# The command that updates the history. A checkout tracks that file, so it must also rebuild.
UPDATE = "wordsieve history" if PACKAGED.is_dir() else "python -m pipeline history && make"


def user_history() -> Path:
    """The file that `wordsieve history` keeps in an installed copy, and that the solver reads."""
    return _data_folder() / HISTORY


def edition_folder(language: str, length: int) -> Path:
    """Where `wordsieve edition` keeps the lists of a language and a length."""
    if not re.fullmatch(r"[\w-]+", language):
        raise InputError(f"{quote(language)} is not a language's code; give one such as es")
    return _data_folder() / "editions" / f"{language.lower()}-{length}"


def _data_folder() -> Path:
    if chosen := os.environ.get("WORDSIEVE_DATA"):
        return Path(chosen)
    from platformdirs import user_data_path

    return user_data_path("wordsieve")
