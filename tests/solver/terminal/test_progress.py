import io
import time

import pytest

from pipeline.common.console import bar
from solver.terminal.progress import progress


@pytest.fixture(params=[True, False], ids=["terminal", "pipe"])
def stream(request):
    stream = io.StringIO()
    stream.isatty = lambda: request.param
    return stream


def test_the_solver_counts_games_and_only_on_a_terminal(stream, monkeypatch):
    monkeypatch.setattr("sys.stderr", stream)
    monkeypatch.setattr("solver.terminal.progress._QUIET_SECONDS", 0)
    with progress("playing", 2315, "games") as report:
        report(0.5)
    assert "1,158 of 2,315 games" in stream.getvalue() if stream.isatty() else not stream.getvalue()


def test_so_does_the_pipeline(stream, monkeypatch):
    monkeypatch.setattr("sys.stderr", stream)
    with bar("playing", 5, " runs") as shown:
        shown.delay = 0
        time.sleep(0.1)
        shown.update(2)
    assert "2 of 5 runs" in stream.getvalue() if stream.isatty() else not stream.getvalue()
