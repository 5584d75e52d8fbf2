"""Stage: merge the parsed sources into tables of which source has which word, in what role."""

from pipeline.config.roles import MODEL_LENGTH
from pipeline.sources.baseforms import lemmatised
from pipeline.sources.twins import read_twins
from pipeline.step import Step

# For sources of words and of counts: the table they load into, and its columns after word, source.
_KINDS = {"words": ("entries", "tag, lemma"), "counts": ("counted", "count bigint")}


def run(step: Step) -> None:
    parts = [(r, source) for source in step.sources for r in step.gathered_roles(source)]
    twins = read_twins(step.twins, step.language.alphabet, step.length)
    with step.database(lengths=[step.length, MODEL_LENGTH]) as db:
        db.put("twins", "word, spelling, twin", twins)
        db.define_folding(step.language.alphabet)
        db.put("parts", "role, source", [(r, s.id) for r, s in parts])
        for kind, (name, columns) in _KINDS.items():
            if tables := {step.table_of(source) for _, source in parts if source.holds == kind}:
                db.load(name, *sorted(tables))
            else:
                db.put(name, f"word, source, {columns}", [])
        uses_simplemma = any(r == "lemmas" and s.format == "simplemma" for r, s in parts)
        lone = db.run("ingest/lone_stems") if uses_simplemma else []
        stems = [(*lemmatised(stem, step.language.code), source) for stem, source in lone]
        db.put("stems", "word, tag, lemma, source", stems)
        db.make("ingest/folded")
        db.make("ingest/listings")
        db.make("ingest/forms")
        db.make("ingest/frequencies")
        if step.corpus.path:  # it is not parsed into a table, so no spelling has a count
            db.put("uses", "word, count bigint", [])
        else:
            db.load("uses", step.table_of(step.corpus))
        db.make("ingest/written", nouns_have_capitals="nouns" in step.roles)
        step.save(db, "listings", "forms", "frequencies", "written")
