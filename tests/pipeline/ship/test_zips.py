import tempfile
from pathlib import Path
from zipfile import ZipFile

from hypothesis import given
from hypothesis import strategies as st

from pipeline.ship.zips import write_zip


@given(st.dictionaries(st.text("abя.", min_size=1), st.binary()))
def test_a_zip_gives_back_its_files(files):
    with tempfile.TemporaryDirectory() as folder:
        write_zip(archive := Path(folder, "a.zip"), "top", files)
        with ZipFile(archive) as zipped:
            held = {name.removeprefix("top/"): zipped.read(name) for name in zipped.namelist()}
    assert held == files


def test_a_zip_is_compressed_and_does_not_depend_on_the_order_of_its_files(tmp_path):
    files = {"words.csv": b"crane,52\n" * 1000, "NOTICE.md": b""}
    write_zip(first := tmp_path / "a.zip", "top", files)
    write_zip(second := tmp_path / "b.zip", "top", dict(reversed(files.items())))
    assert first.read_bytes() == second.read_bytes() and first.stat().st_size < 500
