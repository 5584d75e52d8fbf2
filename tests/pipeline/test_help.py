import re

import pytest

from pipeline.graph import STAGES
from tests.helpers import ROOT, pipeline


def names_in(group):
    return re.findall(r"(?m)^  (\w+)  +\w", group)


MODULES = sorted({p.stem for p in (ROOT / "pipeline" / "commands").glob("[!_]*.py")} - {"stage"})


def test_the_help_has_an_example_and_then_the_commands_by_who_uses_them():
    said = pipeline("--help").stdout
    top, makers, *others = re.split(r"(?m)^For \w.*:$", said)
    assert "wordsieve export --out" in top and names_in(makers) == ["calendar", "export", "audit"]
    shown = names_in("".join([makers, *others]))
    assert sorted([*shown, "editions", "graph", "prefetch", "upkeep"]) == MODULES
    assert not re.search(r"(?m)(\.\.\.|…)$", said.partition("\n")[2])


@pytest.mark.parametrize("command", MODULES)
def test_each_commands_help_has_an_example_with_its_own_options(command):
    about, _, options = pipeline(command, "--help").stdout.partition("Options:")
    examples = re.findall(rf"(?m)^ +wordsieve {command}\b.*", about)
    assert examples and {*re.findall(r"--[\w-]+", " ".join(examples))} <= {*options.split()}


def test_a_stage_says_what_it_does():
    for stage in STAGES:
        assert stage.summary in " ".join(pipeline(stage.name, "--help").stdout.split())
