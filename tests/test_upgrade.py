"""pip installs any later commit, because each commit has a version of its own."""

import re
import sys
import sysconfig
from importlib.metadata import version
from pathlib import Path

import pytest
from packaging.version import Version

from tests.helpers import GIT, copy_checkout, pipeline, run, solver


def test_both_commands_show_the_version():
    assert pipeline("--version").stdout == f"wordsieve {version('wordsieve')}\n"
    assert solver("--version").stdout == f"wordsieve-solve {version('wordsieve')}\n"


@pytest.mark.slow
def test_an_upgrade_from_the_git_url_installs_the_later_commit(tmp_path):
    clone, venv = copy_checkout(tmp_path / "clone"), tmp_path / "venv"
    run(sys.executable, "-m", "venv", "--without-pip", venv)
    place = {"vars": {"base": venv, "platbase": venv}, "scheme": "venv"}
    scripts, packages = (sysconfig.get_path(name, **place) for name in ("scripts", "purelib"))
    Path(packages, "libraries.pth").write_text(sysconfig.get_path("purelib"))
    install = (
        "-m",
        "pip",
        "install",
        "--upgrade",
        "--no-deps",
        "--no-build-isolation",
        "--no-index",
    )
    run("git", "init", cwd=clone)
    versions = []
    for mark in ("first", "second"):
        with (clone / "pipeline" / "__init__.py").open("a") as module:
            module.write(f"MARK = {mark!r}\n")
        run("git", "add", ".", cwd=clone)
        run(*GIT, "commit", "--message", mark, cwd=clone)
        run(f"{scripts}/python", *install, f"git+{clone.as_uri()}", cwd=tmp_path)
        shown = run(
            f"{scripts}/python", "-c", "import pipeline; print(pipeline.MARK)", cwd=tmp_path
        )
        assert shown.stdout.strip() == mark
        versions.append(run(f"{scripts}/wordsieve", "--version", cwd=tmp_path).stdout.split()[1])
    assert Version("2.0") <= Version(versions[0]) < Version(versions[1])
    assert re.fullmatch(r"2\.0\.2\+g\w+", versions[1])
