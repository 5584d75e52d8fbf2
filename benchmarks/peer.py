"""Side by side with doddle, which gets an environment of its own because it needs NumPy 1."""

import argparse
import json
import sys
import tempfile
from pathlib import Path

from benchmarks.measure import PIPELINE, SOLVER, Run, in_turns, run, show
from benchmarks.play import original_game

# Each scan prints its own time, which leaves out imports and loading. Nothing is cached.
_THEIR_SCAN = """
import time
from doddle.factory import create_models

dictionary, _, _, solver, _ = create_models(5)
start = time.perf_counter()
best = solver.get_best_guess(*dictionary.words)
print(time.perf_counter() - start, best.word)
"""
_OUR_SCAN = """
import sys, time
from solver import Options, Solver, load_lists, word_set

lists = load_lists()
sets = {"pool": word_set("answers", lists), "guesses": word_set(sys.argv[1], lists)}
solver = Solver(lists, Options(strategy="minimax", allow_offensive=True, **sets))
start = time.perf_counter()
best = solver.suggest().suggestions[0]
print(time.perf_counter() - start, best.word)
"""
# Its default solver, minimax, is the quicker of its two by far.
_THEIR_GAMES = """
from doddle import Doddle

print(Doddle(lazy_eval=False).benchmark("salet").num_guesses())
"""


def install_doddle(folder: str) -> Path:
    """The Python of a new environment that has it."""
    python = Path(folder, "bin", "python")
    run((sys.executable, "-m", "venv", folder))
    run((python, "-m", "pip", "install", "doddle==1.6.0", "numpy<2"))
    return python


def _own_time(result: Run) -> Run:
    seconds, word = result.output.split()
    return Run(float(seconds), result.megabytes, word.upper())


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--guesses", type=Path, required=True, help="the original 12,972 guesses")
    guesses = parser.parse_args().guesses
    with tempfile.TemporaryDirectory() as scratch:
        python = install_doddle(scratch)
        theirs = _own_time(run((python, "-c", _THEIR_SCAN)))
        ours = _own_time(run((sys.executable, "-c", _OUR_SCAN, guesses)))
        show("doddle, minimax opening scan", theirs, theirs, theirs.output)
        show("ours", ours, theirs, f"{ours.output}; target: 0.05 x")

        theirs = run((python, "-c", _THEIR_GAMES))
        show("doddle, the original game", theirs, theirs, f"total {theirs.output.split()[-1]}")
        for effort, target in (("normal", "0.1 x"), ("best", "1 x, 500 MB")):
            command = (*SOLVER, "simulate", "--json", "--effort", effort, *original_game(guesses))
            (ours,) = in_turns([command], 3)
            total = json.loads(ours.output)["total"]
            show(f"ours, --effort {effort}", ours, theirs, f"total {total}; target: {target}")
        ours = run((*PIPELINE, "build", "--evaluate", "--out", Path(scratch, "lists")))
        show("a whole build with --evaluate", ours, theirs, "target: 1 x")


if __name__ == "__main__":
    main()
