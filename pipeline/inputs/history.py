"""The daily answers, for the stages that use them."""

from pipeline.common.console import note
from pipeline.common.db import Database
from pipeline.step import Step
from solver.reader.days import read_days


def put_days(step: Step, db: Database) -> None:
    """Make the table `days`. It is empty in a build with no history."""
    days = {}
    if source := step.history:
        (path,) = step.files_of(source)
        days = read_days(path, step.language.alphabet, step.length, note, source.columns)
    known = [day for day in sorted(days.items()) if not step.until or day[0] < step.until]
    db.put("days", {"date": "date", "word": "varchar"}, known)
