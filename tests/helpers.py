import csv
import os
import shutil
import subprocess
import sys
from collections import Counter
from pathlib import Path

import pytest

ROOT = Path(__file__).resolve().parents[1]
BUILD = ROOT / "build"
MINI = ROOT / "tests" / "mini"
MINI_INPUTS = (
    *("--dictionary", MINI / "dictionary.txt"),
    *("--corpus", MINI / "corpus.csv"),
    *("--answers", MINI / "answers.txt"),
)


def run(*command, status=0, cwd=ROOT, env=None, typed=None):
    """Run a command with this environment's programs first on PATH. No run may end in a crash."""
    path = f"{Path(sys.executable).parent}{os.pathsep}{os.environ['PATH']}"
    done = subprocess.run(
        [*map(str, command)],
        cwd=cwd,
        env=os.environ | {"PATH": path} | (env or {}),
        input=typed or "",
        capture_output=True,
        encoding="utf-8",
    )
    assert "Traceback" not in done.stderr, done.stderr
    assert status in (None, done.returncode), done.stdout + done.stderr
    return done


def pipeline(*args, **options):
    return run(sys.executable, "-m", "pipeline", *args, **options)


def solver(*args, **options):
    return run(sys.executable, "-m", "solver", *args, **options)


def rows_of(path):
    with path.open(encoding="utf-8", newline="") as file:
        return list(csv.DictReader(file))


def scores_of(path):
    return {next(iter(row.values())): int(row["score"]) for row in rows_of(path)}


def lexicon_of(folder):
    return {row["word"]: row for row in rows_of(folder / "lexicon.csv")}


def contents(folder):
    return {path.name: path.read_bytes() for path in folder.iterdir() if path.is_file()}


def copy_of(folder, to):
    return Path(shutil.copytree(folder, to, ignore=shutil.ignore_patterns("work")))


def replace_in(path, old, new):
    text = path.read_text(encoding="utf-8")
    assert old in text
    path.write_bytes(text.replace(old, new, 1).encode())


def program(*names):
    """A program that CI installs. Elsewhere its tests are skipped, saying why."""
    path = f"{os.environ['PATH']}{os.pathsep}/usr/sbin"
    for name in names:
        if found := shutil.which(name, path=path):
            return found
    stop = pytest.fail if os.environ.get("WORDSIEVE_NO_SKIP") else pytest.skip
    return stop(f"{names[0]} is not installed; .ci/run shows how to install it")


def plain_marks(guess, answer):
    """The feedback rule, as a person would apply it."""
    spare = Counter(a for g, a in zip(guess, answer, strict=True) if g != a)
    marks = ""
    for g, a in zip(guess, answer, strict=True):
        marks += "g" if g == a else "y" if spare[g] > 0 else "."
        spare[g] -= g != a
    return marks
