"""Stage: score the words. The recipe itself is in sql/, in the order given here."""

from pipeline.common import db as database
from pipeline.common.console import note
from pipeline.config.job import Job
from solver.reader.errors import InputError


def run(job: Job) -> None:
    with database.stage(job, "listings", "counts") as db:
        db.make("words", broad=job.dictionary is None)
        for table in ("names", "scale", "scores", "rule_changes"):
            db.make(table)
            db.save(table, job.table(table))
        ((words, counted),) = db.rows("select count(*), count(count) from scores")
        if not words:
            raise InputError(
                f"{job.dictionary or 'the dictionary'}: no word of {job.length} letters is left; "
                "check the file, the length and the language"
            )
        if not counted:
            raise InputError(
                f"{job.corpus or job.dictionary}: the corpus counts none of the dictionary's "
                "words, so nothing can be scored; check that they are in the same language"
            )
        added = db.rows(
            "select word from scores where answer "
            "except select word from listings where role = 'dictionary' order by word"
        )
    if added:
        some = ", ".join(word for (word,) in added[:5])
        note(f"answers that the dictionary lacks, and that were added: {len(added):,} ({some})")
