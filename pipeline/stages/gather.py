"""Stage: gather the word lists into one table of which source holds which word, in what role."""

from pipeline.common import db as database
from pipeline.config.job import MODEL_LENGTH, Job


def run(job: Job) -> None:
    lists = [
        (role, source)
        for role, sources in job.roles.items()
        for source in sources
        if role not in ("corpus", "recent")
    ]
    with database.stage(job) as db:
        db.put("parts", {"role": "varchar", "source": "varchar"}, lists)
        db.load("entries", *sorted({job.source_table(source) for _, source in lists}))
        db.make("listings", lengths=[job.length, MODEL_LENGTH])
        db.save("listings", job.table("listings"))
