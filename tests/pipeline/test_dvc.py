"""DVC itself, in a scratch copy of the checkout. The tests run in order, on that one copy."""

import ast
import json
import re
import shutil

import pytest
import yaml

from pipeline.common.files import download_folder
from tests.helpers import BUILD, ROOT, contents, pipeline, replace_in, run

GIT = ("git", "-c", "user.name=Test", "-c", "user.email=test@example.invalid")


@pytest.fixture(scope="module")
def clone(tmp_path_factory, built):
    built()  # fills the download cache
    folder = tmp_path_factory.mktemp("clone")
    listed = run("git", "ls-files", "--cached", "--others", "--exclude-standard").stdout
    for name in (name for name in listed.splitlines() if (ROOT / name).exists()):
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        shutil.copy(ROOT / name, folder / name)
    for command in ("init", "add .", "commit -m start", "tag -a words@v1.2.3 -m lists"):
        run(*GIT, *command.split(), cwd=folder)
    pipeline("status", cwd=folder)  # a fresh clone has no intermediates, and is still current
    shutil.copytree(download_folder(), folder / "raw" / "downloads")
    shutil.rmtree(folder / "build")
    assert "package" in repro(folder)
    return folder


def repro(folder, *targets, status=0):
    env = {"PYTHONDONTWRITEBYTECODE": "", "PIP_NO_INDEX": "1"}
    said = run("dvc", "repro", *targets, cwd=folder, env=env, status=status).stdout
    return set(re.findall(r"Running stage '(.*?)'", said))


def test_a_rebuild_changes_no_tracked_file_and_a_second_runs_nothing(clone):
    assert run("git", "status", "--porcelain", cwd=clone).stdout == ""
    assert repro(clone) == set()


def test_plots_are_drawn(clone):
    run("dvc", "plots", "show", cwd=clone)
    assert "search_clone" in (clone / "dvc_plots" / "index.html").read_text()


def test_a_failed_stage_keeps_the_lists_and_blocks_a_release(clone, tmp_path):
    replace_in(clone / "params.yaml", "max_answer_rank: 4000", "max_answer_rank: 10")
    assert "params.yaml" in pipeline("status", cwd=clone, status=1).stderr
    assert repro(clone, status=255) == {"check"}
    assert contents(clone / "build") == contents(BUILD)
    assert "stale" in pipeline("release", "--to", tmp_path, cwd=clone, status=1).stderr
    run("git", "checkout", "params.yaml", cwd=clone)
    assert repro(clone) == {"check"}
    pipeline("release", "--to", tmp_path, cwd=clone)


def test_a_change_reruns_only_what_depends_on_it(clone):
    with (clone / "raw" / "overrides.csv").open("a") as file:
        file.write("loris,score,28,A primate\n")
    assert repro(clone, "publish") == {"override", "likelihood", "publish"}
    replace_in(clone / "params.yaml", "letters:\n  lowest: 1", "letters:\n  lowest: 2")
    assert repro(clone, "publish") == {"letters", "publish"}
    replace_in(clone / "params.yaml", "clone_games: 500", "clone_games: 20")
    repro(clone)
    moved = json.loads(run("dvc", "metrics", "diff", "--json", cwd=clone).stdout)
    assert moved["build/evaluation.json"]["search_clone.games"]["new"] == 20


def test_a_tag_gives_its_version_back(clone, tmp_path):
    with (clone / "build" / "words.csv").open("a") as file:
        file.write("zzzzz,0\n")
    run(*GIT, "commit", "-am", "later", cwd=clone)
    run("dvc", "artifacts", "get", clone, "words", "--rev", "v1.2.3", "-o", "got.csv", cwd=tmp_path)
    assert (tmp_path / "got.csv").read_bytes() == (BUILD / "words.csv").read_bytes()
    assert pipeline("diff", "words@v1.2.3", BUILD, cwd=clone).stdout == "No changes.\n"
    assert "git revision" in pipeline("diff", "nowhere", "HEAD", cwd=clone, status=2).stderr


def code_behind(path, found):
    """A module, the modules that it imports in turn, and the SQL files that those name."""
    if path not in found:
        found.add(path)
        for node in ast.walk(ast.parse(path.read_text("utf-8"))):
            if isinstance(node, ast.ImportFrom):
                base = ROOT / node.module.replace(".", "/")
                modules = [base, *(base / alias.name for alias in node.names)]
                for module in (m.with_suffix(".py") for m in modules):
                    if module.exists():
                        code_behind(module, found)
            elif isinstance(node, ast.Call) and ast.unparse(node).startswith("db.make('"):
                found.add(ROOT / "pipeline" / "sql" / f"{node.args[0].value}.sql")
    return found


def test_each_stage_declares_all_its_code():
    for entry in yaml.safe_load((ROOT / "dvc.yaml").read_text())["stages"].values():
        stage = entry.get("do", entry)
        module = ROOT / "pipeline" / f"{stage['cmd'].split()[3]}.py"
        for path in code_behind(module, set()):
            assert any(path.is_relative_to(ROOT / dep) for dep in stage["deps"]), (module, path)
