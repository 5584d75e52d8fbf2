"""The daily answers, for the stages that use them."""

from pipeline.common.db import Database
from pipeline.step import Step

COLUMNS = {"date": "date", "word": "varchar"}


def put_days(step: Step, db: Database) -> None:
    """Make the table `days`. It is empty in a build with no history."""
    if step.history:
        db.load("days", step.table_of(step.history))
    else:
        db.put("days", COLUMNS, [])
