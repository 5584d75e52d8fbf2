"""Where the solver finds its default lists, and the past answers that a user has fetched."""

import os
from pathlib import Path

from solver.format.days import HISTORY

PACKAGED = Path(__file__).resolve().parents[1] / "data"  # the lists, in an installed copy
# The command that updates the history. A checkout tracks that file, so it must also rebuild.
UPDATE = "wordsieve history" if PACKAGED.is_dir() else "python -m pipeline history && make"


def user_history() -> Path:
    """The file that `wordsieve history` keeps in an installed copy, and that the solver reads."""
    if chosen := os.environ.get("WORDSIEVE_DATA"):
        return Path(chosen, HISTORY)
    from platformdirs import user_data_path

    return user_data_path("wordsieve") / HISTORY
