"""Timing whole commands. Keep the caller small: a child's peak memory starts at its parent's."""

import os
import statistics
import subprocess
import sys
import tempfile
import time
from collections.abc import Sequence
from pathlib import Path
from typing import NamedTuple

Command = Sequence[object]

NUMPY = (sys.executable, "-c", "import numpy")
SOLVER = (sys.executable, "-m", "solver")
PIPELINE = (sys.executable, "-m", "pipeline")
BUILD = (*PIPELINE, "build", "--no-openers")  # with no other option, the unit "one English build"

# Some machines set this. Users' Pythons keep their bytecode, so every command here does too.
os.environ.pop("PYTHONDONTWRITEBYTECODE", None)


class Run(NamedTuple):
    seconds: float
    megabytes: float  # of the largest single process
    output: str


def run(command: Command, allowed: Sequence[int] = (0,), cwd: Path | None = None) -> Run:
    if sys.platform == "win32":
        sys.exit("The benchmarks need a child's peak memory from wait4: run them on Linux or macOS")
    with tempfile.TemporaryFile("w+") as out, tempfile.TemporaryFile("w+") as err:
        start = time.perf_counter()
        child = subprocess.Popen([*map(str, command)], stdout=out, stderr=err, cwd=cwd)
        _, status, usage = os.wait4(child.pid, 0)
        seconds = time.perf_counter() - start
        child.returncode = os.waitstatus_to_exitcode(status)
        out.seek(0)
        err.seek(0)
        if child.returncode not in allowed:
            sys.exit(f"{command} failed:\n{out.read()}{err.read()}")
        return Run(
            seconds, usage.ru_maxrss / (2**20 if sys.platform == "darwin" else 2**10), out.read()
        )


def in_turns(commands: Sequence[Command], rounds: int) -> list[Run]:
    """Each command's median time and peak memory. They take turns, so noise falls on all alike."""
    runs = zip(*([run(command) for command in commands] for _ in range(rounds)), strict=True)
    return [
        Run(
            statistics.median(r.seconds for r in some),
            max(r.megabytes for r in some),
            some[0].output,
        )
        for some in runs
    ]


def show(name: str, result: Run, baseline: Run, remark: str = "") -> None:
    ratio = result.seconds / baseline.seconds
    figures = f"{result.seconds:8.3f} s {ratio:7.3f} x {result.megabytes:6.0f} MB"
    print(f"{name:<44} {figures}  {remark}".rstrip(), flush=True)
