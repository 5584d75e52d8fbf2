import tempfile

from pipeline.common.scratch import scratch_folder
from tests.helpers import MINI_INPUTS, OWN_SETTINGS, killed


def test_a_killed_builds_files_are_cleared_and_a_running_ones_are_not(tmp_path, monkeypatch):
    (temporary := tmp_path / "tmp").mkdir()
    (mine := temporary / "wordsieve-notes").mkdir()
    for name in ("TMPDIR", "TEMP"):
        monkeypatch.setenv(name, str(temporary))
    monkeypatch.setattr(tempfile, "tempdir", str(temporary))
    with scratch_folder() as in_use:
        killed(tmp_path / "out", 1, "build", "--out", tmp_path / "out", *OWN_SETTINGS, *MINI_INPUTS)
        assert in_use.is_dir() and [*temporary.rglob("words.csv")]
    with scratch_folder():
        pass
    assert [path for path in temporary.iterdir() if path.is_dir()] == [mine]
