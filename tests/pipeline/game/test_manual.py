"""The very lines of docs/game.md: its commands, its JavaScript and its workflow."""

import os
import re
import shlex
from datetime import UTC, date, datetime, timedelta

import pytest
import yaml

from tests.helpers import GIT, ROOT, pipeline, program, rows_of, run
from tests.servers import hosting

pytestmark = pytest.mark.slow
PAGE = (ROOT / "docs" / "game.md").read_text("utf-8")


def block(kind):
    return re.search(rf"(?s)```{kind}\n(.*?)```", PAGE)[1]


@pytest.fixture
def game(tmp_path, monkeypatch):
    (folder := tmp_path / "game").mkdir()
    monkeypatch.chdir(folder)
    return folder


def launch(*options):
    """Run the manual's first commands, and give what they print."""
    commands = re.findall(r"(?m)^\$ wordsieve (.*)", block("console"))
    done = [pipeline(*shlex.split(command), *options) for command in commands]
    return "".join(each.stderr + each.stdout for each in done)


def test_the_launch_prints_what_the_manual_shows(game):
    shown, said = re.sub(r"(?m)^\$ .*\n", "", block("console")), launch("--today", "2027-01-01")
    counted = r"[\d,]+ guesses"  # a correction to the lists may change it
    assert re.sub(counted, "", said.replace("\\", "/")) == re.sub(counted, "", shown)


@pytest.mark.parametrize(
    ("zone", "number"), [("Pacific/Kiritimati", 12), ("Pacific/Pago_Pago", 10)]
)
def test_each_player_gets_the_word_of_their_own_day(game, browser, zone, number):
    launch("--today", "2027-01-10")
    report = "document.title = `${number} ${word} ${guesses.has(word)}`;"
    (game / "public" / "index.html").write_text(
        f'<script type="module">{block("js")}{report}</script>'
    )
    with hosting(game / "public") as address, browser.new_context(timezone_id=zone) as context:
        page = context.new_page()
        page.clock.set_fixed_time(datetime(2027, 1, 11, 10, 30, tzinfo=UTC))
        page.goto(address)
        page.wait_for_function("document.title")
        assert page.title() == f"{number} {rows_of(game / 'days.csv')[number - 1]['word']} true"
        assert page.request.get(f"{address}words/days/2027-01-13.json").status == 404


@pytest.mark.skipif(os.name != "posix", reason="the steps run in bash, on Linux")
def test_the_workflow_applies_a_ban_and_pushes_the_days_that_are_due(game, tmp_path):
    (tmp_path / "words.yml").write_text(block("yaml"))
    assert not run(program("actionlint"), tmp_path / "words.yml").stdout
    steps = yaml.safe_load(block("yaml"))["jobs"]["publish"]["steps"]
    script = "\n".join(step["run"] for step in steps if "name" in step)
    start, remote, clone = date.today() - timedelta(9), tmp_path / "remote", tmp_path / "clone"
    (game / "banned.txt").touch()
    then = ("--today", start, "--exclude", "banned.txt")
    pipeline("calendar", "--out", "days.csv", "--days", 50, *then)
    pipeline("export", "--calendar", "days.csv", "--out", "public/words", "--format", "days", *then)
    (game / "banned.txt").write_text(word := rows_of(game / "days.csv")[20]["word"])
    for command in ("init", "add .", "commit -m Launch", f"clone --bare . {remote}"):
        run(*GIT, *command.split(), cwd=game)
    run("git", "clone", remote, clone)
    for _ in range(2):  # the second run has nothing to commit
        run("bash", "-e", "-c", script, cwd=clone)
    assert (
        word not in run("git", "show", "HEAD:days.csv", cwd=remote).stdout.replace(",", " ").split()
    )
    assert (
        len(run("git", "ls-tree", "HEAD:public/words/days", cwd=remote).stdout.splitlines()) == 12
    )
    (clone / "days.csv").write_text("".join((clone / "days.csv").read_text().splitlines(True)[:31]))
    assert "last day" in run("bash", "-e", "-c", script, cwd=clone, status=1).stdout
