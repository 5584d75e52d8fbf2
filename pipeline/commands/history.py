from pathlib import Path
from typing import Annotated

from typer import Exit, Option

from pipeline.common.options import DaySource, file_option
from pipeline.history.update import update


def run(
    add: Annotated[
        list[str] | None,
        Option(metavar="DATE=WORD", help="One day's answer. It may be given again."),
    ] = None,
    source: DaySource = None,
    to: Annotated[Path | None, file_option("Save the days to this file instead.")] = None,
) -> None:
    """Fetch Wordle's past answers, up to yesterday's, from its publisher, The New York Times.

    \b
    For example:
      wordsieve history
      wordsieve history --add 2025-01-07=atlas
      wordsieve history --from answers.csv
    """
    raise Exit(update(add or (), source, to))
