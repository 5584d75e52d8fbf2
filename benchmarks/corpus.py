"""The corpus stage on generated files of up to 30 million rows, beside pandas."""

import sys
import tempfile
from pathlib import Path

from benchmarks.measure import in_turns, run, show

_GENERATE = """
import sys
import numpy as np
from pipeline.config.job import checkout_job
from pipeline.graph import STAGE
from pipeline.step import Step

path, rows, kind = sys.argv[1], int(sys.argv[2]), sys.argv[3]
job, draw, block = checkout_job(), np.random.default_rng(0), 10**6
Step(STAGE["fetch"], job, "corpus").run()
(source,) = (job.downloads / "corpus").iterdir()
words = np.array(source.read_text().split()[::2], dtype=object)
zipf = 1 / np.arange(1, len(words) + 1)
with open(path, "w") as file:
    file.write("word,count\\n")
    for _ in range(rows // block):
        if kind == "zipf":
            drawn = draw.choice(words, block, p=zipf / zipf.sum())
        else:
            drawn = draw.integers(97, 123, (block, 8), dtype=np.uint8).view("S8")[:, 0].astype(str)
        counts = draw.integers(1, 1000, block)
        file.writelines(map("{},{}\\n".format, drawn.tolist(), counts.tolist()))
"""
_STAGE = """
import sys
from pathlib import Path
from pipeline.config.job import custom_job
from pipeline.graph import STAGE
from pipeline.step import Step

Step(STAGE["corpus"], custom_job(Path(sys.argv[2]), corpus=Path(sys.argv[1]))).run()
"""
_PANDAS = """
import sys
import pandas as pd

pd.read_csv(sys.argv[1], keep_default_na=False).groupby("word")["count"].sum()
"""


def main() -> None:
    with tempfile.TemporaryDirectory() as scratch:
        small, large = Path(scratch, "small.csv"), Path(scratch, "large.csv")
        run((sys.executable, "-c", _GENERATE, small, 3_000_000, "zipf"))
        run((sys.executable, "-c", _GENERATE, large, 30_000_000, "zipf"))
        stages = [(sys.executable, "-c", _STAGE, path, scratch) for path in (large, small)]
        pandas, whole, tenth = in_turns([(sys.executable, "-c", _PANDAS, large), *stages], 3)
        show("pandas, 30 million rows", pandas, pandas)
        show("corpus stage, 30 million rows", whole, pandas, "target: 1 x, a third of the memory")
        show("corpus stage, 3 million rows", tenth, pandas, "target: at least a tenth of the above")
        run((sys.executable, "-c", _GENERATE, large, 30_000_000, "distinct"))
        show("corpus stage, 30 million distinct", run(stages[0]), pandas, "DuckDB's limit: 512 MB")


if __name__ == "__main__":
    main()
