"""How many guesses the solver needs, beside `tiered` where that can play the same games."""

import argparse
import json
import statistics
import tempfile
from pathlib import Path

from benchmarks.measure import PIPELINE, SOLVER, Command, run
from solver import Solver, load_lists, word_set


def original_game(guesses: Path) -> Command:
    """The options under which the published optima hold."""
    pool = ("--answers", "answers", "--pool", "answers")
    return (*pool, "--guesses", guesses, "--opener", "salet", "--allow-offensive")


def _play(name: str, options: Command) -> None:
    result = json.loads(run((*SOLVER, "simulate", "--json", *options)).output)
    shape = "{games:>6} games, total {total:>6}, mean {mean:.4f}, {win6:7.2%} in six, worst {worst}"
    print(f"{name:<46}", shape.format(**result), flush=True)


def _efforts(name: str, options: Command) -> None:
    """The best effort has no preference for familiar words, so `--any-word` would repeat it."""
    for effort in ("quick", "normal", "best")[: 2 if "--any-word" in options else 3]:
        _play(f"{name}, {effort}", (*options, "--effort", effort))


def _rank_new_answers() -> None:
    daily = set(load_lists().days.values())
    with tempfile.TemporaryDirectory() as out:  # lists that know none of those days
        run((*PIPELINE, "build", "--out", out, "--until", "2021-06-19"))
        lists = load_lists(out)
    outside = [n for n in range(len(lists.words)) if lists.accepted[n] and not lists.answer[n]]
    likeliest = sorted(outside, key=lambda n: -lists.likelihood[n])
    for name, order in (("score", outside), ("likelihood", likeliest)):
        ranks = [rank for rank, n in enumerate(order, 1) if lists.words[n] in daily]
        print(
            f"{len(ranks)} new daily answers among {len(order):,} words, by {name}: median rank "
            f"{statistics.median(ranks):,}, {sum(rank <= 843 for rank in ranks)} in the top 843"
        )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--guesses", type=Path, required=True, help="the original 12,972 guesses")
    args = parser.parse_args()
    _rank_new_answers()
    for answers in ("accepted", "bottom", "top:2400", "answers"):
        for strategy in ("search", "tiered"):
            options = ("--clone", "--answers", answers, "--strategy", strategy)
            _play(" ".join(options), options)
    for mode in ((), ("--hard",)):
        _efforts(f"original game {' '.join(mode)}", (*original_game(args.guesses), *mode))
        for words in (mode, (*mode, "--any-word")):
            _efforts(f"answers {' '.join(words)}", words)
    lists = load_lists()
    games = Solver(lists).simulate(word_set("answers", lists)).games
    guesses = [lists.index[row.word] for rows in games.values() for row in rows]
    if lists.familiar is not None:
        print(f"answers: {1 - lists.familiar[guesses].mean():.1%} of the guesses are not familiar")


if __name__ == "__main__":
    main()
