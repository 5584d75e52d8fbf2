"""Stage: write the lists, the record behind `explain`, and the counts per rule."""

import json

from pipeline.common import db as database
from pipeline.common.db import Database
from pipeline.common.files import json_text, replacing, write_text
from pipeline.config.job import Job

_TABLES = ("corrected", "likelihoods", "letters", "changes", "listings", "scale", "names")
_FILES = {
    "words.csv": "select word, score from corrected order by score desc, word",
    "letters.csv": "select letter, score from letters order by score desc, letter",
    "lexicon.csv": """
        select word, score, likelihood,
            columns(['accepted', 'answer', 'plural', 'slang', 'offensive'])::int
        from corrected join likelihoods using (word) order by score desc, word""",
    "removed.csv": """
        select word, lower(case rule
            when 'names' then 'name: ' || reason
            else regexp_replace(reason, '^removed', 'override') end) as reason
        from changes anti join corrected using (word)
        qualify row_number() over (partition by word order by step desc) = 1 order by word""",
    "record.csv": "from record order by word",
    "changes.csv": "select word, rule, score, reason from changes order by word, step, reason",
}


def run(job: Job) -> None:
    corpus = next(source for source in job.sources if source.id in job.roles["corpus"])
    with database.stage(job, *_TABLES) as db:
        db.make(
            "record",
            corpus_source=corpus.id,
            whole_corpus=corpus.format == "counts",
            show_counts=corpus.format != "wordfreq",  # its author asks for no bare CSV of them
        )
        for name, query in _FILES.items():
            with replacing(job.out / name) as scratch:
                db.connection.sql(query).write_csv(str(scratch.absolute()), header=True)
        metrics = _counts(db)
    metrics |= json.loads((job.work / "checks.json").read_text(encoding="utf-8"))
    write_text(job.out / "metrics.json", json_text({**metrics, "rules": job.rules}))
    write_text(job.out / "model.json", (job.work / "model.json").read_text(encoding="utf-8"))


def _counts(db: Database) -> dict[str, int]:
    ((listed, touched),) = db.rows(
        """
        select
            (select {
                words: count(*),
                accepted: count(*) filter (accepted),
                answers: count(*) filter (answer),
                not_in_corpus: count(*) filter (count is null),
                offensive: count(*) filter (offensive)
            } from corrected),
            (select {
                names_removed: count(*) filter (rule = 'names'),
                plurals: count(*) filter (rule = 'plurals'),
                slang: count(*) filter (rule = 'slang'),
                lifted_to_floor: count(*) filter (rule = 'floor'),
                overrides: count(*) filter (rule = 'override')
            } from changes)
        """
    )
    return {**listed, **touched}
