import shutil
from pathlib import Path

import pytest

from pipeline.common.files import download_folder
from tests.helpers import GIT, copy_checkout, run, set_params

SMALL = {"evaluate.games": 30, "evaluate.clone_games": 20, "catalogue": {"en": [5], "es": [5]}}


@pytest.fixture(scope="session")
def committed(tmp_path_factory, english, built):
    """A checkout at version 1.1.0, built and committed, whose history ends on 2026-10-28."""
    built("--language", "es")  # for its downloads
    folder = copy_checkout(tmp_path_factory.mktemp("upkeep"))
    header, *days = (history := folder / "raw" / "daily.csv").read_bytes().splitlines(True)
    history.write_bytes(b"".join([header, *(day for day in days if day < b"2026-10-29")]))
    set_params(folder / "params.yaml", SMALL | {"version": "1.1.0"})
    for source in download_folder().iterdir():
        if source.is_dir() and source.name != "releases":
            linked = folder / "raw" / "downloads" / source.name
            shutil.copytree(source, linked, copy_function=lambda a, b: Path(b).symlink_to(a))
    run(*GIT, "init", "--initial-branch=main", cwd=folder)
    run("python", "-m", "pipeline", "graph", cwd=folder)
    run("dvc", "repro", cwd=folder)
    for command in ("add .", "commit -m start"):
        run(*GIT, *command.split(), cwd=folder)
    return folder
