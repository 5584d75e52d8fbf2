"""A random draw from the last third of each default export, for a reader to judge."""

import argparse
import itertools
import random
import tempfile
from pathlib import Path

from benchmarks.measure import PIPELINE, run

DRAWN = 150


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("languages", nargs="*", default=["en", "es", "fr", "de"])
    parser.add_argument("--seed", type=int, default=0)
    args = parser.parse_args()
    for language, length in itertools.product(args.languages, range(4, 9)):
        with tempfile.TemporaryDirectory() as scratch:
            built, game = Path(scratch, "built"), Path(scratch, "game")
            run((*PIPELINE, "build", "--out", built, "--language", language, "--length", length))
            run((*PIPELINE, "export", "--out", game, "--lists", built))
            answers = (game / "answers.txt").read_text("utf-8").split()
        tail = answers[2 * len(answers) // 3 :]
        drawn = random.Random(args.seed).sample(tail, min(DRAWN, len(tail)))
        print(f"{language}, {length} letters, {len(answers):,} answers:", *drawn, flush=True)


if __name__ == "__main__":
    main()
