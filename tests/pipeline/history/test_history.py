"""`history`, against a server on loopback. The publisher's own address is never asked."""

import gzip
import json
import os
import re
import signal
import subprocess
import sys
import threading
from datetime import date, timedelta
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from types import SimpleNamespace

import pytest

from pipeline.history import publisher
from pipeline.history import update as command
from pipeline.history.historyfile import HistoryFile
from pipeline.history.publisher import ADDRESS, address_of
from solver import user_history
from solver.base.puzzles import FIRST_DAY
from solver.format.days import days_text
from tests.helpers import FORMAT_1, PARAMS, ROOT, copy_of, pipeline, set_params

WORDS = (
    *("cigar", "rebut", "sissy", "humph", "awake", "blush", "focal"),
    *("evade", "naval", "serve", "heath", "dwarf", "model", "karma"),
)
TODAY = 12  # so MODEL and KARMA are secrets


def day(number):
    return FIRST_DAY + timedelta(number)


def text_of(*numbers):
    return days_text({day(number): WORDS[number] for number in numbers})


def history(*args, status=0):
    """All that a run says, which never spoils a game."""
    done = pipeline("history", *args, status=status)
    said = done.stdout + done.stderr
    assert not {*re.findall(r"\w+", said.lower())} & {*WORDS[TODAY:]}
    return said


@pytest.fixture(autouse=True)
def server(monkeypatch):
    """It stands in for the publisher. `odd` has a status, a body or an action for some paths."""
    state = SimpleNamespace(asked=[], agents=set(), odd={})

    class Publisher(BaseHTTPRequestHandler):
        def do_GET(self):
            key, body = self.path[1:], 404
            if key[0].isdigit():
                when, key = key, (date.fromisoformat(key) - FIRST_DAY).days
                body = json.dumps({"solution": WORDS[key], "print_date": when}).encode()
            state.asked.append(key)
            state.agents.add(self.headers["User-Agent"])
            reply = state.odd.get(key, body)
            if callable(reply):
                reply = reply() or body
            if reply != "drop":
                self.send_response(reply if isinstance(reply, int) else 200)
                self.end_headers()
                self.wfile.write(b"" if isinstance(reply, int) else reply)

        def log_message(self, *_):
            pass

    with ThreadingHTTPServer(("127.0.0.1", 0), Publisher) as served:
        threading.Thread(target=served.serve_forever, args=[0.01]).start()
        state.url = f"http://127.0.0.1:{served.server_port}"
        monkeypatch.setenv("no_proxy", "127.0.0.1")
        monkeypatch.setattr(publisher, "ADDRESS", f"{state.url}/{{date}}")
        yield state
        served.shutdown()


@pytest.fixture(autouse=True)
def shipped(tmp_path, monkeypatch):
    """A checkout on the thirteenth day, whose history has the first two."""
    path, lists = tmp_path / "raw" / "daily.csv", tmp_path / "lists"
    path.parent.mkdir()
    path.write_bytes(text_of(0, 1).encode())
    lists.mkdir()
    header = "word,score,likelihood,accepted,answer,plural,slang,offensive\n"
    rows = [f"{word},50,0.01,{int(word != 'didnt')},0,0,0,0\n" for word in (*WORDS, "didnt")]
    (lists / "lexicon.csv").write_text(header + "".join(rows))
    (lists / "datapackage.json").write_text('{"alphabet": "abcdefghijklmnopqrstuvwxyz"}')
    quick = set_params(tmp_path / "params.yaml", {"fetch.backoff": 0, "fetch.retries": 1}, PARAMS)
    monkeypatch.setattr(command, "SHIPPED", path)
    monkeypatch.setattr(command, "DEFAULT_LISTS", lists)
    monkeypatch.setattr(command, "PARAMS", quick)
    monkeypatch.setattr(command, "local_today", lambda: day(TODAY))
    monkeypatch.setattr(publisher, "PAUSE", 0)
    monkeypatch.setenv("WORDSIEVE_DATA", str(tmp_path / "data"))
    return path


def test_the_publishers_address():
    assert address_of(ADDRESS, day(0)) == "https://www.nytimes.com/svc/wordle/v2/2021-06-19.json"


def test_no_build_calls_it():
    for name in ("Makefile", "dvc.yaml"):
        assert "pipeline history" not in (ROOT / name).read_text(encoding="utf-8")


def test_every_gap_is_filled_up_to_yesterday_politely_and_in_silence(server, shipped, monkeypatch):
    pauses = []
    monkeypatch.setattr(publisher, "time", SimpleNamespace(sleep=pauses.append))
    shipped.write_text(text_of(0, 2, 3))
    said = history()
    assert server.asked == [1, *range(4, TODAY)]
    assert len(pauses) == len(server.asked) - 1
    assert all(agent.startswith("Wordsieve") for agent in server.agents)
    assert shipped.read_bytes() == text_of(*range(TODAY)).encode()
    assert "Added 9 days (2021-06-20 and 2021-06-23 to 2021-06-30)" in said and "`make`" in said
    assert not any(word in said.lower() for word in WORDS)


def test_nothing_new_leaves_the_file_alone(server, shipped):
    saved = text_of(*range(TODAY)).upper().replace("\n", "\r\n").encode()
    shipped.write_bytes(saved)
    assert "Added nothing" in history() + history("--add", "2021-06-19=cigar")
    assert (shipped.read_bytes(), server.asked) == (saved, [])


@pytest.mark.parametrize("mark", ["{date}", "YYYY-MM-DD"])
def test_a_mirror_fills_a_new_file_from_the_shipped_days_on(server, tmp_path, mark):
    url = server.url.replace("//", "//me:secret@")
    said = history("--from", f"{url}/{mark}", "--to", to := tmp_path / "new" / "days.csv")
    assert (to.read_text(), server.asked) == (text_of(*range(TODAY)), [*range(2, TODAY)])
    assert "secret" not in said and "make" not in said


def test_an_existing_file_is_the_whole_history(server, tmp_path):
    (to := tmp_path / "days.csv").write_text(text_of(*range(1, TODAY)))
    history("--to", to)
    assert server.asked == [0]


def test_an_installed_copy_keeps_the_days_in_the_data_folder(server, shipped, monkeypatch):
    monkeypatch.setattr(command, "IN_CHECKOUT", False)
    assert "The solver will use it" in history("--add", "2021-06-23=awake")
    assert (user_history().read_text(), shipped.read_text()) == (text_of(0, 1, 4), text_of(0, 1))
    shipped.write_text(text_of(0, 1, 2, 3))  # an upgrade
    history()
    assert (user_history().read_text(), server.asked[0]) == (text_of(*range(TODAY)), 5)


@pytest.mark.parametrize(
    ("reply", "problem"),
    [
        (404, "HTTP 404"),
        (500, "HTTP 500"),
        (b"<html>model</html>", "web page"),
        (b"\xff\x00model", "not a JSON object"),
        (b'["model"]', "not a JSON object"),
        (b'{"solution": "model", "print_date": "2021-07-01"}', "print_date"),
        (b'{"solution": "models", "print_date": "2021-06-22"}', "five letters"),
        (b'{"solution": false, "print_date": "2021-06-22"}', "five letters"),
        pytest.param(b" " * 70_000, "over the limit", id="huge"),
    ],
)
def test_a_bad_day_is_named_and_blocks_no_other(server, shipped, reply, problem):
    server.odd[3] = reply
    said = history(status=1)
    assert any(line.startswith("2021-06-22: ") and problem in line for line in said.splitlines())
    assert shipped.read_text() == text_of(*{*range(TODAY)} - {3})


def test_days_that_stay_missing_never_block_later_ones(server, shipped):
    server.odd = dict.fromkeys(range(2, 7), 404)
    history(status=1)
    assert shipped.read_text() == text_of(0, 1, *range(7, TODAY))


@pytest.mark.parametrize(("reply", "requests"), [(404, 6), (503, 6), (403, 1), (429, 2)])
def test_a_run_of_failures_stops_soon(server, reply, requests):
    server.odd = dict.fromkeys(range(TODAY), reply)
    assert "stopped asking" in history(status=1)
    assert len(server.asked) == requests


def test_a_lost_connection_keeps_what_came_and_the_next_run_resumes(server, shipped):
    server.odd[5] = "drop"
    said = history(status=1)
    assert "Added 3 days" in said and "running again resumes" in said
    assert shipped.read_text() == text_of(*range(5))
    server.odd, server.asked = {}, []
    history()
    assert server.asked == [*range(5, TODAY)]


@pytest.mark.skipif(os.name == "nt", reason="Windows has no such signals")
@pytest.mark.parametrize(("name", "status"), [("SIGINT", 130), ("SIGTERM", 143), ("SIGKILL", -9)])
def test_a_signal_loses_nothing(server, shipped, name, status):
    def cut():
        child.send_signal(getattr(signal, name))
        child.wait(20)
        return "drop"

    server.odd[3] = cut
    args = ["history", "--from", f"{server.url}/{{date}}", "--to", shipped]
    child = subprocess.Popen(
        [sys.executable, "-m", "pipeline", *args],
        cwd=ROOT,
        stdout=subprocess.PIPE,
        stderr=subprocess.STDOUT,
        text=True,
        preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL),  # a shell may ignore it
    )
    said, _ = child.communicate(timeout=60)
    assert (child.returncode, shipped.read_text()) == (status, text_of(0, 1, 2))
    assert name == "SIGKILL" or ("Added 1 day (2021-06-21)" in said and "resumes" in said)


def test_what_another_run_saves_meanwhile_is_kept(server, shipped):
    def other_run():
        HistoryFile(shipped).add({day(TODAY): WORDS[TODAY]}, "--add")

    server.odd[4] = other_run
    history()
    assert shipped.read_text() == text_of(*range(TODAY + 1))


def test_add_takes_today_and_asks_nobody(server, shipped):
    history("--add", "2021-07-01=MODEL", "--add", " 2021-06-21 = sissy")
    assert (shipped.read_text(), server.asked) == (text_of(0, 1, 2, TODAY), [])


@pytest.mark.parametrize(
    ("args", "problem"),
    [
        (("--add", "2021-07-02=awake"), "in the future"),
        (("--add", "2021-06-18=awake"), "before the first game"),
        (("--add", "2021-06-31=awake"), "YYYY-MM-DD"),
        (("--add", "awake"), "DATE=WORD"),
        (("--add", "2021-06-23=wake"), "5 letters"),
        (("--add", "2021-06-23=didnt"), "typo"),
        (("--add", "2021-06-21=awake"), "both SISSY and AWAKE"),
        (("--from", ""), "empty"),
        (("--from", "no-such.csv"), "no-such.csv"),
        (("--from", "file:///days.csv"), "http or https"),
    ],
)
def test_bad_input_changes_nothing(server, shipped, args, problem):
    assert problem in history("--add", "2021-06-21=sissy", *args, status=2)
    assert (shipped.read_text(), server.asked) == (text_of(0, 1), [])


def test_a_conflict_is_reported_and_the_other_days_are_added(shipped):
    said = history("--add", "2021-06-19=awake", "--add", "2021-06-21=sissy", status=1)
    assert "2021-06-19 is CIGAR, not AWAKE" in said
    assert shipped.read_text() == text_of(0, 1, 2)


def test_an_unaccepted_word_is_kept_with_a_note(server, shipped):
    server.odd[2] = b'{"solution": "zzzzz", "print_date": "2021-06-21"}'
    said = history()
    assert "do not accept the word of 1 day (2021-06-21)" in said and "zzzzz" not in said.lower()
    assert "2021-06-21,zzzzz" in shipped.read_text()


@pytest.mark.parametrize("is_remote", [False, True])
@pytest.mark.parametrize(
    ("text", "column", "status", "told"),
    [
        (text_of(2, 3, 12, 13), "", 0, "left out 2 rows dated today or later"),
        ("June 21, 2021 - SISSY\nJune 22, 2021 - HUMPH\nJuly 1, 2021 - MODEL", "", 0, "1 row"),
        ('{"2021-06-21": "sissy", "2021-06-22": "humph", "2021-07-02": "karma"}', "", 0, "1 row"),
        (text_of(2, 3, 12) + "2021-07-01,karma\n", "", 0, "2 rows dated today"),
        (text_of(2, 3) + "2021-07-01,model?\n", "", 0, "outside the alphabet: line 4"),
        (text_of(2, 3) + "today,model\n", "", 0, "after the row of 2021-06-22"),
        (text_of(2, 3) + "2020-01-01,awake\n", "", 0, "before the first game"),
        ("Today's is MODEL\n" + text_of(2, 3), "", 0, "line 1"),
        ("2021-07-01,karma,model\n2021-06-21,awake,sissy\n2021-06-22,blush,humph", "", 2, "::2"),
        ("2021-07-01,karma,model\n2021-06-21,awake,sissy\n2021-06-22,blush,humph", "::3", 0, ""),
        (text_of(2) + "2021-06-21,awake\n", "", 2, "both SISSY and AWAKE"),
        ("MODEL\nKARMA\n", "", 2, "no word has a date"),
        ("01/07/2021,model\n02/07/2021,karma\n", "", 2, "no word has a date"),
        ('[{"date": "2021-07-01", "word": "model" karma', "", 2, "not valid JSON"),
    ],
)
def test_a_list_never_spoils(server, shipped, tmp_path, is_remote, text, column, status, told):
    (path := tmp_path / "bob's list.txt").write_text(text)
    server.odd["list"] = text.encode()
    source = f"{server.url}/list" if is_remote else str(path)
    said = history("--from", source + column, status=status)
    assert told in said and source in said
    assert shipped.read_text() == text_of(*range(2 if status else 4))
    assert server.asked == ["list"] * is_remote


@pytest.mark.parametrize(
    "page",
    [
        "<table><tr><td>2021-06-22 14:03</td><td>Error</td></tr></table>",
        "<table><tr><td>2021-06-22</td><td>Error</td></tr></table>",
        '[{"timestamp": "2021-06-22", "status": "error"}]',
        '{"error": "2021-06-22"}',
        "<table><tr><td>2021-06-22<td>Error<tr><td>2021-06-23<td>Error</table>",
        "2021-06-22T14:03:00Z ERROR\n2021-06-23T09:00:00Z FATAL\n",
    ],
)
def test_an_error_page_is_not_taken_for_a_list(server, shipped, page):
    server.odd["list"] = page.encode()
    assert "may be an error page" in history("--from", f"{server.url}/list", status=2)
    assert shipped.read_text() == text_of(0, 1)


@pytest.mark.parametrize(
    "reply",
    [
        "2021-06-21,sissy",
        '{"print_date": "2021-06-21T05:00:00Z", "solution": "sissy"}',
        "<table><tr><td>June 20, 2021<td>REBUT<tr><td>June 21, 2021<td>SISSY</table>",
    ],
)
def test_a_short_list_is_not_taken_for_an_error_page(server, shipped, reply):
    server.odd["list"] = reply.encode()
    history("--from", f"{server.url}/list")
    assert shipped.read_text() == text_of(0, 1, 2)


@pytest.mark.parametrize("reply", [404, 503, "drop", b"<p>Sorry</p>"])
@pytest.mark.parametrize(
    "query", ["key=" + "SECRET" * 50, "key=SECRET@SECRET", "key=SECRET&on={date}"]
)
def test_a_key_in_an_address_is_never_shown(server, query, reply):
    for number in range(TODAY):
        server.odd[f"list?{query}".replace("{date}", str(day(number)))] = reply
    said = history("--from", f"{server.url}/list?{query}", status=None)
    assert "error: " in said and "SECRET" not in said and not re.search(r"(?m)^:", said)
    assert "SECRET" not in history("--from", f"127.0.0.1/list?{query}", status=2)


def test_a_list_that_is_not_there(server):
    assert "HTTP 404" in history("--from", f"{server.url}/list", status=1)


@pytest.mark.parametrize(
    "content",
    [
        b"\xef\xbb\xbfDate;Word\r\n2021-06-20;REBUT\r\n2021-06-19;Cigar\r\n;\r\n",
        b'"date","word"\n"6/19/2021","cigar"\n"6/20/2021","rebut"',
        text_of(0, 1).replace(",", "\t").encode("utf-16"),
    ],
)
def test_a_file_that_a_spreadsheet_saved_is_still_ours(shipped, content):
    shipped.write_bytes(content)
    history("--add", "2021-06-21=sissy")
    assert shipped.read_bytes() == text_of(0, 1, 2).encode()


@pytest.mark.parametrize(
    "content",
    [
        b"date,word,tries\n2021-06-19,cigar,4\n",
        b"# mine\ndate,word\n2021-06-19,cigar\n",
        b"date,word\n2021-06-19,cigar # hard\n",
        b"date,word\n2021-06-19,cigar\n2021-06-19,rebut\n",
        b"date,word\n1/7/2021,model\n",
        b"cigar\nrebut\n",
        b'{"2021-06-19": "cigar"}',
        pytest.param(gzip.compress(text_of(0).encode()), id="gzip"),
    ],
)
def test_a_file_that_a_rewrite_would_harm_is_refused(server, tmp_path, content):
    (to := tmp_path / "mine.csv").write_bytes(content)
    assert "give --to another file" in history("--to", to, status=2)
    assert (to.read_bytes(), server.asked) == (content, [])


def test_a_build_or_a_folder_is_no_target(server, tmp_path):
    build = copy_of(FORMAT_1, tmp_path / "build")
    assert "a build or a release" in history("--to", build / "daily.csv", status=2)
    assert "not a file" in history("--to", tmp_path, status=2)
    assert not (build / "daily.csv").exists() and not server.asked


@pytest.mark.skipif(os.name == "nt", reason="links need privileges")
def test_a_link_and_a_mode_are_kept(shipped, tmp_path):
    (link := tmp_path / "link.csv").symlink_to(shipped)
    shipped.chmod(0o600)
    history("--add", "2021-06-21=sissy", "--to", link)
    assert link.is_symlink() and shipped.stat().st_mode & 0o777 == 0o600
    assert shipped.read_text() == text_of(0, 1, 2)
