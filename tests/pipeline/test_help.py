import re

from pipeline.graph import STAGES
from tests.helpers import ROOT, pipeline


def names_in(group):
    return re.findall(r"(?m)^  (\w+)  +\w", group)


def test_the_help_has_an_example_then_the_users_commands_then_the_stages():
    said = pipeline("--help").stdout
    top, commands, stages = re.split(r"(?m)^Commands:$|^ *DVC stages.*", said)
    modules = {path.stem for path in (ROOT / "pipeline" / "commands").glob("[!_]*.py")}
    assert "wordsieve export --out" in top
    assert names_in(commands)[0] == "export" and set(names_in(commands)) == modules - {"stage"}
    assert names_in(stages) == [stage.name for stage in STAGES]
    assert not re.search(r"(?m)(\.\.\.|…)$", commands + stages)
