"""Stage: flag words as base forms, familiar, names, offensive or sensitive (docs/flags.md)."""

from pipeline.config.roles import MODEL_LENGTH
from pipeline.sources.judgements import read_judgements
from pipeline.step import Step

_COLUMNS = {"word": "varchar", "flag": "varchar", "value": "boolean", "reason": "varchar"}


def run(step: Step) -> None:
    judgements = read_judgements(step.offensive_words, step.judgements, step.language.alphabet)
    corpus_is_recent, has_lemmas = step.corpus.format == "wordfreq", "lemmas" in step.roles
    with step.database() as db:
        db.put("judgements", _COLUMNS, judgements)
        db.make(
            "flags/traits",
            model_length=MODEL_LENGTH,
            corpus_is_recent=corpus_is_recent,
            nouns_have_capitals="nouns" in step.roles,
        )
        db.make("flags/bases", has_lemmas=has_lemmas)
        db.make(
            "flags/familiars",
            has_recent=corpus_is_recent or "recent" in step.roles,
            has_vocabulary="norms" in step.roles or "everyday" in step.roles,
        )
        db.make("flags/proper_names", has_norms="norms" in step.roles, has_lemmas=has_lemmas)
        db.make("flags/taboos")
        db.make("flags/verdicts", own_answers="answers" in step.own)
        db.make("flags/flags")
        step.save(db, "flags")
