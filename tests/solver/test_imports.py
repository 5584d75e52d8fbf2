import sys

import solver
from tests.helpers import ROOT, run


def test_the_readers_import_only_the_standard_library():
    rooms = ("base", "format", "userfiles")
    files = [path for room in rooms for path in ROOT.glob(f"solver/{room}/[a-z]*.py")]
    modules = ", ".join(f"solver.{path.parent.name}.{path.stem}" for path in files)
    run(sys.executable, "-S", "-c", f"import {modules}")  # -S hides every installed package


def test_every_public_name_is_there_and_no_other():
    assert [getattr(solver, name).__name__ for name in solver.__all__] == solver.__all__
    assert set(solver.__all__) < set(dir(solver)) and not hasattr(solver, "Game")
