"""`make catalogue`'s DVC run, from nothing and with no change, beside one English build.

It builds the checkout's own catalogue/lists again, with the downloads cached.
"""

import os
import shutil
import sys
import tempfile
from pathlib import Path

from benchmarks.measure import BUILD, NUMPY, PIPELINE, SOLVER, in_turns, run, show

_MATRIX = Path(__file__).resolve().parents[1] / "catalogue"
_REPRO = (sys.executable, "-m", "dvc", "repro")
_SLOWEST = (("en", 4), ("pl", 6), ("ru", 6))


def main() -> None:
    # DVC's stages run the `python` on PATH.
    os.environ["PATH"] = f"{Path(sys.executable).parent}{os.pathsep}{os.environ['PATH']}"
    run((*PIPELINE, "prefetch"))
    shutil.rmtree(_MATRIX / "lists", ignore_errors=True)
    with tempfile.TemporaryDirectory() as out:
        (built,) = in_turns([(*BUILD, "--out", out)], 3)
    show("build", built, built)
    show("the whole catalogue", run(_REPRO, cwd=_MATRIX), built, "target: 100 x, 1,500 MB")
    show("again, with no change", run(_REPRO, cwd=_MATRIX), built, "target: 3 x")
    for language, length in _SLOWEST:
        with tempfile.TemporaryDirectory() as out:
            chosen = ("--language", language, "--length", length, "--out", out)
            english = (*BUILD, "--out", Path(out, "english"))
            beside, edition = in_turns([english, (*PIPELINE, "edition", *chosen)], 3)
            show(f"{language}-{length}", edition, beside, "target: 6 x")
            Path(out, "openers.json").unlink()
            suggest = (*SOLVER, "suggest", "--lists", out)
            numpy, normal, hard = in_turns([NUMPY, suggest, (*suggest, "--hard")], 3)
        show("  with no openers, beside import numpy", normal, numpy, "target: 10 x")
        show("  the same with --hard", hard, numpy, "target: 10 x")


if __name__ == "__main__":
    main()
