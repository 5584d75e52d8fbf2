from typer import Exit

from pipeline.common.options import DaySource
from pipeline.upkeep.refresh import refresh


def run(source: DaySource = None) -> None:
    """Fetch the missing daily answers, rebuild and verify, and print a commit message.

    \b
    For example:
      wordsieve refresh | tee ../message.txt
    """
    done = refresh(source)
    print(done.summary)
    raise Exit(int(not done.is_whole))
