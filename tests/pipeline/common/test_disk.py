"""A full disk is one plain line, which names the folder and the fix."""

import errno
import json
import shutil
import sys
import tempfile
from unittest.mock import Mock

import duckdb
import pytest

from pipeline.common.db import connect
from pipeline.common.disk import full_message
from pipeline.common.files import download_folder
from pipeline.config.job import SOURCES_FILE
from pipeline.config.sources import load_sources
from pipeline.sources.counting import blaming
from tests.helpers import MINI_INPUTS, OWN_SETTINGS, run, solver


@pytest.fixture
def on_small_disk(tmp_path):
    """Builds with a tmpfs at `small`. It is mounted for that one process."""
    (tmp_path / "small").mkdir()
    mount = 'mount -t tmpfs -o size="$1" tmpfs "$2" && shift 2 && exec "$@"'

    def within(size, *command, **options):
        return run(
            "unshare", "-rm", "sh", "-c", mount, "sh", size, tmp_path / "small", *command, **options
        )

    if not shutil.which("unshare") or within("4k", "true", status=None).returncode:
        pytest.skip("no tmpfs can be mounted here")
    command = (sys.executable, "-m", "pipeline", "build", *OWN_SETTINGS)
    return lambda size, *args, env=None: within(size, *command, *args, env=env, status=1).stderr


def only_error(said):
    (line,) = (line for line in said.splitlines() if not line.startswith(("fetching", "note")))
    return line


@pytest.mark.parametrize("size", ["16k", "3m"])
@pytest.mark.slow
def test_a_full_tmpdir(on_small_disk, english, tmp_path, size):
    said = on_small_disk(size, "--out", tmp_path / "out", env={"TMPDIR": str(tmp_path / "small")})
    assert only_error(said) == (
        f"error: the disk that holds {tmp_path / 'small'} is full; free some space there, "
        "or point TMPDIR at a larger disk"
    )


def test_a_full_output_folder(on_small_disk, tmp_path):
    said = on_small_disk("16k", f"--out={tmp_path / 'small' / 'out'}", *MINI_INPUTS)
    assert f"{tmp_path / 'small' / 'out'} is full" in said and "another --out" in said


@pytest.mark.slow
def test_a_full_cache(on_small_disk, english, tmp_path):
    release = download_folder() / "releases" / load_sources(SOURCES_FILE)["corpus"].release_sha256
    if not release.exists():
        pytest.skip("the corpus did not come from its release")
    (tmp_path / "wordsegment-1.3.1-py3-none-any.whl").symlink_to(release)
    env = {"PIP_NO_INDEX": "1", "PIP_FIND_LINKS": str(tmp_path)}
    env["WORDSIEVE_CACHE"] = str(tmp_path / "small")
    line = only_error(on_small_disk("16k", "--out", tmp_path / "out", env=env))
    assert f"{tmp_path / 'small'} is full" in line and "WORDSIEVE_CACHE" in line


def test_the_solver_names_where_it_unpacks(monkeypatch):
    monkeypatch.setattr("solver.cli.load_lists", Mock(side_effect=OSError(errno.ENOSPC, "full")))
    assert f"free some space in {tempfile.gettempdir()}" in solver("suggest", status=2).stderr


def test_a_copy_blames_where_it_was_going(tmp_path):
    error = OSError(errno.ENOSPC, "full", "words.csv", None, str(tmp_path / "words.csv"))
    assert f"{tmp_path} is full" in full_message(error, ["release", "--to", str(tmp_path)])


@pytest.mark.parametrize(
    "error",
    [
        duckdb.IOException('IO Error: Could not write file "FILE": Disk quota exceeded'),
        duckdb.Error(json.dumps({"exception_message": "No space left on device"})),
        duckdb.OutOfMemoryException("failed to offload\nset by 'max_temp_directory_size'"),
    ],
    ids=["quota", "json", "spill"],
)
def test_duckdb_does_not_blame_the_corpus(tmp_path, error):
    error = type(error)(str(error).replace("FILE", f"{tempfile.gettempdir()}/x/spill.tmp"))
    for guard in (blaming(tmp_path), connect("test")):
        with pytest.raises(OSError) as raised, guard:
            raise error
        assert f"{tempfile.gettempdir()} is full" in full_message(raised.value, [])
