import os
import subprocess
import sys
import time

import psutil
import pytest

from pipeline.common.console import BuildError
from pipeline.common.workers import workers
from tests.helpers import ROOT

SLEEPING = """
import os, time
from pipeline.common.workers import workers

with workers(1) as pool:
    print(pool.submit(os.getpid).result(), flush=True)
    pool.submit(time.sleep, 600).result()
"""


def test_a_worker_stops_when_its_parent_is_killed():
    with subprocess.Popen([sys.executable, "-c", SLEEPING], stdout=-1, cwd=ROOT) as parent:
        worker = psutil.Process(int(parent.stdout.readline()))
        assert worker.pid != parent.pid and worker.is_running()
        parent.kill()
        assert parent.stdout.read() == b""  # the pipe ends only once the worker has gone too


def test_an_interruption_does_not_wait_for_the_work():
    with pytest.raises(KeyboardInterrupt), workers(1) as pool:
        pool.submit(os.getpid).result()
        sleeping = pool.submit(time.sleep, 600)
        raise KeyboardInterrupt
    assert sleeping.exception()


def test_a_killed_worker_is_a_plain_error():
    with pytest.raises(BuildError, match="worker process was killed"), workers(1) as pool:
        pool.submit(os._exit, 1).result()
