"""Every change between two builds, as data. `diff --format json` prints it."""

from typing import Any

from pipeline.editions.finished import Build
from pipeline.reports.diff.inputs import compare_inputs
from pipeline.reports.diff.rows import Row, differences
from pipeline.reports.diff.words import compare_words
from solver.base.errors import InputError
from solver.format.schema import LISTS

Changes = dict[str, Any]

_TABLES = (*LISTS, "difficulty.csv")
_FIGURES = ("opener", "games", "mean", "win6", "worst")


def compare(old: Build, new: Build) -> Changes:
    for build in (old, new):
        build.note_changes("letters.csv", "evaluation.json")
    return {
        **compare_inputs(old, new),
        **compare_words(old, new),
        "columns": _columns(old, new),
        "letters": _letters(old, new),
        "days": differences("date", _days(old), _days(new)),
        "editor": differences("weight", _editor(old), _editor(new)),
        "solver": _solver(old, new),
    }


def _columns(old: Build, new: Build) -> list[Row]:
    """The columns of the word tables that only one side has, unless it is a bare words.csv."""
    if not (old.has("lexicon.csv") and new.has("lexicon.csv")):
        return []
    before, after = (
        {f"{n}: {column}": True for n in _TABLES if side.owns(n) for column in side.table(n)}
        for side in (old, new)
    )
    return differences("column", before, after)


def _letters(old: Build, new: Build) -> list[Row]:
    if not (old.has("letters.csv") and new.has("letters.csv")):
        return []
    before, after = (dict(side.frame("letters.csv").to_numpy().tolist()) for side in (old, new))
    return differences("letter", before, after)


def _days(build: Build) -> dict[str, str]:
    if not build.owns("daily.csv"):
        return {}
    return dict(zip(*build.table("daily.csv").values(), strict=True))


def _editor(build: Build) -> dict[str, float]:
    """Its weights to two places, as every new day moves the later ones."""
    kinds = build.json("editor.json").get("weights", {}) if build.owns("editor.json") else {}
    try:
        return {f"{k} {name}": round(w, 2) for k in kinds for name, w in kinds[k].items()}
    except (TypeError, AttributeError):
        raise InputError(f"{build.path('editor.json')}: it is damaged; build it again") from None


def _solver(old: Build, new: Build) -> list[Row] | None:
    """The figures that changed, or None unless both builds were played."""
    if not all(build.owns("evaluation.json") for build in (old, new)):
        return None
    before, after = old.json("evaluation.json"), new.json("evaluation.json")
    return [
        {"run": run, "figure": figure, "old": before[run].get(figure), "new": now.get(figure)}
        for run, now in after.items()
        if isinstance(now, dict) and isinstance(before.get(run), dict)
        for figure in _FIGURES
        if before[run].get(figure) != now.get(figure)
    ]
