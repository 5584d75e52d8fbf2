"""Stage: score the words. The recipe itself is in sql/recipe, in the order given here."""

from pipeline.common.console import note
from pipeline.step import Step
from solver.base.errors import InputError


def run(step: Step) -> None:
    with step.database() as db:
        db.make("recipe/words", broad="dictionary" not in step.own)
        db.make("recipe/names")
        db.make("recipe/scale")
        db.make("recipe/scores")
        db.make("recipe/rule_changes")
        ((words, counted, added),) = db.run("recipe/tally")
        step.save(db, "names", "scale", "scores", "rule_changes")
    dictionary = step.own.get("dictionary", "the dictionary")
    if not words:
        raise InputError(
            f"{dictionary}: no word of {step.length} letters is left; "
            "check the file, the length and the language"
        )
    if not counted:
        raise InputError(
            f"{step.own.get('corpus', dictionary)}: the corpus counts none of the dictionary's "
            "words, so nothing can be scored; check that they are in the same language"
        )
    if added:
        some = ", ".join(added[:5])
        note(f"answers that the dictionary lacks, and that were added: {len(added):,} ({some})")
