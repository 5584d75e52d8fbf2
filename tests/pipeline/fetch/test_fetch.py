"""Both routes to a source, against a server on loopback and a local folder of wheels."""

import hashlib
import os
import pickle
import sys
import threading
import time
import zipfile
from contextlib import suppress
from dataclasses import replace
from email.utils import formatdate
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from types import SimpleNamespace

import pytest
import requests

from pipeline.common.console import BuildError
from pipeline.config.job import custom_job
from pipeline.config.params import Fetch
from pipeline.config.sources import Source, SourceFile
from pipeline.fetch.download import download
from pipeline.graph import STAGE
from pipeline.sources.formats import entries
from pipeline.step import Step
from tests.helpers import MINI, OWN_SETTINGS, PARAMS, run

CONTENT = b"the\t900\nnull\t20\n"
LONGER = CONTENT + b"a" * 25 + b"\t5\n"


def digest(content):
    return hashlib.sha256(content).hexdigest()


@pytest.fixture
def replies():
    """What the server will do for each request, in turn."""
    return []


@pytest.fixture
def source(replies, tmp_path, monkeypatch):
    class Publisher(BaseHTTPRequestHandler):
        def do_GET(self):
            reply = replies.pop(0)
            if reply == "stall":
                return time.sleep(0.5)
            if isinstance(reply, tuple):  # what comes at once, and what comes a byte at a time
                with suppress(OSError):
                    self.wfile.write(reply[0])
                    for byte in reply[1]:
                        time.sleep(0.1)
                        self.wfile.write(bytes([byte]))
                return None
            if isinstance(reply, dict):
                self.send_response(429)
                self.send_header(*reply.popitem())
                return self.end_headers()
            self.send_response(reply if isinstance(reply, int) else 200)
            self.send_header("Content-Length", str(len(LONGER)))
            self.end_headers()
            if reply == "trickle":
                self.wfile.write(LONGER[:5])
                return time.sleep(0.5)
            return self.wfile.write({"cut": LONGER[:5], "wrong": LONGER.upper()}.get(reply, LONGER))

    wheel = tmp_path / "wheels" / "counts-1.0-py3-none-any.whl"
    wheel.parent.mkdir()
    with zipfile.ZipFile(wheel, "w") as archive:
        archive.writestr("counts/counts.txt", CONTENT)
        archive.writestr(
            "counts-1.0.dist-info/METADATA", "Metadata-Version: 2.1\nName: counts\nVersion: 1.0\n"
        )
        archive.writestr("counts-1.0.dist-info/WHEEL", "Wheel-Version: 1.0\n")
    monkeypatch.setenv("PIP_NO_INDEX", "1")
    monkeypatch.setenv("PIP_FIND_LINKS", wheel.parent.as_uri())
    monkeypatch.setenv("NO_PROXY", "127.0.0.1")
    with ThreadingHTTPServer(("127.0.0.1", 0), Publisher) as server:
        threading.Thread(target=server.serve_forever, args=[0.01]).start()
        url = f"http://127.0.0.1:{server.server_port}/counts.txt"
        hashes = {"sha256": digest(CONTENT), "url_sha256": digest(LONGER)}
        yield Source(
            **{"id": "tiny", "title": "Tiny", "producer": "us", "licence": "MIT", "date": "2026"},
            **{"release": "counts==1.0", "release_sha256": digest(wheel.read_bytes())},
            format="counts",
            files=[SourceFile(member="counts/counts.txt", url=url, **hashes)],
        )
        server.shutdown()


def changed(source, **fields):
    return source.model_copy(update=fields)


def job_in(folder, source, prefer="release"):
    """A job whose only download is this source."""
    job = custom_job(folder, params=PARAMS, dictionary=MINI / "dictionary.txt")
    quick = Fetch(prefer=prefer, timeout=0.3, retries=2, backoff=0.01)
    return replace(
        job,
        params=changed(job.params, fetch=quick),
        language=replace(job.language, sources={"corpus": [source.id]}, lengths={}),
        known_sources={source.id: source},
        downloads=folder / "downloads",
    )


def fetched(job):
    Step(STAGE["fetch"], job).run()
    return (job.downloads / "tiny" / "counts.txt").read_bytes()


def test_both_routes_give_the_same_table(tmp_path, source, replies):
    replies += [429, 503, 200]
    jobs = [job_in(tmp_path / prefer, source, prefer) for prefer in ("release", "publisher")]
    assert [fetched(job) for job in jobs] == [CONTENT, LONGER] and not replies
    for job in jobs:
        Step(STAGE["parse"], job).run()
    assert jobs[0].table_of(source).read_bytes() == jobs[1].table_of(source).read_bytes()


def test_the_publisher_is_the_fallback_and_the_cache_is_checked(tmp_path, source, replies):
    job = job_in(tmp_path, changed(source, release="counts==2.0"))
    replies += ["cut", 200, 200]
    assert fetched(job) == fetched(job) == LONGER and replies == [200]
    (job.downloads / "tiny" / "counts.txt").write_bytes(b"damaged")
    assert fetched(job) == LONGER and not replies


@pytest.mark.parametrize(
    ("script", "message"),
    [
        (["wrong"], "wrong hash"),
        (["cut"] * 3, "cut off"),
        (["stall"] * 3, "timed out"),
        (["trickle"] * 3, "stalled"),
        ([(b"HTTP/1.0 200 OK\r\n\r\n", LONGER[:9])] * 3, "timed out"),
        ([(b"HTTP/1.0 200", b" OK\r\n\r\n")] * 3, "timed out"),
        ([404], "404"),
    ],
)
def test_a_failure_names_the_source_and_keeps_nothing(
    tmp_path, source, replies, capsys, script, message
):
    replies += script
    with pytest.raises(BuildError, match=rf"(?s)'tiny'.*{message}.*sources.toml"):
        fetched(job_in(tmp_path, changed(source, release="")))
    assert not replies and not (tmp_path / "downloads" / "tiny").exists()
    assert capsys.readouterr().err.count(". Retry ") == len(script) - 1


def test_a_large_reply_that_keeps_coming_may_outlast_the_timeout(source, replies):
    replies.append((b"HTTP/1.0 200 OK\r\n\r\n" + b"a" * 10**5, b"b" * 9))
    params = Fetch(prefer="release", timeout=0.6, retries=0, backoff=0)
    with requests.Session() as session:
        assert len(download(source.files[0].url, "", params, session).content) == 10**5 + 9


@pytest.mark.parametrize(
    ("asked", "wait"),
    [("7", 7), (60, 60), (9999, 120), (-60, 0), ("9" * 30, 120), ("soon", 0)],
    ids=["seconds", "date", "far date", "past date", "huge", "nonsense"],
)
def test_retry_after_is_honoured_up_to_a_cap(tmp_path, source, replies, monkeypatch, asked, wait):
    waits = []
    clock = SimpleNamespace(sleep=waits.append, monotonic=time.monotonic)
    monkeypatch.setattr("pipeline.fetch.download.time", clock)
    job = job_in(tmp_path, source, "publisher")
    header = formatdate(time.time() + asked, usegmt=True) if isinstance(asked, int) else asked
    replies += [{"Retry-After": header}, 200]
    assert fetched(job) == LONGER and waits[-1] == pytest.approx(wait, abs=5)


@pytest.mark.slow
def test_a_cached_build_imports_no_transport(english, tmp_path):
    command = ("-X", "importtime", "-m", "pipeline", "build", "--out", tmp_path, *OWN_SETTINGS)
    imported = {
        line.split("|")[-1].strip() for line in run(sys.executable, *command).stderr.splitlines()
    }
    assert "duckdb" in imported and not imported & {"requests", "unearth", "truststore"}


def test_a_release_with_the_wrong_hash_is_refused(tmp_path, source):
    files = [changed(source.files[0], url="")]
    with pytest.raises(BuildError, match="wrong hash"):
        fetched(job_in(tmp_path, changed(source, release_sha256="0" * 64, files=files)))


def test_a_pickle_that_asks_for_a_global_is_refused(tmp_path):
    (tmp_path / "words.pickle").write_bytes(pickle.dumps({os.getcwd}))
    with pytest.raises(BuildError, match="only strings"):
        list(entries(tmp_path / "words.pickle", "pickle"))
