"""The bounds on a request's work."""

import json
import threading

import anyio
import pytest
from fastapi.testclient import TestClient

from solver import Solver
from solver.web import app

LONG = {"words": ["qqqqq"] * 29 + ["mound"]}


async def post(application, path, body, leave):
    """The status of a request whose client goes when `leave` is set."""
    messages, sent = [{"type": "http.request", "body": json.dumps(body).encode()}], []

    async def receive():
        if messages:
            return messages.pop()
        await leave.wait()
        return {"type": "http.disconnect"}

    async def send(message):
        sent.append(message)

    scope = {"type": "http", "method": "POST", "path": path, "query_string": b""}
    await application(scope | {"headers": [(b"content-type", b"application/json")]}, receive, send)
    return sent[0]["status"]


@pytest.fixture
def shares(monkeypatch):
    """What the long review reports. Its first report waits until the test lets it go on."""
    seen, review = [], Solver.review
    started, go_on = threading.Event(), threading.Event()

    def watched(self, words, answer, report):
        def pause(share):
            seen.append(share)
            started.set()
            assert go_on.wait(60)
            report(share)

        return review(self, words, answer, pause if len(words) > 2 else report)

    monkeypatch.setattr(Solver, "review", watched)
    return seen, started, go_on


def test_a_long_review_holds_up_no_other_and_is_dropped_with_its_client(lists, shares):
    application, (seen, started, go_on) = app.create_app(Solver(lists)), shares

    async def main():
        leave = anyio.Event()
        async with anyio.create_task_group() as tasks:
            tasks.start_soon(post, application, "/api/review", LONG, leave)
            await anyio.to_thread.run_sync(started.wait)
            assert await post(application, "/api/review", {"words": ["mound"]}, leave) == 200
            leave.set()
            await anyio.wait_all_tasks_blocked()
            go_on.set()

    anyio.run(main)
    assert len(seen) == 1


def test_a_review_that_is_too_much_work_is_refused(lists, monkeypatch):
    monkeypatch.setattr(app, "REVIEW_SECONDS", 0)
    reply = TestClient(app.create_app(Solver(lists))).post("/api/review", json=LONG)
    (fault,) = reply.json()["detail"]
    assert reply.status_code == 422 and fault["loc"] == ["body", "words"]
    assert "review fewer rows" in fault["msg"]
