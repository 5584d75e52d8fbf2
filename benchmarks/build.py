"""A whole build with its downloads cached, and a two-year calendar, beside two baselines."""

import argparse
import os
import sys
import tempfile
from pathlib import Path

from benchmarks.measure import BUILD, in_turns, run, show
from pipeline.common.files import download_folder

# Runs another checkout's code, or this one's after deleting the calendar, so that each run is new.
_IN_FOLDER = "import os, sys; os.chdir(sys.argv.pop(1)); from pipeline.cli import main; main()"
_AFRESH = (
    "import sys, pathlib; [p.unlink() for p in pathlib.Path(sys.argv[-1]).parent.glob('days.*')]; "
    "from pipeline.cli import main; main()"
)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--against", type=Path, metavar="DIR", help="an earlier checkout")
    earlier = parser.parse_args().against
    os.environ["WORDSIEVE_CACHE"] = str(download_folder())
    with tempfile.TemporaryDirectory() as scratch:
        python, out = (sys.executable, "-c"), Path(scratch, "lists")
        two_years = ("calendar", "--days", "730", "--week", "--lists", out)
        commands: list[tuple[str | Path, ...]] = [
            (*python, "import duckdb, pandas"),
            (*BUILD, "--out", out),
            (*python, _AFRESH, *two_years, "--out", Path(scratch, "days.csv")),
        ]
        if earlier:
            older = (*python, _IN_FOLDER, earlier, "build")
            knows = "--no-openers" in run((*older, "--help")).output
            commands.append((*older, *["--no-openers"] * knows, "--out", Path(scratch, "old")))
        run(commands[1])
        baseline, built, calendar, *before = in_turns(commands, 9)
    show("import duckdb, pandas", baseline, baseline)
    show("build", built, baseline, "target: 500 MB")
    show("a two-year calendar, beside a build", calendar, built, "target: 0.5 x")
    for old in before:
        show("build, beside the earlier checkout's", built, old, "target: 1.5 x")


if __name__ == "__main__":
    main()
