"""The real build: the same bytes everywhere, whole whatever happens, and usable once installed."""

import json
import subprocess
import sys
import time
import zipfile
from concurrent.futures import ThreadPoolExecutor

import pytest

from pipeline.commands.build import build
from pipeline.common import db
from pipeline.common.files import download_folder
from pipeline.config.job import custom_job
from tests.helpers import BUILD, MINI_INPUTS, ROOT, contents, copy_of, pipeline, run

UNPLAYED = {
    "evaluation.json",
    "distribution.csv",
    "distribution.svg",
    "card.html",
    "datapackage.json",
}


def test_a_plain_build_gives_the_tracked_lists(built):
    fresh, tracked = contents(built()), contents(BUILD)
    assert {name for name in tracked if fresh.get(name) != tracked[name]} <= UNPLAYED


def test_locale_hash_seed_and_blas_threads_change_nothing(built, tmp_path):
    odd = {"LC_ALL": "C", "PYTHONUTF8": "0", "PYTHONCOERCECLOCALE": "0", "PYTHONHASHSEED": "7"}
    pipeline(
        "build", "--out", tmp_path, env=odd | {"OPENBLAS_NUM_THREADS": "1", "TZ": "Asia/Tokyo"}
    )
    assert contents(tmp_path) == contents(built())


@pytest.mark.parametrize("threads", [1, 7])
def test_duckdbs_threads_change_nothing(built, tmp_path, threads):
    with db.connect() as engine:
        engine.run(f"set threads = {threads}")
        build(custom_job(tmp_path), evaluate=False)
        engine.run("reset threads")
    assert contents(tmp_path) == contents(built())


def test_a_killed_build_leaves_whole_files_and_the_next_finishes(built, mini, tmp_path):
    out, old, new = copy_of(built(), tmp_path / "out"), contents(built()), contents(mini)
    command = [*map(str, (sys.executable, "-m", "pipeline", "build", "--out", out, *MINI_INPUTS))]
    with subprocess.Popen(command, cwd=ROOT) as running:
        while running.poll() is None and not any(out.glob(".*.part")):
            time.sleep(0)
        running.kill()
    assert all(contents(out)[name] in (old[name], new[name]) for name in old)
    run(*command)
    assert contents(out) == new


def test_builds_at_once_leave_one_of_them(built, mini, tmp_path):
    choices = [MINI_INPUTS, MINI_INPUTS[:4]]
    with ThreadPoolExecutor() as pool:
        list(pool.map(lambda own: pipeline("build", "--out", tmp_path, *own), choices * 2))
    assert contents(tmp_path) in [contents(built(*own)) for own in choices]


def test_the_wheel_works_outside_the_checkout(built, tmp_path):
    run("hatchling", "build", "--target", "wheel", "--directory", tmp_path)
    (wheel,) = tmp_path.glob("*.whl")
    names = zipfile.ZipFile(wheel).namelist()
    assert "solver/web/static/index.html" in names and "solver/data/NOTICE.md" in names
    assert not [name for name in names if "/work/" in name or "/downloads/" in name]
    site = tmp_path / "site"
    run("pip", "install", "--no-deps", "--no-index", "--target", site, wheel)
    away = {
        "cwd": tmp_path,
        "env": {"PYTHONPATH": str(site), "WORDSIEVE_CACHE": str(download_folder())},
    }
    assert str(site) in run("python", "-c", "import solver; print(solver.__file__)", **away).stdout
    run(site / "bin" / "wordsieve", "build", "--out", "out", **away)
    assert contents(tmp_path / "out") == contents(built())
    assert "census" in run(site / "bin" / "wordsieve", "explain", "david", **away).stdout
    said = run(site / "bin" / "wordsieve-solve", "suggest", "--json", **away).stdout
    assert json.loads(said)["remaining"] == 15689
