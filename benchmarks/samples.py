"""A random draw from each edition's default export, for a reader to judge."""

import argparse
import random
import tempfile
from pathlib import Path

from benchmarks.measure import PIPELINE, run
from pipeline.ship.matrix import editions

DRAWN = 150


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("editions", nargs="*", help="such as es-5; all by default")
    parser.add_argument("--seed", type=int, default=0)
    args = parser.parse_args()
    for edition in editions(args.editions):
        with tempfile.TemporaryDirectory() as game:
            chosen = ("--language", edition.language, "--length", edition.length)
            run((*PIPELINE, "export", "--out", game, *chosen))
            answers = Path(game, "answers.txt").read_text("utf-8").split()
        drawn = random.Random(args.seed).sample(sorted(answers), min(DRAWN, len(answers)))
        print(f"{edition}, {len(answers):,} answers:", *drawn, flush=True)


if __name__ == "__main__":
    main()
