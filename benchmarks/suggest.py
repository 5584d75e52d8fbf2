"""A cold `suggest`, beside importing NumPy."""

import json
import sys
import tempfile

from benchmarks.measure import NUMPY, PIPELINE, SOLVER, in_turns, run, show

_HUNGRIEST = "--hard --clone --effort best --top 200"
_RANDOM_BOARDS = """
import json, random, solver
lists, draw = solver.load_lists(), random.Random(0)
guesses = draw.sample(solver.word_set("accepted", lists), 50)
answers = draw.sample(solver.word_set("answers", lists), 50)
print(json.dumps([f"{g}={solver.mark(g, a)}" for g, a in zip(guesses, answers)]))
"""


def main() -> None:
    cases = {
        f"{strategy}, {name}": (*SOLVER, "suggest", "--strategy", strategy, *board)
        for strategy in ("search", "tiered", "minimax")
        for name, board in (("empty board", []), ("crane=..y.g", ["crane=..y.g"]))
    }
    cases["--daily, empty board"] = (*SOLVER, "suggest", "--daily")
    cases["--daily, crane=..y.g"] = (*SOLVER, "suggest", "--daily", "crane=..y.g")
    cases["--hard, empty board"] = (*SOLVER, "suggest", "--hard")
    cases["--hard, crane=..y.g"] = (*SOLVER, "suggest", "--hard", "crane=..y.g")
    for name, board in (("empty", []), ("mid-game", ["crane=..y.g,.....,y....,.g..."])):
        cases[f"--boards 4, {name}"] = (*SOLVER, "suggest", "--boards", "4", *board)
    baseline, *results = in_turns([NUMPY, *cases.values()], 9)
    show("import numpy", baseline, baseline)
    for name, result in zip(cases, results, strict=True):
        show(name, result, baseline, f"target: {6 if '--boards' in name else 4} x, 200 MB")
    for board in ([], ["fuzzy=....."]):
        result = run((*SOLVER, "suggest", *_HUNGRIEST.split(), *board))
        show(" ".join([_HUNGRIEST, *board]), result, baseline, "target: 500 MB")

    boards = [*json.loads(run((sys.executable, "-c", _RANDOM_BOARDS)).output), "fuzzy=....."]
    pairs = [in_turns([NUMPY, (*SOLVER, "suggest", board)], 3) for board in boards]
    baseline = sorted(numpy for numpy, _ in pairs)[len(pairs) // 2]
    ordered = sorted((result, board) for (_, result), board in zip(pairs, boards, strict=True))
    show("50 random first guesses, median", ordered[len(ordered) // 2][0], baseline, "target: 6 x")
    show(f"the worst, {ordered[-1][1]}", ordered[-1][0], baseline, "target: 12 x")
    show(boards[-1], pairs[-1][1], baseline, "target: 12 x")

    with tempfile.TemporaryDirectory() as out:
        run((*PIPELINE, "build", "--length", 8, "--out", out))
        for strategy in ("search", "minimax"):
            result = run((*SOLVER, "suggest", "--lists", out, "--strategy", strategy))
            show(f"{strategy}, eight letters, empty board", result, baseline, "target: 1,000 MB")


if __name__ == "__main__":
    main()
