"""The file of later days: how the engine reads it, and what the page remembers of it."""

import zipfile
from datetime import date

import pytest

from tests.helpers import pipeline
from tests.player import status
from tests.servers import hosting
from tests.solver.page.test_engine import ask, nearly, python

pytestmark = pytest.mark.slow
LATER = "date,word\n2026-07-01,batch\n2026-07-02,mound\n"
REQUEST = {"date": "2026-07-09", "rows": [{"word": "latch", "marks": ".gggg"}]}


@pytest.mark.parametrize(
    "text",
    [
        "date,word\n2026-06-30,wrong\n2026-07-01,batch\n2026-07-03,qqqqq\n2026-07-09,watch\n",
        '\ufeffMy days\r\n\r\nDate;Word\r\n2026/7/3;"QQQQQ";x\r\n;\r\n2026.07.01; Batch\r\n',
    ],
)
def test_later_days_count_as_they_do_in_python_and_the_published_ones_win(lists, text):
    (theirs,) = ask(lists, "later", [REQUEST | {"text": text}])
    later = {date(2026, 7, 1): "batch", date(2026, 7, 3): "qqqqq"}
    ours = python(lists, REQUEST | {"history": later}).suggest([("latch", ".gggg")]).to_json()
    assert theirs["played"] == ours["played"] and theirs["played"]["batch"] == "2026-07-01"
    assert theirs["likeliest"] == [*map(nearly, ours["likeliest"])]


def test_a_bad_row_costs_only_that_row(lists):
    last = "2026-07-03,watch"
    bad = [last[:n] for n in range(1, len(last))]
    bad += ["2026-02-30,watch", "2026-07-03,w4tch", f"{last}\n2026-07-03,hatch"]
    texts = [LATER + row for row in bad] + [LATER.replace("h\n", f"h\n{row}\n") for row in bad]
    whole, *replies = ask(lists, "later", [REQUEST | {"text": text} for text in [LATER, *texts]])
    assert whole["played"]["batch"] == "2026-07-01" and all(reply == whole for reply in replies)


def test_a_file_that_is_no_history_of_this_game_is_refused_with_its_cause(lists):
    causes = {
        "2026-07-01,batch\n2026-07-01,watch": "two words",
        "2026-07-01,bat": "5 letters",
        "2026-07-01,planet\n2026-07-02,stream\n2026-07-03,batch": "most of its rows",
        "2026-06-28,qqqqq\n2026-06-29,qqqqq\n2026-06-30,qqqqq\n2026-07-01,batch": "another game",
        "1/7/2026,batch": "no row such as",
        "<html>": "no row such as",
        "2026-07-01,batch\n" * 10**5: "limit",
    }
    replies = ask(lists, "later", [{"text": text} for text in causes])
    assert all(cause in r["error"] for cause, r in zip(causes.values(), replies, strict=True))


def knows_both_days(page, address):
    page.goto(f"{address}?date=2026-07-03&board=pound-_gggg")
    assert "words left" in status(page)
    is_read = "played Jul 2, 2026" in page.inner_text("#likeliest")
    assert page.is_hidden("#missing") == is_read
    return is_read


@pytest.mark.parametrize("command", ["site", "plugin"])
def test_days_from_another_host_outlast_its_failure(browser, english, tmp_path, command):
    (days := tmp_path / "other" / "host").mkdir(parents=True)
    out = tmp_path / "my" / "wordsieve"
    failures = [(LATER, 404), (LATER, "hang"), (LATER[:-3], None), ("<html>", None)]
    with hosting(days, faults := {}) as other, browser.new_page() as page:
        written = out if command == "site" else tmp_path / "plugin.zip"
        pipeline(command, "--lists", english, "--out", written, "--history-url", f"{other}d.csv")
        if command == "plugin":
            with zipfile.ZipFile(written) as zipped:
                zipped.extractall(out.parent)
        with hosting(out) as address:
            cases = [*failures, (f"{LATER}2026-07-03,wa", None), *failures]
            for number, (text, faults["d.csv"]) in enumerate(cases):
                (days / "d.csv").write_text(text)
                assert knows_both_days(page, address) == (number >= len(failures))
        if command == "site":
            page.wait_for_function("() => navigator.serviceWorker.controller")
            page.context.set_offline(True)
            assert knows_both_days(page, address)
