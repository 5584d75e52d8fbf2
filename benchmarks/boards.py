"""Several boards: how well they are played, and how fast beside doddle on the same games."""

import json
import tempfile

from benchmarks.measure import SOLVER, Run, run, show
from benchmarks.peer import install_doddle

_GAMES, _SHARED_GAMES = 1000, 200
_TARGETS = {2: 4.81, 4: 6.92, 8: 10.92}
_OPTIONS = ("--pool", "answers", "--any-word", "--json")
# Its time leaves out its start and its table of scores. Ours is the whole command's.
_THEIRS = """
import json, sys, time
from doddle import Doddle

games = json.loads(sys.argv[1])
doddle = Doddle(solver_type="entropy", lazy_eval=False)
doddle(games[0])
start = time.perf_counter()
total = sum(doddle(answers).rows[-1].n for answers in games)
print(time.perf_counter() - start, total / len(games))
"""
_DRAWN = f"""
import json, solver
from solver.analysis.simulate import answers_of

lists = solver.load_lists()
answers = solver.word_set("answers", lists)
playing = solver.Solver(lists, solver.Options(boards=4, pool=answers, any_word=True))
games = playing.simulate(answers, games={_SHARED_GAMES}).games
print(json.dumps([*map(answers_of, games.values())]))
"""


def _ours(boards: int, games: int) -> tuple[Run, str]:
    result = run((*SOLVER, "simulate", "--boards", boards, "--games", games, *_OPTIONS))
    return result, "mean {mean:.3f}, {won:.1%} won".format(**json.loads(result.output))


def main() -> None:
    with tempfile.TemporaryDirectory() as scratch:
        games = run((SOLVER[0], "-c", _DRAWN)).output
        result = run((install_doddle(scratch), "-c", _THEIRS, games))
    seconds, mean = map(float, result.output.split())
    theirs = result._replace(seconds=seconds)
    show(f"doddle, {_SHARED_GAMES} games on 4 boards", theirs, theirs, f"mean {mean:.3f}")
    ours, figures = _ours(4, _SHARED_GAMES)
    show("ours, the same games", ours, theirs, f"{figures}; target: 0.1 x")
    for boards, target in _TARGETS.items():
        ours, figures = _ours(boards, _GAMES)
        name = f"{_GAMES:,} games on {boards} boards"
        print(f"{name}: {ours.seconds:.0f} s, {figures}; target: {target}", flush=True)


if __name__ == "__main__":
    main()
