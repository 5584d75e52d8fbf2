"""DVC itself. Each test has its own copy of a clone that was built from nothing."""

import json
import re
import shutil
import sys
from pathlib import Path

import pytest
import yaml

from pipeline.common.files import download_folder
from pipeline.graph import ARTIFACTS, STAGE
from pipeline.publish.dvcfile import WHOLE_FOLDERS
from solver import load_lists
from tests.helpers import (
    GIT,
    ROOT,
    TRACKED,
    contents,
    copy_checkout,
    pipeline,
    replace_in,
    run,
    set_params,
)

pytestmark = [pytest.mark.slow, pytest.mark.xdist_group("dvc")]
QUICK_PLAY = {"evaluate.games": 30, "evaluate.clone_games": 20}


@pytest.fixture(scope="module")
def rebuilt(tmp_path_factory, english):
    folder = copy_checkout(tmp_path_factory.mktemp("clone"))
    for command in ("init", "add .", "commit -m start", "tag -a words@v1.2.3 -m lists"):
        run(*GIT, *command.split(), cwd=folder)
    pipeline("status", cwd=folder)  # a fresh clone has no intermediates, and is still current
    shutil.copytree(download_folder(), folder / "raw" / "downloads", ignore=lambda *_: ["releases"])
    shutil.rmtree(folder / "build")
    assert repro(folder) >= STAGE.keys() - {"fetch"}
    return folder


@pytest.fixture
def clone(rebuilt, tmp_path):
    return shutil.copytree(rebuilt, tmp_path / "clone")


def repro(folder, *targets, status=0):
    env = {"PYTHONDONTWRITEBYTECODE": "", "PIP_NO_INDEX": "1"}
    said = run("dvc", "repro", *targets, cwd=folder, env=env, status=status).stdout
    return set(re.findall(r"Running stage '(.*?)'", said))


def stale(folder):
    return json.loads(run("dvc", "status", "--json", cwd=folder).stdout).keys()


def append(path, text):
    with path.open("a") as file:
        file.write(text)


def test_a_rebuild_changes_no_tracked_file_and_a_second_runs_nothing(clone):
    assert run("git", "status", "--porcelain", cwd=clone).stdout == ""
    assert repro(clone) == set()


def test_plots_are_drawn(clone):
    run("dvc", "plots", "show", cwd=clone)
    assert "search_clone" in (clone / "dvc_plots" / "index.html").read_text()


def test_only_what_can_change_an_output_makes_a_stage_stale(clone):
    append(clone / "solver" / "base" / "errors.py", "# A comment.\n")
    for folder in [path for path in clone.glob("[prs]*/**") if path.is_dir()]:
        (folder / ".DS_Store").write_bytes(b"\0")
    assert not stale(clone)
    append(clone / "pipeline" / "sql" / "recipe" / "scores.sql", "-- A comment.\n")
    append(clone / "solver" / "strategies" / "tiered.py", "# A comment.\n")
    assert stale(clone) == {"score", "evaluate"}


def test_a_folder_that_counts_whole_is_hashed_with_all_its_modules():
    stages = yaml.safe_load((ROOT / "dvc.lock").read_bytes())["stages"]
    counts = {dep["path"]: dep.get("nfiles") for dep in stages["evaluate"]["deps"]}
    for folder in WHOLE_FOLDERS:
        assert counts[folder] == len([*(ROOT / folder).rglob("[!.]*.py")])


def test_a_new_duckdb_makes_all_but_the_downloads_stale(clone):
    replace_in(clone / "requirements.lock", "duckdb==", "duckdb==9")
    assert stale(clone) == STAGE.keys() - {"fetch"}
    assert "requirements.lock pins 9" in pipeline("status", cwd=clone, status=1).stderr


def test_a_failed_stage_keeps_the_lists_and_blocks_a_release(clone, tmp_path):
    set_params(clone / "params.yaml", {"checks.max_answer_rank": 10})
    assert "params.yaml" in pipeline("status", cwd=clone, status=1).stderr
    assert repro(clone, status=255) == {"check"}
    assert contents(clone / "build") == contents(TRACKED)
    assert "stale" in pipeline("release", "--to", tmp_path, cwd=clone, status=1).stderr
    run("git", "checkout", "params.yaml", cwd=clone)
    assert repro(clone) == {"check"}
    pipeline("release", "--to", tmp_path, cwd=clone)


def test_a_change_reruns_only_what_depends_on_it(clone):
    append(clone / "raw" / "overrides.csv", "qqqqq,add,28,Our own word\n")
    assert repro(clone, "publish") == {"override", "likelihood", "publish"}
    set_params(clone / "params.yaml", {"letters.lowest": 17})
    assert repro(clone, "publish") == {"letters", "publish"}
    set_params(clone / "params.yaml", QUICK_PLAY)
    assert repro(clone) == {"difficulty", "editor", "evaluate", "package"}
    moved = json.loads(run("dvc", "metrics", "diff", "--json", cwd=clone).stdout)
    assert moved["build/evaluation.json"]["search_clone.games"]["new"] == 20


def test_a_new_day_is_published_and_another_length_needs_no_new_graph(clone):
    append(clone / "raw" / "daily.csv", "2199-01-01,xylyl\n")
    assert repro(clone, "editor") == {"parse", "override", "likelihood", "editor"}
    set_params(clone / "params.yaml", QUICK_PLAY)
    assert repro(clone) == {"publish", "difficulty", "evaluate", "package"}
    assert (clone / "build" / "daily.csv").read_text().endswith("2199-01-01,xylyl\n")
    set_params(clone / "params.yaml", {"length": 4})
    repro(clone)
    assert (clone / "build" / "daily.csv").read_text() == "date,word\n"
    assert not load_lists(clone / "build").days
    pipeline("verify", clone / "build")


def test_the_manuals_new_signal_takes_an_entry_and_two_lines(clone):
    manual = (ROOT / "docs" / "developing.md").read_text("utf-8")
    entry, roles, signal = re.findall(r"```(?:toml|sql)\n(?:#|--) In .*\n((?s:.*?))```", manual)
    (clone / "raw" / "birds.txt").write_text("\ufeffRobin\r\nraven\r\nheron\r\negret\r\nwren\r\n")
    append(clone / "raw" / "sources.toml", f"\n{entry}")
    replace_in(clone / "raw" / "languages" / "en.toml", "[sources]\n", f"[sources]\n{roles}")
    features = clone / "pipeline" / "sql" / "likelihood" / "features.sql"
    replace_in(features, "as slang,\n", f"as slang,\n{signal}")
    set_params(clone / "params.yaml", QUICK_PLAY)
    assert "dvc.yaml is behind" in pipeline("status", cwd=clone, status=1).stderr

    assert "publish" in repro(clone) and "raw/birds.txt" in (clone / "dvc.yaml").read_text()
    repro(clone)
    pipeline("status", cwd=clone)
    assert json.loads((clone / "build" / "model.json").read_text())["weights"]["birds"] > 0
    assert contents(clone / "build")["words.csv"] == contents(TRACKED)["words.csv"]
    assert "It is in: " in pipeline("explain", "egret", "--lists", clone / "build").stdout
    append(clone / "raw" / "birds.txt", "stork\n")
    assert stale(clone) == {"parse", "package"}


def test_the_manuals_comparison_of_experiments_fits_a_screen(clone):
    manual = (ROOT / "docs" / "maintaining.md").read_text("utf-8")
    (script,) = re.findall(r"```sh\n(dvc exp run.*?)```", manual, re.S)
    set_params(clone / "params.yaml", QUICK_PLAY)
    repro(clone)
    run(*GIT, "commit", "-am", "quick", cwd=clone)
    sign_in(clone)
    *_, last = script.replace("\\\n", "").splitlines()
    run("sh", "-ec", script, cwd=clone)
    table = run("sh", "-ec", last, cwd=clone, env={"COLUMNS": "999"}).stdout
    assert "floor.score" in table and "search.mean" in table
    assert max(len(line.rstrip()) for line in table.splitlines()) <= 120


def sign_in(clone):
    for key, value in (("user.name", "Test"), ("user.email", "test@example.invalid")):
        run("git", "config", key, value, cwd=clone)


def tags_in(repository):
    return run("git", "show-ref", "--tags", "--dereference", cwd=repository).stdout


def test_a_changed_judgement_reaches_only_its_languages_editions(clone):
    ask = (
        "from pipeline.editions import store; from pipeline.ship import matrix\n"
        "for job in matrix.jobs(): print(store._stamp(job).splitlines()[0])"
    )

    def stamps():
        return set(run(sys.executable, "-c", ask, cwd=clone).stdout.splitlines())

    before = stamps()
    append(clone / "pipeline" / "common" / "disk.py", "# A comment.\n")
    append(clone / "raw" / "judgements" / "it.csv", "porta,name,1,place,model-labelled\n")
    reached = {stamp.split()[0] for stamp in stamps() - before}
    assert reached == {"it-4", "it-5", "it-6"} and not stale(clone)


def test_the_manuals_release_procedure(clone, tmp_path):
    manual = (ROOT / "docs" / "maintaining.md").read_text("utf-8").partition("## Publish a")[2]
    script, fetch = re.findall(r"```sh\n(.*?)```", manual, re.S)
    origin = tmp_path / "origin.git"
    run("git", "clone", "--bare", clone, origin)
    run("git", "remote", "add", "origin", origin, cwd=clone)
    sign_in(clone)
    small = {"version": "1.2.0", "catalogue": {"en": [5, 6]}}
    set_params(clone / "params.yaml", QUICK_PLAY | small)
    # `make` finds this environment already installed.
    (clone / ".venv").mkdir()
    (clone / ".venv" / ".installed").touch()
    said = run(
        "sh", "-ec", script, cwd=clone, env={"MAKEFLAGS": f"BIN={Path(sys.executable).parent}"}
    )

    assert "is sound" in pipeline("verify", clone / "catalogue" / "lists" / "en-6").stdout
    assert not run("git", "status", "--short", cwd=clone).stdout
    pushes = [line for line in script.splitlines() if line.startswith("git push")]
    assert all(f"  {push}\n" in said.stdout and push.count("@v") <= 3 for push in pushes)
    assert "differs" not in said.stderr and tags_in(origin) == tags_in(clone)
    for artifact, (name, _) in ARTIFACTS.items():
        command = fetch.replace("REPO", origin.as_uri()).replace("letters", artifact).split()
        run(*command, "-o", name, cwd=tmp_path)
        assert contents(tmp_path)[name] == contents(clone / "releases" / "wordsieve-1.2.0")[name]

    run("git", "commit", "--allow-empty", "-m", "later", cwd=clone)
    run("git", "tag", "--delete", "notice@v1.2.0", cwd=clone)
    again = ("release", "--to", "releases", "--tag")
    assert "Tagged notice@v1.2.0 at" in pipeline(*again, cwd=clone).stdout
    assert len({line.split()[0] for line in tags_in(clone).splitlines() if "1.2.0^" in line}) == 1
    before = tags_in(clone)
    assert "tags are already" in pipeline(*again, cwd=clone).stdout and tags_in(clone) == before


def test_a_tag_is_made_only_on_the_released_bytes(clone, tmp_path):
    def release(*options, status=1):
        done = pipeline("release", "--to", to, "--tag", *options, cwd=clone, status=status)
        assert to.exists() == (status == 0)
        return done.stderr

    to = tmp_path / "releases"
    sign_in(clone)
    set_params(clone / "params.yaml", QUICK_PLAY)
    repro(clone)
    assert "not committed: build/" in release()
    run("git", "commit", "-am", "quick", cwd=clone)
    run("git", "tag", "lexicon@v1.2.4", cwd=clone)
    before = tags_in(clone)
    assert "never moved" in release("--version", "1.2.3")
    assert "not annotated" in release("--version", "1.2.4")
    assert tags_in(clone) == before
    assert "differs from the tracked version" in release("--version", "1.3.0", status=0)
    assert tags_in(clone).count("@v1.3.0^{}") == len(ARTIFACTS)


@pytest.mark.parametrize(
    "name", ["raw/languages/en.toml", "raw/judgements/it.csv", "solver/core/sets.py"]
)
def test_no_tag_is_made_on_a_commit_that_lacks_an_input(clone, tmp_path, name):
    sign_in(clone)
    run("git", "rm", "--cached", name, cwd=clone)
    run("git", "commit", "-m", "Untrack it", cwd=clone)
    release = ("release", "--to", tmp_path / "releases", "--tag", "--version", "9.0.0")
    assert f"not committed: {name}." in pipeline(*release, cwd=clone, status=1).stderr
    assert "9.0.0" not in tags_in(clone)


def test_a_tag_gives_its_version_back(clone, tmp_path):
    append(clone / "build" / "words.csv", "zzzzz,0\n")
    run(*GIT, "commit", "-am", "later", cwd=clone)
    run("dvc", "artifacts", "get", clone, "words", "--rev", "v1.2.3", "-o", "got.csv", cwd=tmp_path)
    assert (tmp_path / "got.csv").read_bytes() == (TRACKED / "words.csv").read_bytes()
    assert pipeline("diff", "words@v1.2.3", TRACKED, cwd=clone).stdout == "No changes.\n"
    assert "git revision" in pipeline("diff", "nowhere", "HEAD", cwd=clone, status=2).stderr
