"""How well a language's lists fit a real game's answers, beside the scores alone."""

import argparse
import json
import shutil
import tempfile
from pathlib import Path

from benchmarks.measure import PIPELINE, SOLVER, run
from solver import load_lists, word_set

FIRST = 1500


def _mean_guesses(lists: Path, answers: Path) -> str:
    command = (*SOLVER, "simulate", "--json", "--lists", lists, "--answers", answers)
    return "mean {mean:.3f}, {win6:.1%} in six".format(**json.loads(run(command).output))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("answers", type=Path, help="the game's answers, as any file of words")
    parser.add_argument("--language", default="es")
    parser.add_argument("--length", default=5)
    args = parser.parse_args()
    with tempfile.TemporaryDirectory() as scratch:
        built, bare, game = (Path(scratch, name) for name in ("built", "bare", "game"))
        run(
            (
                *PIPELINE,
                "build",
                "--out",
                built,
                "--language",
                args.language,
                "--length",
                args.length,
            )
        )
        run((*PIPELINE, "export", "--out", game, "--lists", built))
        bare.mkdir()
        for name in ("words.csv", "letters.csv"):
            shutil.copy(built / name, bare)
        lists = load_lists(built)
        answers = word_set(str(args.answers), lists, strict=False)
        listed = Path(scratch, "listed.txt")
        listed.write_text("\n".join(word for word in answers if word in lists.index), "utf-8")
        lacking = sum(word not in lists.index for word in answers)
        print(f"{len(answers):,} answers, of which the lists lack {lacking}; the rest are played")
        exported = (game / "answers.txt").read_text("utf-8").split()
        for name, order, folder in (
            ("scores alone", lists.words, bare),
            ("flags", exported, built),
        ):
            share = len(set(order[:FIRST]).intersection(answers)) / len(answers)
            print(f"{name:<13} {share:.1%} in the first {FIRST:,}; {_mean_guesses(folder, listed)}")


if __name__ == "__main__":
    main()
