"""The data card: one self-contained page about a build."""

import math
from collections.abc import Mapping, Sequence
from typing import Any

from pipeline.common import db as database
from pipeline.common.files import write_text
from pipeline.config.job import Job
from pipeline.outputs.templating import render
from solver.reader.alphabet import upper
from solver.reader.folder import read_json

_PLOTTED = ("search", "tiered", "minimax")
_EXAMPLES = """
    select rule, list(word order by count desc nulls last, word)[:6]
    from (select distinct rule, word from changes) left join scale using (word)
    anti join (from flags where category is not null) using (word)
    where rule <> 'slang' group by rule"""


def write(job: Job, title: str) -> None:
    metrics = read_json(job.out / "metrics.json")
    played = job.out / "evaluation.json"
    runs = {k: v for k, v in read_json(played).items() if k != "seed"} if played.exists() else {}
    with database.stage(job, "corrected", "letters", "changes", "scale", "flags") as db:
        examples = dict(db.rows(_EXAMPLES))
        mildest = (
            "from corrected where slang and not offensive order by count desc nulls last, word"
        )
        examples["slang"] = [word for (word,) in db.rows(f"select word {mildest} limit 6")]
        bands = dict(db.rows("select least(score // 5, 19), count(*) from corrected group by 1"))
        letters = dict(db.rows("from letters order by score desc, letter"))
    plots = {
        "scores": _bars(
            "Words by score",
            "score, in bands of five",
            range(0, 100, 5),
            {"words": [bands.get(band, 0) for band in range(20)]},
        ),
        "letters": _bars(
            "Letter scores", "letter", [*map(upper, letters)], {"score": [*letters.values()]}
        ),
    }
    if runs:
        plots["guesses"] = _guess_plot(runs)
        write_text(job.out / "distribution.svg", plots["guesses"])
    page = render(
        "card.html",
        title=title,
        metrics=metrics,
        sources=job.sources,
        used=[source.id for source in job.sources],
        english=job.language.code == "en" and not (job.dictionary and job.corpus),
        offensive_known=job.language.offensive is not None,
        rules=_rules(job, metrics, examples),
        runs=runs,
        plots=plots,
    )
    write_text(job.out / "card.html", page)


def _rules(job: Job, metrics: Mapping[str, Any], examples: Mapping[str, list[str]]) -> list[object]:
    params = job.params
    rules = [
        ("names", "names_removed", "Names are removed"),
        ("plurals", "plurals", f"S-plurals score {params['plurals.score']}"),
        (
            "slang",
            "slang",
            f"Words that only the slang lists brought score {params['slang.score']}",
        ),
        ("floor", "lifted_to_floor", f"Answers are lifted to {params['floor.score']}"),
        ("offensive", "offensive", "Offensive words are flagged"),
        ("override", "overrides", "Overrides correct single words"),
    ]
    shown = {rule: ", ".join(map(upper, words)) for rule, words in examples.items()}
    shown["offensive"] = "not shown here" if metrics["offensive"] else ""
    return [
        {
            "what": what,
            "ran": job.rules.get(rule, True),
            "count": metrics[key],
            "examples": shown.get(rule, ""),
        }
        for rule, key, what in rules
    ]


def _guess_plot(runs: Mapping[str, Any]) -> str:
    guesses = range(1, max(runs[name]["worst"] for name in _PLOTTED) + 1)
    series = {
        f"{name}, mean {run['mean']:.2f}": [
            round(100 * run["distribution"].get(str(n), 0) / run["games"], 2) for n in guesses
        ]
        for name, run in runs.items()
        if name in _PLOTTED
    }
    title = f"Guesses needed in {runs['search']['games']:,} games on {runs['search']['answers']}"
    return _bars(title, "guesses", guesses, series, "%")


def _bars(
    title: str,
    axis: str,
    labels: Sequence[object],
    series: Mapping[str, Sequence[float]],
    unit: str = "",
) -> str:
    """A bar chart as SVG. Importing a plotting library would take a third of the build's time."""
    tallest = max(1, *(value for values in series.values() for value in values))
    step = next(s * 10**p for p in range(12) for s in (1, 2, 5) if tallest <= 6 * s * 10**p)
    ticks = range(0, math.ceil(tallest / step) * step + 1, step)
    return render(
        "bars.svg", title=title, axis=axis, labels=labels, series=series, ticks=ticks, unit=unit
    )
