"""Stage: score the letters."""

from pipeline.common import db as database
from pipeline.config.job import Job


def run(job: Job) -> None:
    with database.stage(job, "letter_counts") as db:
        db.make("letters")
        db.save("letters", job.table("letters"))
