"""Where a user's own days are kept."""

import os
from pathlib import Path

from solver.reader.days import HISTORY


def user_history() -> Path:
    """The file that `wordsieve history` keeps in an installed copy, and that the solver reads."""
    if chosen := os.environ.get("WORDSIEVE_DATA"):
        return Path(chosen, HISTORY)
    from platformdirs import user_data_path

    return user_data_path("wordsieve") / HISTORY
