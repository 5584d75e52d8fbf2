"""A whole build with its downloads cached, beside importing DuckDB and pandas."""

import sys
import tempfile

from benchmarks.measure import PIPELINE, in_turns, run, show


def main() -> None:
    with tempfile.TemporaryDirectory() as out:
        command = (*PIPELINE, "build", "--out", out)
        run(command)
        baseline, built = in_turns([(sys.executable, "-c", "import duckdb, pandas"), command], 9)
    show("import duckdb, pandas", baseline, baseline)
    show("build", built, baseline, "target: 6 x, 500 MB")


if __name__ == "__main__":
    main()
