"""The real build: the same bytes everywhere, whole whatever happens, and usable once installed."""

import json
from concurrent.futures import ThreadPoolExecutor
from dataclasses import replace
from datetime import date, timedelta

import pytest

from pipeline.commands import build as command
from pipeline.common.db import connect
from pipeline.config.job import custom_job
from tests.helpers import (
    MINI_INPUTS,
    NO_OVERRIDES,
    OWN_SETTINGS,
    PARAMS,
    ROOT,
    TRACKED,
    UNTIL,
    build,
    contents,
    copy_of,
    installed,
    killed,
    pipeline,
    run,
    scores_of,
)


@pytest.mark.slow
def test_locale_hash_seed_and_blas_threads_change_nothing(english, tmp_path):
    odd = {"LC_ALL": "C", "PYTHONUTF8": "0", "PYTHONCOERCECLOCALE": "0", "PYTHONHASHSEED": "7"}
    build(tmp_path, env=odd | {"OPENBLAS_NUM_THREADS": "1", "TZ": "Asia/Tokyo"})
    assert contents(tmp_path) == contents(english)


@pytest.mark.parametrize("threads", [1, 7])
@pytest.mark.slow
def test_duckdbs_threads_change_nothing(english, tmp_path, threads):
    with connect("test") as engine:
        engine.connection.execute(f"set threads = {threads}")
        try:
            job = custom_job(tmp_path, "en", None, PARAMS, NO_OVERRIDES)
            command.build(replace(job, until=date.fromisoformat(UNTIL)), evaluate=False)
        finally:
            engine.connection.execute("reset threads")
    assert contents(tmp_path) == contents(english)


@pytest.mark.parametrize("renames", [1, 6])
@pytest.mark.slow
def test_a_killed_build_leaves_whole_files_and_the_next_finishes(english, mini, tmp_path, renames):
    out, old, new = copy_of(english, tmp_path / "out"), contents(english), contents(mini)
    arguments = ("build", "--out", out, *OWN_SETTINGS, *MINI_INPUTS)
    killed(out, renames, *arguments)
    left = contents(out)
    assert all(left.get(name) in (old[name], new.get(name)) for name in old)
    assert sum(left[name] != old[name] for name in new) == renames - 1
    pipeline(*arguments)
    assert contents(out) == new


@pytest.mark.slow
def test_builds_at_once_leave_one_of_them(built, mini, tmp_path):
    choices = [MINI_INPUTS, MINI_INPUTS[:4]]
    with ThreadPoolExecutor() as pool:
        list(pool.map(lambda own: build(tmp_path, *own, cwd=ROOT), choices * 2))
    assert contents(tmp_path) in [contents(built(*own)) for own in choices]


@pytest.mark.slow
def test_the_wheel_works_outside_the_checkout(english, tmp_path):
    site, away = installed(tmp_path)
    names = [path.relative_to(site).as_posix() for path in site.rglob("*")]
    assert "solver/page/static/index.html" in names and "solver/data/NOTICE.md" in names
    assert not [name for name in names if "/work/" in name or "/downloads/" in name]
    assert str(site) in run("python", "-c", "import solver; print(solver.__file__)", **away).stdout
    run(site / "bin" / "wordsieve", "build", "--out", "out", **away)
    assert contents(tmp_path / "out")["lexicon.csv"] == contents(TRACKED)["lexicon.csv"]
    run(
        site / "bin" / "wordsieve",
        "build",
        "--out",
        "out",
        *OWN_SETTINGS,
        "--evaluate",
        *MINI_INPUTS,
        **away,
    )
    assert "evaluation.json" in contents(tmp_path / "out")
    run(site / "bin" / "wordsieve", "build", "--out", "out", *OWN_SETTINGS, **away)
    assert contents(tmp_path / "out") == contents(english)
    assert "final score" in run(site / "bin" / "wordsieve", "explain", "about", **away).stdout
    said = run(site / "bin" / "wordsieve-solve", "suggest", "--json", **away).stdout
    assert json.loads(said)["remaining"] == len(scores_of(TRACKED / "words.csv"))
    for product, out in (("site", "page"), ("plugin", "plugin.zip")):
        run(site / "bin" / "wordsieve", product, "--out", f"wheel/{out}", **away)
        pipeline(product, "--out", tmp_path / "checkout" / out)
    for folder in (".", "page"):  # the site's receipt has the hash of each of its files
        assert contents(tmp_path / "wheel" / folder) == contents(tmp_path / "checkout" / folder)

    away["env"]["WORDSIEVE_DATA"] = str(tmp_path / "data")
    run(site / "bin" / "wordsieve", "history", "--add", f"{date.today()}=xylyl", **away)
    later = ("--date", date.today() + timedelta(99))
    done = run(
        site / "bin" / "wordsieve-solve", "suggest", "xylyl=gggg.", *later, **away, status=None
    )
    assert f"is from {date.today()}" in done.stderr and "run `wordsieve history`" in done.stderr
