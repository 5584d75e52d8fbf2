"""Stage: write the lists, the record behind `explain`, and the counts per rule."""

from pipeline.common.files import json_text, write_text
from pipeline.step import Step
from solver.format.manifest import read_json


def run(step: Step) -> None:
    corpus, checks = step.corpus, read_json(step.input("work/checks.json"))
    model = step.input("work/model.json").read_text(encoding="utf-8")
    is_whole = corpus.format == "counts" and not corpus.is_own
    shown = corpus.format != "wordfreq"  # its author asks for no bare CSV of its counts
    recent = next((s for s in step.sources if "recent" in step.roles_of(s)), corpus)
    with step.database(
        corpus_source=corpus.id, recent_source=recent.id, whole_corpus=is_whole, show_counts=shown
    ) as db:
        db.save_csv("corrected", step.output("words.csv"))
        db.save_csv("letters", step.output("letters.csv"))
        for script in ("publish/lexicon", "publish/removed", "publish/changes", "publish/record"):
            db.make(script, "csv")
            db.save_csv("csv", step.output(f"{script.removeprefix('publish/')}.csv"))
        ((counts,),) = db.run("publish/metrics")
    write_text(step.output("metrics.json"), json_text({**counts, **checks, "rules": step.rules}))
    write_text(step.output("model.json"), model)
