"""Stage: check the invariants, and that no known answer has sunk down the list."""

from pipeline.common.console import BuildError, note
from pipeline.common.files import json_text, write_text
from pipeline.config.roles import MODEL_LENGTH
from pipeline.step import Step


def run(step: Step) -> None:
    upper = step.language.alphabet.upper
    with step.database() as db:
        db.define_folding(step.language.alphabet)
        db.load("lexicon", step.input("scores"))
        db.load("removed", step.input("names"))
        if broken := db.run("recipe/invariants"):
            word, problem = broken[0]
            raise BuildError(f"the scored list is unsound: {upper(word)} {problem}")
        ranks = db.run("recipe/answer_ranks")
    limit = step.params.checks.max_answer_rank
    if limit and (low := [word for word, rank in ranks if rank > limit]):
        word, rank = ranks[0]
        problem = (
            f"{len(low):,} of the answers rank below {limit:,}, down to {upper(word)} at {rank:,}"
        )
        if not step.own and step.length == MODEL_LENGTH:
            raise BuildError(
                f"{problem}. In params.yaml, raise floor.score or checks.max_answer_rank, "
                "or set checks.max_answer_rank to null to turn this check off"
            )
        note(f"warning: {problem} (checks.max_answer_rank)")
    lowest = {"lowest_answer_rank": ranks[0][1] if ranks else None}
    write_text(step.output("work/checks.json"), json_text(lowest))
