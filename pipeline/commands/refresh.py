from typer import Exit

from pipeline.common.options import DaySource
from pipeline.upkeep.refresh import refresh


def run(source: DaySource = None) -> None:
    """Fetch the missing daily answers, rebuild and verify, and print a commit message."""
    done = refresh(source)
    print(done.summary)
    raise Exit(int(not done.is_whole))
