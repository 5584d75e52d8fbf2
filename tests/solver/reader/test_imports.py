import sys

import solver
from tests.helpers import ROOT, run


def test_the_reader_needs_only_the_standard_library():
    modules = ", ".join(f"solver.reader.{p.stem}" for p in ROOT.glob("solver/reader/[a-z]*.py"))
    run(sys.executable, "-S", "-c", f"import {modules}")  # -S hides every installed package


def test_every_public_name_is_there_and_no_other():
    assert [getattr(solver, name).__name__ for name in solver.__all__] == solver.__all__
    assert set(solver.__all__) < set(dir(solver)) and not hasattr(solver, "Game")
