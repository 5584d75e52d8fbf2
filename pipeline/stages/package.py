"""Stage: describe the published files with credits, a data card and a Frictionless manifest."""

from pipeline.common.files import json_text, write_text
from pipeline.outputs import card
from pipeline.outputs.credits import notice
from pipeline.outputs.datapackage import manifest
from pipeline.step import Step
from solver.reader.manifest import MANIFEST


def run(step: Step) -> None:
    title = f"Wordsieve: {step.language.name} words of {step.length} letters"
    write_text(step.output("NOTICE.md"), notice(step, title))
    card.write(step, title)
    write_text(step.output(MANIFEST), json_text(manifest(step, title)))
