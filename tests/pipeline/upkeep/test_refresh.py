"""`refresh`, in a real checkout, with a publisher on loopback."""

import os
import shutil
import signal
import sys
import time
from contextlib import suppress

import psutil
import pytest

from tests.helpers import GIT, lexicon_of, pipeline, replace_in, rows_of, run
from tests.pipeline.upkeep.world import AT_A_TIME, publishing

pytestmark = [
    pytest.mark.slow,
    pytest.mark.xdist_group("upkeep"),
    pytest.mark.skipif(os.name != "posix", reason="the downloads are links"),
]


@pytest.fixture
def clone(committed, tmp_path):
    return shutil.copytree(committed, tmp_path / "clone", symlinks=True)


def refresh(clone, answers, *options, now="2026-11-02T11:59:00+00:00", status=0):
    with publishing(answers) as address:
        env = {"NOW": now, "PUBLISHER": address, "TZ": "Pacific/Kiritimati"}
        command = (sys.executable, "-c", AT_A_TIME, "refresh", *options)
        return run(*command, cwd=clone, env=env, status=status)


def changed(clone):
    return run("git", "diff", "--name-only", cwd=clone).stdout.split()


def is_rewritten(clone, committed, name):
    """git cannot be asked during a build, as it may crash on a file that is being written."""
    with suppress(FileNotFoundError):
        return (clone / name).read_bytes() != (committed / name).read_bytes()
    return False


def test_a_missing_day_holds_no_other_back_and_todays_is_left_out(clone):
    answers = {
        "2026-10-29": 403,
        "2026-10-30": "zzzzq",
        "2026-10-31": "aalii",
        "2026-11-01": "mound",
    }
    said = refresh(clone, answers, status=1).stdout
    assert said.startswith("Add daily answers up to 2026-10-31\n\nAdded 2 days")
    assert "so check it: ZZZZQ" in said
    assert "Still missing: 1 day (2026-10-29)" in said and max(map(len, said.splitlines())) <= 72
    assert [row["word"] for row in rows_of(clone / "build/daily.csv")[-2:]] == ["zzzzq", "aalii"]
    assert lexicon_of(clone / "build")["aalii"]["familiar"] == "1"
    pipeline("status", cwd=clone)


@pytest.mark.parametrize("stop", ["SIGTERM", "SIGHUP"])
def test_a_signal_ends_every_stage_and_undoes_the_build(clone, committed, tmp_path, stop):
    (days := tmp_path / "days.csv").write_text("date,word\n2026-10-29,aalii\n")
    command = [sys.executable, "-m", "pipeline", "refresh", "--from", days]
    with psutil.Popen(command, cwd=clone) as running:
        while not (
            is_rewritten(clone, committed, "build/lexicon.csv") and running.children(True)[1:]
        ):
            assert running.poll() is None
            time.sleep(0.05)
        stages = running.children(True)
        running.send_signal(getattr(signal, stop))
        running.wait()
    assert not changed(clone)
    for stage in stages:
        with suppress(psutil.NoSuchProcess):
            assert stage.status() == psutil.STATUS_ZOMBIE
    pipeline("status", cwd=clone)


def test_with_nothing_new_it_changes_nothing(clone):
    assert "No new days" in refresh(clone, {}, now="2026-10-30T11:59:00+00:00").stdout
    assert "2026-10-29" in refresh(clone, {}, now="2026-10-30T12:00:00+00:00", status=1).stderr
    assert not changed(clone)


def test_a_conflict_stops_it(clone, tmp_path):
    (days := tmp_path / "days.csv").write_text("date,word\n2021-06-19,wrong\n2026-10-29,mound\n")
    said = refresh(clone, {}, "--from", days, status=1).stderr
    assert "CIGAR" in said and "WRONG" in said and not changed(clone)
    replace_in(clone / "raw" / "daily.csv", "2021-06-19,cigar", "2021-06-19,wrong")
    assert "conflict on 1 day" in refresh(clone, {}, "--from", days, status=1).stderr


def test_an_answer_that_is_still_in_play_stops_it(clone):
    replace_in(clone / "raw" / "daily.csv", "date,word\n", "date,word\n2026-11-01,mound\n")
    said = refresh(clone, {}, status=1).stderr
    assert "yet to play" in said and "mound" not in said.lower()


@pytest.mark.parametrize(
    ("name", "old", "new", "said"),
    [
        ("build/words.csv", "about,100", "about,99", "erase the changes to build/words.csv"),
        ("params.yaml", "intercept: ", "intercept: 3.0 #", "params.yaml would go into the lists"),
        ("raw/overrides.csv", "\n", "\nloris,score,28,A primate\n", "overrides.csv would go into"),
    ],
)
def test_any_other_change_stops_it_and_is_kept(clone, name, old, new, said):
    replace_in(clone / name, old, new)
    edited = (clone / name).read_bytes()
    assert said in refresh(clone, {"2026-10-29": "vigor"}, status=1).stderr
    assert changed(clone) == [name] and (clone / name).read_bytes() == edited
    run(*GIT, "commit", "-am", "Not built", cwd=clone)
    assert name in refresh(clone, {"2026-10-29": "vigor"}, status=1).stderr and not changed(clone)


@pytest.mark.parametrize("fails", [False, True])
def test_a_day_that_is_added_while_it_fetches_is_kept(clone, fails):
    class Answers(dict):
        def get(self, day, missing):
            pipeline("history", "--add", "2026-10-30=mound", cwd=clone)
            return {"2026-10-29": "vigor", "2026-10-30": "mound"}[day]

    if fails:  # so that the build is undone
        (clone / "build" / "SHA256SUMS").write_text("")
    done = refresh(clone, Answers(), now="2026-10-31T12:00:00+00:00", status=int(fails))
    words = [row["word"] for row in rows_of(clone / "raw" / "daily.csv")]
    if fails:
        assert "as they were" in done.stderr and changed(clone) == ["raw/daily.csv"]
        assert words[-1] == "mound"
    else:
        assert "Added 2 days" in done.stdout and words[-2:] == ["vigor", "mound"]
        pipeline("status", cwd=clone)


def test_an_edit_that_is_made_while_it_fetches_is_kept(clone):
    class Answers(dict):
        def get(self, day, missing):
            replace_in(clone / "build" / "words.csv", "about,100", "about,99")
            return "vigor"

    said = refresh(clone, Answers(), now="2026-10-30T12:00:00+00:00", status=1).stderr
    assert "build/words.csv" in said and changed(clone) == ["build/words.csv"]


def test_the_next_one_finishes_a_killed_refresh(clone, committed, tmp_path):
    (days := tmp_path / "days.csv").write_text("date,word\n2026-10-29,aalii\n")
    with psutil.Popen(
        [sys.executable, "-m", "pipeline", "refresh", "--from", days], cwd=clone
    ) as first:
        while not is_rewritten(clone, committed, "build/daily.csv"):
            assert first.poll() is None
            time.sleep(0.02)
        first.kill()  # DVC lives on
    replace_in(clone / "build" / "words.csv", "about,100", "about,99")
    assert "Added 1 day" in refresh(clone, {}, now="2026-10-30T12:00:00+00:00").stdout
    assert "is sound" in pipeline("verify", clone / "build").stdout
    assert "No new days" in refresh(clone, {}, now="2026-10-30T12:00:00+00:00").stdout
    assert "+about,99" in run("git", "stash", "show", "--patch", cwd=clone).stdout
    pipeline("status", cwd=clone)
