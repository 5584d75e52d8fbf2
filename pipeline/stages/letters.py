"""Stage: score the letters."""

from pipeline.step import Step


def run(step: Step) -> None:
    with step.database() as db:
        db.make("recipe/letters")
        step.save(db, "letters")
