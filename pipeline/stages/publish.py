"""Stage: write the lists, the record behind `explain`, and the counts per rule."""

from pipeline.common.files import json_text, write_text
from pipeline.step import Step
from solver.format.manifest import read_json


def run(step: Step) -> None:
    corpus, checks = step.corpus, read_json(step.input("work/checks.json"))
    model = step.input("work/model.json").read_text(encoding="utf-8")
    with step.database() as db:
        for table in ("words", "letters", "lexicon", "removed", "changes"):
            db.save_csv(f"publish/{table}", step.output(f"{table}.csv"))
        db.save_csv(
            "publish/record",
            step.output("record.csv"),
            corpus_source=corpus.id,
            whole_corpus=corpus.format == "counts" and not corpus.is_own,
            show_counts=corpus.format != "wordfreq",  # its author asks for no bare CSV of them
        )
        ((counts,),) = db.run("publish/metrics")
    write_text(step.output("metrics.json"), json_text({**counts, **checks, "rules": step.rules}))
    write_text(step.output("model.json"), model)
