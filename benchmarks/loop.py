"""A maintainer's loop in a clone of HEAD, beside one `build`, with the downloads cached."""

import os
import re
import shutil
import statistics
import sys
import tempfile
from pathlib import Path

from benchmarks.measure import BUILD, PIPELINE, Run, run, show

_CHECKOUT = Path(__file__).resolve().parents[1]
_REPRO = (sys.executable, "-m", "dvc", "repro")
_ROUNDS = 3


def _round(scratch: Path) -> tuple[Run, Run, Run]:
    """A build, `dvc repro` in a fresh clone, and `dvc repro` there after a change."""
    clone = scratch / "clone"
    built = run((*BUILD, "--out", scratch / "lists"))
    run(("git", "clone", _CHECKOUT, clone))
    shutil.copytree(
        _CHECKOUT / "raw" / "downloads",
        clone / "raw" / "downloads",
        ignore=shutil.ignore_patterns("releases"),
    )
    fresh = run(_REPRO, cwd=clone)
    params = (clone / "params.yaml").read_text(encoding="utf-8")
    raised = re.sub(r"(floor:\s+score: )(\d+)", lambda m: f"{m[1]}{int(m[2]) + 1}", params)
    (clone / "params.yaml").write_text(raised, encoding="utf-8")
    changed = run(_REPRO, cwd=clone)
    if "Running stage 'evaluate'" not in changed.output:
        sys.exit("the change to floor.score did not reach the lists")
    return built, fresh, changed


def main() -> None:
    # DVC's stages run the `python` on PATH.
    os.environ["PATH"] = f"{Path(sys.executable).parent}{os.pathsep}{os.environ['PATH']}"
    run((*PIPELINE, "fetch"))
    rounds = []
    for _ in range(_ROUNDS):
        with tempfile.TemporaryDirectory() as scratch:
            rounds.append(_round(Path(scratch)))
    built, fresh, changed = (statistics.median_low(runs) for runs in zip(*rounds, strict=True))
    show("build", built, built)
    show("dvc repro in a fresh clone", fresh, built, "target: 7 x")
    show("dvc repro after changing floor.score", changed, built, "target: 7 x")
    show("make test", run(("make", "test"), cwd=_CHECKOUT), built, "target: 30 x")


if __name__ == "__main__":
    main()
