"""The data card: one self-contained page about a build."""

import math
from collections.abc import Mapping, Sequence
from typing import Any

from pipeline.common.console import note
from pipeline.common.edition import DEFAULT_ANSWERS
from pipeline.common.files import write_text
from pipeline.publish.templating import render
from pipeline.step import Step
from solver.format.manifest import read_json
from solver.format.tables import read_records

_PLOTTED = ("search", "tiered", "minimax")
_GUESSES = ("word", "guesses")
_MAX_HALF_YEARS = 11  # as many labels as the plot has room for
_NO_EXAMPLES = ("slang", "offensive", "sensitive")  # the card counts these words, but shows none


def write(step: Step, title: str) -> None:
    metrics, played = read_json(step.input("metrics.json")), step.published("evaluation.json")
    runs = {k: v for k, v in read_json(played).items() if k != "seed"} if played.exists() else {}
    with step.database() as db:
        examples = dict(db.run("publish/examples"))
        bands = dict(db.run("publish/score_bands"))
        letters = dict(db.connection.table("letters").order("score desc, letter").fetchall())
        (downloads,) = db.run("publish/downloads", most_answers=DEFAULT_ANSWERS)
        half_years = db.run("publish/shares")
    upper = step.language.alphabet.upper
    by_band = {"words": [bands.get(band, 0) for band in range(20)]}
    by_letter, axis = {"score": [*letters.values()]}, "score, in bands of five"
    plots = {
        "scores": _bars(step, by_band, title="Words by score", axis=axis, labels=range(0, 100, 5)),
        "letters": _bars(
            step, by_letter, title="Letter scores", axis="letter", labels=[*map(upper, letters)]
        ),
    }
    if half_years:
        labels, *shares = zip(*half_years[-_MAX_HALF_YEARS:], strict=True)
        series = dict(zip(("unplayed originals", "new words", "repeats"), shares, strict=True))
        about = "Daily answers by kind"
        plots["shares"] = _bars(step, series, "%", title=about, axis="half year", labels=labels)
    if points := _days_played(step):
        figures = [figure for _, *pair in points for figure in pair]
        ticks = [n / 2 for n in range(math.floor(2 * min(figures)), int(2 * max(figures)) + 2)]
        about = "Mean guesses, predicted and real"
        plots["people"] = render(step.template("dots.svg"), title=about, points=points, ticks=ticks)
    if runs:
        plots["guesses"] = _guess_plot(step, runs)
        write_text(step.output("distribution.svg"), plots["guesses"])
    page = render(
        step.template("card.html"),
        title=title,
        metrics=metrics,
        downloads=None if "answers" in step.own else downloads,
        sources=step.sources,
        used=[source.id for source in step.sources],
        english=step.language.code == "en" and not {"dictionary", "corpus"} <= step.own.keys(),
        offensive_known=step.language.is_curated,
        rules=_rules(step, metrics, examples),
        runs=runs,
        plots=plots,
        upper=upper,
    )
    write_text(step.output("card.html"), page)


def _rules(step: Step, metrics: Mapping[str, Any], examples: dict[str, list[str]]) -> list[object]:
    params = step.params
    rules = [
        ("names", "names_removed", "Names are removed"),
        ("plurals", "plurals", f"S-plurals score {params.plurals.score}"),
        ("slang", "slang", f"Words that only the slang lists brought score {params.slang.score}"),
        ("floor", "lifted_to_floor", f"Answers are lifted to {params.floor.score}"),
        ("offensive", "offensive", "Offensive words are flagged"),
        ("sensitive", "sensitive", "Sensitive words are flagged"),
        ("name", "name", "Words known mainly as names are flagged"),
        ("fair", "fair", f"Fair words, of which an export takes up to {DEFAULT_ANSWERS:,}"),
        ("override", "overrides", "Overrides correct single words"),
    ]
    upper = step.language.alphabet.upper
    shown = {rule: ", ".join(map(upper, words)) for rule, words in examples.items()}
    shown |= {flag: "not shown here" for flag in _NO_EXAMPLES if metrics[flag]}
    return [
        {"what": what, "count": metrics[key], "examples": shown.get(rule, "")}
        | {"ran": step.rules.get(rule, True)}
        for rule, key, what in rules
    ]


def _days_played(step: Step) -> list[tuple[str, float, float]]:
    """The words that people are known to have played: each with its predicted and real guesses."""
    predicted, real = (
        {row["word"]: float(row["guesses"]) for _, row in read_records(path, _GUESSES, note)}
        for path in (step.input("difficulty.csv"), step.people)
    )
    shared = [word for word in real if word in predicted and step.language.code == "en"]
    return [(word.upper(), predicted[word], real[word]) for word in shared]


def _guess_plot(step: Step, runs: Mapping[str, Any]) -> str:
    guesses = range(1, max(runs[name]["worst"] for name in _PLOTTED) + 1)
    series = {
        f"{name}, mean {run['mean']:.2f}": [
            round(100 * run["distribution"].get(str(n), 0) / run["games"], 2) for n in guesses
        ]
        for name, run in runs.items()
        if name in _PLOTTED
    }
    answers, games = runs["search"]["answers"], runs["search"]["games"]
    title, axis = f"Guesses needed on {answers}", f"guesses, in {games:,} games"
    return _bars(step, series, "%", title=title, axis=axis, labels=guesses)


def _bars(step: Step, series: Mapping[str, Sequence[float]], unit: str = "", **text: object) -> str:
    """A bar chart as SVG. Importing a plotting library would take a third of the build's time."""
    tallest = max(1, *(value for values in series.values() for value in values))
    gap = next(s * 10**p for p in range(12) for s in (1, 2, 5) if tallest <= 6 * s * 10**p)
    ticks = range(0, math.ceil(tallest / gap) * gap + 1, gap)
    return render(step.template("bars.svg"), series=series, ticks=ticks, unit=unit, **text)
