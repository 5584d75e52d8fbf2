"""Six weeks of the scheduled workflow. WORDSIEVE_EVERY_DAY=1 also runs the uneventful days."""

import json
import os
from datetime import date, timedelta
from zipfile import ZipFile

import pytest

from tests.helpers import GIT, pipeline, rows_of, run
from tests.pipeline.upkeep.world import GitHub, publishing
from tests.servers import hosting

EVERY_DAY = os.environ.get("WORDSIEVE_EVERY_DAY")
pytestmark = [
    pytest.mark.slow,
    pytest.mark.timeout(5400 if EVERY_DAY else 1800),  # each day is a build in a fresh clone
    pytest.mark.xdist_group("upkeep"),
    pytest.mark.skipif(os.name != "posix", reason="the steps run in bash, on Linux"),
]
DAYS = [str(date(2026, 10, 29) + timedelta(n)) for n in range(45)]
FIRST, OUTAGE, GAP, CONFLICT, MONTH = (
    f"2026-{day}" for day in ("11-01", "11-04", "11-10", "11-12", "12-01")
)
STOPPED = {OUTAGE: "no new day came", "2026-11-09": "no new day came", CONFLICT: "WRONG"}
EVENTFUL = (FIRST, "2026-11-03", OUTAGE, GAP, "2026-11-11", CONFLICT, MONTH)


def snapshot(folder):
    return {path: path.read_bytes() for path in folder.rglob("*") if path.is_file()}


def test_six_weeks(committed, tmp_path):
    fair = [row for row in rows_of(committed / "build" / "lexicon.csv") if row["accepted"] == "1"]
    truth = dict(zip(DAYS, (row["word"] for row in fair[::97]), strict=False))
    github, answers, zips = GitHub(committed, tmp_path), {}, {}
    with publishing(answers) as publisher, hosting(github.site) as site:
        for today in DAYS[3:] if EVERY_DAY else EVENTFUL:
            answers |= dict.fromkeys(truth, 503) if today == OUTAGE else truth
            if today in ("2026-11-09", GAP):  # we have the first of these, and lack the second
                answers |= {"2026-11-02": 404, "2026-11-08": 404}
            if today == CONFLICT:
                (github.site / "daily.csv").write_text("date,word\n2026-11-11,wrong\n")
            before, head = snapshot(github.site), github.git("rev-parse", "main")
            failed, log = github.run(f"{today}T12:23:00+00:00", site, publisher)
            print(today, failed or "passed", github.git("log", "-1", "--format=%s"))
            if cause := STOPPED.get(today):
                assert failed == "refresh" and cause in log, log
                assert snapshot(github.site) == before and github.git("rev-parse", "main") == head
                if today == CONFLICT:  # its owner settles it
                    (github.site / "daily.csv").write_text(github.git("show", "main:raw/daily.csv"))
                continue
            assert failed == ("report" if today == GAP else None), log
            assert log.count("::error::") == (today == GAP)
            lacking = ["2026-11-08"] * (today == GAP)
            due = {day: word for day, word in truth.items() if day < today and day not in lacking}
            deployed = {row["date"]: row["word"] for row in rows_of(github.site / "daily.csv")}
            assert {day: word for day, word in deployed.items() if day >= DAYS[0]} == due
            kept = [line[:10] for line in github.git("show", "main:build/daily.csv").split()[1:]]
            assert kept == [*deployed] and github.git("rev-parse", "main") != head
            is_release, version = today in (FIRST, MONTH), "1.2.0" if today < MONTH else "1.3.0"
            assert (f"gh workflow run release.yml --ref words@v{version}" in log) == is_release
            for entry in json.loads((github.site / "catalogue/index.json").read_text())["editions"]:
                assert entry["version"] == version
                assert zips.setdefault(entry["zip"], entry["sha256"]) == entry["sha256"]

        def drop(_):
            github.deployed.add(github.sha)
            (github.site / "daily.csv").write_text("date,word\n")

        # A run with no new day, in which Pages drops the deployment, after a release that failed.
        (tmp_path / "words@v1.2.0").unlink()
        failed, log = github.run(f"{today}T14:00:00+00:00", site, publisher, {"pages": drop})
        assert failed == "report" and "No release exists for words@v1.2.0;" in log
        assert "daily.csv is not the file that was deployed" in log
        assert github.git("rev-parse", "main") not in github.deployed

        def smuggle(work):
            (work / "refresh" / "Makefile").write_text("all:\n")
            run(*GIT, "commit", "-am", "More", cwd=work / "refresh")
            bundle = work / "refreshed.artifact" / "commits.bundle"
            run("git", "bundle", "create", bundle, "origin/main..HEAD", cwd=work / "refresh")

        head, now = github.git("rev-parse", "main"), f"{today}T18:00:00+00:00"
        assert github.run(now, site, publisher, {"refresh": smuggle})[0] == "push"
        assert github.git("rev-parse", "main") == head

    names = ("letters", "lexicon", "notice", "words")
    assert github.git("tag").split() == [f"{n}@v1.{minor}.0" for n in names for minor in (2, 3)]
    on_site = [name for name in zips if (github.site / "catalogue" / name).exists()]
    assert len(zips) == 4 and on_site == [name for name in zips if "1.3.0" in name]
    newest = ZipFile(github.site / "catalogue" / "en-5" / "wordsieve-1.3.0.zip")
    assert newest.read("wordsieve-1.3.0/CHANGES.md").startswith(b"# Changes in 1.3.0 since 1.2.0")
    run("git", "clone", "--branch", "words@v1.3.0", github.remote, tagged := tmp_path / "tagged")
    pipeline("status", cwd=tagged)
    assert "1.3.0" in pipeline("release", "--to", tmp_path / "releases", cwd=tagged).stdout
