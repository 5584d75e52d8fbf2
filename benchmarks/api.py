"""The warm server on loopback: latency beside importing NumPy, then memory under load."""

import http.client
import json
import random
import re
import statistics
import subprocess
import time
from concurrent.futures import ThreadPoolExecutor

import psutil

from benchmarks.measure import NUMPY, SOLVER, Run, in_turns
from solver import Options, Solver, load_lists, word_set

_OPENERS = ("crane", "slate", "adieu", "stare", "audio", "raise")
_BOARDS, _CLIENTS, _SECONDS = 500, 20, 30


def real_boards(*, hard: bool = False) -> list[str]:
    """Distinct boards from whole games on popular openers, as request bodies."""
    lists, draw = load_lists(), random.Random(0)
    bodies = set()
    for opener in _OPENERS:
        answers = draw.sample(word_set("answers", lists), 100)
        solver = Solver(lists, Options(opener=opener, hard=hard))
        for rows in solver.simulate(answers).games.values():
            boards = (rows[:played] for played in range(1, len(rows)))
            bodies |= {json.dumps({"rows": [row._asdict() for row in board]}) for board in boards}
    return draw.sample(sorted(bodies), _BOARDS)


def post(connection: http.client.HTTPConnection, body: str) -> tuple[float, int]:
    start = time.perf_counter()
    connection.request("POST", "/api/suggest", body, {"Content-Type": "application/json"})
    reply = connection.getresponse()
    reply.read()
    return time.perf_counter() - start, reply.status


def latency(port: int, bodies: list[str]) -> None:
    (baseline,) = in_turns([NUMPY], 15)
    connection = http.client.HTTPConnection("127.0.0.1", port)
    post(connection, "{}")
    times = [post(connection, body)[0] for body in bodies]
    print(f"import numpy     {1000 * baseline.seconds:6.1f} ms")
    show_latency(times, baseline)


def show_latency(times: list[float], baseline: Run, slow_target: float = 1.25) -> None:
    for name, seconds, target in (
        ("median", statistics.median(times), 0.25),
        ("95th percentile", statistics.quantiles(times, n=20)[-1], slow_target),
    ):
        ratio = seconds / baseline.seconds
        print(f"{name:<16} {1000 * seconds:6.1f} ms {ratio:5.2f} x  target: {target} x")


def load(port: int, bodies: list[str], server: psutil.Process) -> None:
    end = time.monotonic() + _SECONDS

    def client(seed: int) -> list[int]:
        connection, draw = http.client.HTTPConnection("127.0.0.1", port), random.Random(seed)
        statuses = []
        while time.monotonic() < end:
            statuses.append(post(connection, draw.choice(bodies))[1])
        return statuses

    with ThreadPoolExecutor(_CLIENTS) as pool:
        clients, memory = pool.map(client, range(_CLIENTS)), []
        for _ in range(6):
            time.sleep(_SECONDS / 6)
            memory.append(f"{server.memory_info().rss / 2**20:.0f}")
        statuses = [status for some in clients for status in some]
    errors = sum(status != 200 for status in statuses)
    print(f"{_CLIENTS} clients for {_SECONDS} s: {len(statuses):,} requests, {errors} errors")
    print(f"memory over that time: {', '.join(memory)} MB  target: flat, under 500 MB")


def main() -> None:
    bodies = real_boards()
    command = [*SOLVER, "serve", "--port", "0"]
    with subprocess.Popen(command, stderr=subprocess.PIPE, text=True) as server:
        try:
            (port,) = re.findall(r":(\d+)/", next(iter(server.stderr or ())))
            latency(int(port), bodies)
            load(int(port), bodies, psutil.Process(server.pid))
        finally:
            server.terminate()


if __name__ == "__main__":
    main()
