"""`refresh`, in a real checkout, with a publisher on loopback."""

import os
import shutil
import signal
import sys
import time
from contextlib import suppress

import psutil
import pytest

from tests.helpers import lexicon_of, pipeline, replace_in, rows_of, run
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
def test_a_signal_ends_every_stage_and_undoes_the_build(clone, tmp_path, stop):
    (days := tmp_path / "days.csv").write_text("date,word\n2026-10-29,aalii\n")
    command = [sys.executable, "-m", "pipeline", "refresh", "--from", days]
    with psutil.Popen(command, cwd=clone) as running:
        while "build/lexicon.csv" not in changed(clone) or len(running.children(True)) < 2:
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
    ("row", "problem"),
    [
        ("loris,score,28,A primate", "do not explain the change to words.csv"),
        ("mound,flag,name,A town", "do not explain the change to MOUND"),
        ("loris,score,many,A slip", "overrides.csv"),
    ],
)
def test_another_change_or_a_failed_build_is_undone(clone, row, problem):
    overrides = clone / "raw" / "overrides.csv"
    overrides.write_text(f"{overrides.read_text()}{row}\n")
    assert problem in refresh(clone, {"2026-10-29": "vigor"}, status=1).stderr
    assert changed(clone) == ["raw/overrides.csv"]
    run("git", "restore", overrides, cwd=clone)
    pipeline("status", cwd=clone)
