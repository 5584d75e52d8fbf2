import csv
import io
import os
import shutil
import subprocess
import sys
from collections import Counter
from contextlib import redirect_stderr, redirect_stdout
from functools import cache
from importlib import import_module
from pathlib import Path
from unittest.mock import patch

import pytest
import yaml

from pipeline.common.files import download_folder
from pipeline.config.job import custom_job
from pipeline.config.sources import Source

ROOT = Path(__file__).resolve().parents[1]
TRACKED = ROOT / "build"  # only the checks of the real lists may read this
MINI = ROOT / "tests" / "mini"
FROZEN = ROOT / "tests" / "frozen"
FORMAT_1, RELEASE_2 = FROZEN / "format-1", FROZEN / "release-2"
PARAMS, NO_OVERRIDES = (ROOT / "tests" / "settings" / n for n in ("params.yaml", "overrides.csv"))
UNTIL = "2026-07-01"  # so that later daily answers change no test
OWN_SETTINGS = ("--params", PARAMS, "--overrides", NO_OVERRIDES, "--until", UNTIL, "--no-openers")
MINI_INPUTS = (
    *("--dictionary", MINI / "dictionary.txt"),
    *("--corpus", MINI / "corpus.csv"),
    *("--answers", MINI / "answers.txt"),
)
GIT = ("git", "-c", "user.name=Test", "-c", "user.email=test@example.invalid")
# Runs a command, which kills itself just before it renames its Nth file into a folder.
_KILLED = """
import os, sys
from pipeline.cli import main

folder, left = sys.argv[1], int(sys.argv[2])

def watch(event, args):
    global left
    if event == "os.rename" and os.path.dirname(args[1]) == folder:
        left -= 1
        if not left:
            os.kill(os.getpid(), 9)

sys.addaudithook(watch)
main(sys.argv[3:])
"""


def run(*command, status=0, cwd=ROOT, env=None, typed=None):
    """Run a command with this environment's programs first on PATH. No run may end in a crash."""
    path = f"{Path(sys.executable).parent}{os.pathsep}{os.environ['PATH']}"
    piped = {"PYTHONIOENCODING": "utf-8"} if os.name == "nt" else {}  # not the ANSI code page
    done = subprocess.run(
        [*map(str, command)],
        cwd=cwd,
        env=os.environ | {"PATH": path} | piped | (env or {}),
        input=typed or "",
        capture_output=True,
        encoding="utf-8",
    )
    assert "Traceback" not in done.stderr, done.stderr
    assert status in (None, done.returncode), done.stdout + done.stderr
    return done


def _command(package, args, status=0, typed="", **process):
    """Run one of our commands in this process, unless it needs a folder or an environment."""
    if process:
        return run(sys.executable, "-m", package, *args, status=status, typed=typed, **process)
    out, err = io.StringIO(), io.StringIO()
    with (
        patch.multiple(sys, argv=[package, *map(str, args)], stdin=io.StringIO(typed)),
        redirect_stdout(out),
        redirect_stderr(err),
        pytest.raises(SystemExit) as ended,
    ):
        import_module(f"{package}.cli").main()
    done = subprocess.CompletedProcess(args, ended.value.code or 0, out.getvalue(), err.getvalue())
    assert status in (None, done.returncode), done.stdout + done.stderr
    return done


def pipeline(*args, **options):
    return _command("pipeline", args, **options)


def solver(*args, **options):
    return _command("solver", args, **options)


def build(out, *args, **options):
    """Build with the tests' own settings, unless `args` names others."""
    return pipeline("build", "--out", out, *OWN_SETTINGS, *args, **options)


@cache
def language(code):
    return custom_job(ROOT, code, params=PARAMS).language


def local(name, path, form="words"):
    """A source that is a file here."""
    about = {"title": f"the {name}", "producer": "us", "licence": "MIT", "date": "2026"}
    return Source(id=name, format=form, path=str(path), **about)


def killed(out, renames, *args):
    done = run(sys.executable, "-c", _KILLED, out, renames, *args, status=None)
    assert abs(done.returncode) == 9, done.stderr


def set_params(path, changes, start=None):
    """Write a file of parameters with some changed, each by its dotted name."""
    params = yaml.safe_load((start or path).read_bytes())
    for name, value in changes.items():
        section, _, key = name.rpartition(".")
        (params[section] if section else params)[key] = value
    path.write_text(yaml.safe_dump(params))
    return path


def copy_checkout(to):
    """What a clone would hold if everything here were committed."""
    listed = run("git", "ls-files", "--cached", "--others", "--exclude-standard").stdout
    for name in (name for name in listed.splitlines() if (ROOT / name).is_file()):
        (to / name).parent.mkdir(parents=True, exist_ok=True)
        shutil.copy(ROOT / name, to / name)
    return to


def installed(folder):
    """Install the wheel there. Gives its folder, and the options with which `run` uses only it."""
    run("hatchling", "build", "--target", "wheel", "--directory", folder)
    site = folder / "site"
    run("pip", "install", "--no-deps", "--no-index", "--target", site, *folder.glob("*.whl"))
    env = {"PYTHONPATH": str(site), "WORDSIEVE_CACHE": str(download_folder())}
    return site, {"cwd": folder, "env": env}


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
