"""Stage: play the strategies on the built lists."""

from itertools import compress

import pandas as pd

from pipeline.common.console import bar, note
from pipeline.common.files import json_text, write_text
from pipeline.common.shuffle import shuffled
from pipeline.config.job import Job
from solver import Options, Solver
from solver.core.lists import read_lists


def run(job: Job) -> None:
    # The manifest is written later, because it holds the hash of this stage's output.
    lists = read_lists(job.out, {"alphabet": job.language.alphabet.letters}, note)
    seed, games = job.params["evaluate.seed"], job.params["evaluate.games"]
    accepted = list(compress(lists.words, lists.accepted)) or list(lists.words)
    answers, source = list(compress(lists.words, lists.answer)), "the answer list"
    if not answers:
        likeliest = sorted(accepted, key=lambda word: -lists.likelihood[lists.index[word]])
        answers, source = likeliest[:games], "the likeliest words"
    answers = shuffled(answers, seed)[:games]
    obscure = shuffled(accepted, seed)[: job.params["evaluate.clone_games"]]
    runs = {
        "search": (Options(), source, answers),
        "search_hard": (Options(hard=True), source, answers),
        "tiered": (Options(strategy="tiered", seed=seed), source, answers),
        "minimax": (Options(strategy="minimax"), source, answers),
        "search_clone": (Options(clone=True), "the accepted words", obscure),
    }
    results = {}
    for name, (options, drawn_from, words) in runs.items():
        with bar(f"playing {name}", 100, "%") as shown:
            played = Solver(lists, options).simulate(
                words, lambda p: shown.update(100 * p - shown.n)
            )
        figures = played.to_json()
        results[name] = {
            "answers": drawn_from,
            "opener": played.games[words[0]][0].word,
            **{key: round(figures[key], 4) for key in ("games", "total", "mean", "win6", "worst")},
            "distribution": figures["distribution"],
        }
    write_text(job.out / "evaluation.json", json_text({"seed": seed, **results}))

    counts = pd.DataFrame({name: run["distribution"] for name, run in results.items()}).fillna(0)
    shares = (100 * counts / counts.sum()).rename(index=int).sort_index().rename_axis("guesses")
    write_text(
        job.out / "distribution.csv", shares.to_csv(float_format="%.2f", lineterminator="\n")
    )
