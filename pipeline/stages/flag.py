"""Stage: flag words as base forms, familiar, names, offensive and so on (docs/flags.md)."""

from pipeline.config.roles import LONGEST_ENDING, MODEL_LENGTH
from pipeline.sources.english import english_counts
from pipeline.sources.judgements import COLUMNS, read_judgements
from pipeline.sources.twins import read_twins
from pipeline.sources.wordbands import base_code
from pipeline.step import Step


def run(step: Step) -> None:
    judgements = read_judgements(*step.judgements, step.language.alphabet)
    is_recent, has = step.corpus.format == "wordfreq", step.roles.__contains__
    twins = read_twins(step.twins, step.language.alphabet, step.length)
    is_foreign = is_recent and base_code(step.language.code) != "en"
    english = english_counts(step.language.alphabet, step.length) if is_foreign else []
    with step.database(has_lemmas=has("lemmas"), has_english=is_foreign) as db:
        db.put("judgements", COLUMNS, judgements)
        db.put("twins", "word, spelling, twin", twins)
        db.put("english", "word, count bigint, is_ordinary boolean", english)
        db.make(
            "flags/traits",
            model_length=MODEL_LENGTH,
            longest_ending=LONGEST_ENDING,
            nouns_have_capitals=has("nouns"),
        )
        db.make("flags/bases")
        listed = has("norms") or has("everyday")
        db.make("flags/familiars", has_recent=is_recent or has("recent"), has_vocabulary=listed)
        db.make("flags/proper_names", has_norms=has("norms"))
        db.make("flags/taboos")
        db.make("flags/verdicts", own_answers="answers" in step.own)
        db.make("flags/written_forms")
        db.make("flags/flags")
        step.save(db, "flags")
