"""The GitHub workflows, as far as they can be tried without GitHub."""

import os
import re
from zipfile import ZipFile

import pytest
import yaml

from tests.helpers import ROOT, copy_of, program, run

FILES = sorted((ROOT / ".github" / "workflows").glob("*.yml"))
WORKFLOWS = {path.stem: yaml.safe_load(path.read_bytes()) for path in FILES}
GH = """
gh() {
  if [ "$2" = "$FAILING" ]; then echo "no connection" >&2; return 1; fi
  if [ "$2" = list ]; then printf '%s\\n' $RELEASES; else echo "$2 $3"; fi
}
"""
needs_bash = pytest.mark.skipif(os.name != "posix", reason="the step runs in bash, on Linux")


def fetch_previous(releases, failing="", status=0):
    steps = WORKFLOWS["release"]["jobs"]["build"]["steps"]
    (script,) = (step["run"] for step in steps if step.get("id") == "previous")
    env = {"TAG": "words@v1.11.0", "RELEASES": releases, "FAILING": failing}
    return run("bash", "-eo", "pipefail", "-c", GH + script, env=env, status=status).stdout.strip()


def test_they_pass_actionlint():
    assert not run(program("actionlint"), *FILES).stdout


def test_only_the_jobs_that_publish_may_write_and_they_run_none_of_our_code():
    assert all(flow["permissions"] == {"contents": "read"} for flow in WORKFLOWS.values())
    jobs = [(name, job) for flow in WORKFLOWS.values() for name, job in flow["jobs"].items()]
    assert [name for name, job in jobs if "permissions" in job] == ["publish", "push", "deploy"]
    for _, job in jobs:
        for step in job["steps"]:
            if "permissions" in job:
                assert not re.search(r"\b(make|python|pip|npm|dvc |venv)\b", str(step))
            elif "checkout" in step.get("uses", ""):
                assert step["with"]["persist-credentials"] is False


def test_each_workflow_checks_the_browsers_engine():
    for flow in WORKFLOWS.values():
        steps = [step.get("run", "") for job in flow["jobs"].values() for step in job["steps"]]
        assert any(re.fullmatch(r"make (test )?engine", step) for step in steps)
    planned = run(program("make"), "--dry-run", "engine").stdout
    assert "npm run --silent check" in planned and "page/test_engine.py" in planned


@needs_bash
@pytest.mark.parametrize(("megabytes", "status"), [(799, 0), (801, 1)])
def test_a_site_that_nears_the_limit_of_pages_is_refused(tmp_path, megabytes, status):
    steps = WORKFLOWS["upkeep"]["jobs"]["pages"]["steps"]
    assert "upload-artifact" in steps[-1]["uses"]
    with (tmp_path / "artifact.tar").open("wb") as sparse:
        sparse.truncate(megabytes * 10**6)
    said = run(
        "bash", "-eo", "pipefail", "-c", steps[-2]["run"], cwd=tmp_path, status=status
    ).stdout
    assert ("801 MB" in said) == bool(status)


def test_windows_runs_the_readmes_commands():
    steps = WORKFLOWS["test"]["jobs"]["test"]["steps"]
    (script,) = (step["run"] for step in steps if step.get("shell") == "cmd")
    (block,) = re.findall(r"(?s)```bat\n(.*?)```", (ROOT / "README.md").read_text("utf-8"))
    assert all(line.removeprefix("py ") in script for line in block.splitlines())


@needs_bash
@pytest.mark.parametrize(
    ("releases", "fetched"),
    [
        ("", ""),
        ("words@v2.0.0 words@v1.11.0 v1.0.0 notice@v1.0.0", ""),
        ("words@v1.9.0 words@v2.0.0 words@v1.10.0 words@v1.10.1-rc", "download words@v1.10.0"),
    ],
)
def test_the_previous_release_is_the_newest_earlier_one(releases, fetched):
    assert fetch_previous(releases) == fetched


@needs_bash
@pytest.mark.parametrize("failing", ["list", "download"])
def test_a_network_failure_stops_the_release(failing):
    fetch_previous("words@v1.0.0", failing, status=1)


@needs_bash
@pytest.mark.slow
def test_a_release_attaches_every_edition_the_site_and_the_plugin(built, mini, tmp_path):
    program("zip")
    copy_of(built("--language", "es"), tmp_path / "catalogue" / "lists" / "es-5")
    build, publish = (WORKFLOWS["release"]["jobs"][job]["steps"] for job in ("build", "publish"))
    steps = ("Write", "Release")
    writing = "".join(step["run"] for step in build if step.get("name", "").startswith(steps))
    writing = writing.replace(".venv/bin/", "").replace(
        "release --to", 'release --lists "$LISTS" --to'
    )
    script = f'gh() {{ echo "$@"; }}\n{writing}cd dist\n{publish[-1]["run"]}'
    env = {"TAG": "words@v1.2.3", "LISTS": str(mini)}
    asked = run("bash", "-eo", "pipefail", "-c", script, env=env, cwd=tmp_path).stdout
    attached = re.findall(r"\S+\.zip", asked.splitlines()[-1])
    assert sorted(attached) == sorted(path.name for path in tmp_path.glob("dist/*.zip"))
    held = {name for path in attached for name in ZipFile(tmp_path / "dist" / path).namelist()}
    assert {"wordsieve-1.2.3/words.csv", "site/index.html", "wordsieve/wordsieve.php"} <= held
    assert "wordsieve-es-5-1.2.3/lexicon.csv" in held
