"""Stage: choose the words, and score them. The recipe is in sql/recipe, in this order."""

from pipeline.common.console import note
from pipeline.sources.judgements import COLUMNS, read_judgements
from pipeline.step import Step
from solver.base.errors import InputError


def run(step: Step) -> None:
    judgements = read_judgements(*step.judgements, step.language.alphabet)
    with step.database(broad="dictionary" not in step.own) as db:
        db.put("judgements", COLUMNS, judgements)
        db.make("recipe/zipf_values", corpus_is_recent=step.corpus.format == "wordfreq")
        db.make("recipe/guesses")
        db.make("recipe/words")
        db.make("recipe/names")
        db.make("recipe/scale")
        db.make("recipe/scores")
        db.make("recipe/rule_changes")
        ((words, counted, added),) = db.run("recipe/tally")
        step.save(db, "guesses", "zipf_values", "names", "scale", "scores", "rule_changes")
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
