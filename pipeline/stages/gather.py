"""Stage: merge the parsed sources into tables of which source has which word, in what role."""

from pipeline.common.db import Database
from pipeline.config.roles import MODEL_LENGTH
from pipeline.sources.baseforms import lemmatised
from pipeline.step import Step

# For sources of words and of counts: the table they load into, and its columns after word, source.
_ENTRY = {"tag": "varchar", "lemma": "varchar"}
_KINDS = {"words": ("entries", _ENTRY), "counts": ("counted", {"count": "bigint"})}


def run(step: Step) -> None:
    parts = [(r, source) for source in step.sources for r in step.tabled_roles(source)]
    lengths = [step.length, MODEL_LENGTH]
    with step.database() as db:
        db.define_folding(step.language.alphabet)
        db.put("parts", {"role": "varchar", "source": "varchar"}, [(r, s.id) for r, s in parts])
        for kind, (name, columns) in _KINDS.items():
            if tables := {step.table_of(source) for _, source in parts if source.holds == kind}:
                db.load(name, *sorted(tables))
            else:
                db.put(name, {"word": "varchar", "source": "varchar", **columns}, [])
        uses_simplemma = any(r == "lemmas" and s.format == "simplemma" for r, s in parts)
        stems = _lone_stems(step, db) if uses_simplemma else []
        db.put("stems", {"word": "varchar", **_ENTRY, "source": "varchar"}, stems)
        db.make("ingest/folded")
        db.make("ingest/listings", lengths=lengths)
        db.make("ingest/forms")
        db.make("ingest/frequencies", lengths=lengths)
        step.save(db, "listings", "forms", "frequencies")


def _lone_stems(step: Step, db: Database) -> list[tuple[str, ...]]:
    lone = db.run("ingest/lone_stems")
    return [(*lemmatised(stem, step.language.code), source) for stem, source in lone]
