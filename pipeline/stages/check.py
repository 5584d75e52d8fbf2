"""Stage: check the invariants, and that no known answer has sunk down the list."""

from pipeline.common import db as database
from pipeline.common.console import BuildError, note
from pipeline.common.files import json_text, write_text
from pipeline.config.job import MODEL_LENGTH, Job


def run(job: Job) -> None:
    with database.stage(job) as db:
        db.load("lexicon", job.table("scores"))
        db.load("removed", job.table("names"))
        db.make("invariants")
        for word, problem in db.rows("from invariants order by all limit 1"):
            raise BuildError(f"the scored list is unsound: {word.upper()} {problem}")
        ranks = db.rows(
            """
            select word, row_number() over (order by score desc, word) as rank
            from lexicon qualify answer order by rank desc
            """
        )
    limit = job.params["checks.max_answer_rank"]
    if limit and (low := [word for word, rank in ranks if rank > limit]):
        word, rank = ranks[0]
        problem = (
            f"{len(low):,} of the answers rank below {limit:,}, down to {word.upper()} at {rank:,}"
        )
        if not job.own and job.length == MODEL_LENGTH:
            raise BuildError(
                f"{problem}. In params.yaml, raise floor.score or checks.max_answer_rank, "
                "or set checks.max_answer_rank to null to turn this check off"
            )
        note(f"warning: {problem} (checks.max_answer_rank)")
    lowest = {"lowest_answer_rank": ranks[0][1] if ranks else None}
    write_text(job.work / "checks.json", json_text(lowest))
