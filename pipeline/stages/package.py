"""Stage: add the daily game's files, then credits, a data card and a Frictionless manifest."""

from pipeline.common.files import json_text, write_text
from pipeline.publish import card
from pipeline.publish.credits import notice
from pipeline.publish.datapackage import manifest
from pipeline.step import Step
from solver.format.manifest import MANIFEST
from solver.format.schema import DAILY


def run(step: Step) -> None:
    for name in DAILY if step.publishes_history else ():
        write_text(step.output(name), step.input(f"work/{name}").read_text(encoding="utf-8"))
    title = f"Wordsieve: {step.language.name} words of {step.length} letters"
    write_text(step.output("NOTICE.md"), notice(step, title))
    card.write(step, title)
    write_text(step.output(MANIFEST), json_text(manifest(step, title)))
