"""Stage: work out the opening book of best first guesses, and measure each solver strategy."""

import shutil
from collections.abc import Mapping
from concurrent.futures import Future, as_completed
from itertools import compress
from pathlib import Path
from typing import Any, NamedTuple

from pipeline.common.console import bar, note
from pipeline.common.files import json_text, write_text
from pipeline.common.scratch import scratch_folder
from pipeline.common.shuffle import shuffled
from pipeline.common.workers import workers
from pipeline.step import Step
from solver import Lists, Options, Simulation, Solver, load_lists
from solver.format.schema import BOOK, LISTS


class _Run(NamedTuple):
    options: Options
    drawn_from: str
    answers: list[str]


def run(step: Step) -> None:
    with scratch_folder() as scratch:
        for name in LISTS:  # copied away from the manifest, which still describes the last build
            shutil.copy(step.input(name), scratch)
        lists = load_lists(scratch, note)
        if not step.plays:
            write_text(step.output(BOOK), json_text(Solver(lists).book()))
            return
        runs = _runs(step, lists)
        book, played = _play(lists, runs, scratch)
    results = {name: _figures(runs[name], played[name]) for name in runs}
    seed = step.params.evaluate.seed
    write_text(step.output(BOOK), book)
    write_text(step.output("evaluation.json"), json_text({"seed": seed, **results}))
    write_text(step.output("distribution.csv"), _distribution(results))


def _runs(step: Step, lists: Lists) -> dict[str, _Run]:
    seed, games = step.params.evaluate.seed, step.params.evaluate.games
    accepted = list(compress(lists.words, lists.accepted)) or list(lists.words)
    answers, source = list(compress(lists.words, lists.answer)), "the answer list"
    if not answers:
        likeliest = sorted(accepted, key=lambda word: -lists.likelihood[lists.index[word]])
        answers, source = likeliest[:games], "the likeliest words"
    answers = shuffled(answers, seed)[:games]
    obscure = shuffled(accepted, seed)[: step.params.evaluate.clone_games]
    return {
        "search": _Run(Options(), source, answers),
        "search_hard": _Run(Options(hard=True), source, answers),
        "tiered": _Run(Options(strategy="tiered", seed=seed), source, answers),
        "minimax": _Run(Options(strategy="minimax"), source, answers),
        "search_clone": _Run(Options(clone=True), "the accepted words", obscure),
    }


def _play(
    lists: Lists, runs: Mapping[str, _Run], folder: Path
) -> tuple[str, dict[str, Simulation]]:
    """The opening book's JSON and each run's games. Long runs go first, so cores end together."""
    with workers(len(runs)) as pool, bar("playing", len(runs), " runs") as shown:

        def start(lists: Lists, *names: str) -> dict[Future[Simulation], str]:
            solvers = {name: Solver(lists, runs[name].options) for name in names}
            return {pool.submit(solvers[name].simulate, runs[name].answers): name for name in names}

        book_future = pool.submit(Solver(lists).book)
        playing = start(lists, "search_clone")  # the only run that needs no book
        book = json_text(book_future.result())
        write_text(folder / BOOK, book)
        playing |= start(load_lists(folder), "search_hard", "search", "minimax", "tiered")
        for _ in as_completed(playing):
            shown.update()
        return book, {name: done.result() for done, name in playing.items()}


def _figures(run: _Run, played: Simulation) -> dict[str, Any]:
    figures = played.to_json()
    return {
        "answers": run.drawn_from,
        "opener": played.games[run.answers[0]][0].word,
        **{key: round(figures[key], 4) for key in ("games", "total", "mean", "win6", "worst")},
        "distribution": figures["distribution"],
    }


def _distribution(results: Mapping[str, Any]) -> str:
    """Per cent of each run's games, by the guesses that they took."""
    rows = [["guesses", *results]]
    for guesses in map(str, range(1, max(run["worst"] for run in results.values()) + 1)):
        shares = (100 * r["distribution"].get(guesses, 0) / r["games"] for r in results.values())
        rows.append([guesses, *(f"{share:.2f}" for share in shares)])
    return "".join(",".join(row) + "\n" for row in rows)
