"""Stage: learn what the editor, who picks the daily game's answers, prefers in a word.

An answer is of one of three kinds: an unplayed word of the original answer list, a new word, or a
repeat. Each gets its own model. The solver, which may know later days, judges how often each comes.
"""

from collections.abc import Iterator
from datetime import date
from itertools import groupby
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from pipeline.common.console import note
from pipeline.common.files import json_text, write_text
from pipeline.model.choices import ChoiceSet, preferences
from pipeline.model.regression import Floats, six_digits
from pipeline.step import Step
from solver.base.errors import listed
from solver.format.schema import YEAR

_KINDS = ("original", "new", "repeat")
_HEADER = "word,unplayed,repeat\n"
# A repeat's weight is multiplied by exp(years × a + ln(years) × b), for the years since it was
# last played. The prior, a = 0 and b = 1, makes the weight proportional to those years.
_AGE_PRIOR = {"years": 0.0, "log_years": 1.0}


class _Words(NamedTuple):
    spelling: list[str]
    answer: NDArray[np.bool_]  # whether it is on the answer list
    start: Floats  # its log-weight before fitting, as a first-time answer
    start_again: Floats  # its log-weight before fitting, as a repeat
    names: list[str]  # of the features
    features: Floats  # a row for each word


class _Day(NamedTuple):
    date: date
    word: int  # an index into _Words
    kind: str
    weight: float  # in the fit; it halves every `half_life` days into the past


def run(step: Step) -> None:
    with step.database() as db:
        db.make("editor/kinds")
        step.save(db, "kinds")
        db.save_csv("days", step.output("work/daily.csv"))
        played = db.connection.table("kinds").order("date").fetchall()
        table = db.connection.table("traits").order("word").fetchnumpy()
    spelling, answer = table.pop("word").tolist(), np.asarray(table.pop("answer"))
    starts = [np.asarray(table.pop(name), float) for name in ("start", "start_again")]
    features = np.column_stack([np.asarray(column, float) for column in table.values()])
    words = _Words(spelling, answer, starts[0], starts[1], [*table], features)
    days = _days(played, words, step.params.editor.half_life)
    model = {kind: _fitted(kind, days, words, step.params.editor.ridge) for kind in _KINDS}
    write_text(step.output("work/editor.json"), json_text({"days": len(days), "weights": model}))
    write_text(step.output("work/editor.csv"), _as_csv(words, model) if step.history else _HEADER)


def _days(played: list[tuple[date, str, str]], words: _Words, half_life: float) -> list[_Day]:
    number = {word: n for n, word in enumerate(words.spelling)}
    if unlisted := [word for _, word, _ in played if word not in number]:
        note(f"past answers that the lists lack: {listed(unlisted)}; an `add` override lists one")
    return [
        _Day(day, number[word], kind, 0.5 ** ((played[-1][0] - day).days / half_life))
        for day, word, kind in played
        if word in number
    ]


def _fitted(kind: str, days: list[_Day], words: _Words, ridge: float) -> dict[str, float]:
    prior = dict.fromkeys(words.names, 0.0) | (_AGE_PRIOR if kind == "repeat" else {})
    choices = _repeats(days, words) if kind == "repeat" else _first_times(kind, days, words)
    weights = preferences([*choices], np.array([*prior.values()]), ridge)
    return {name: six_digits(round(w, 9)) for name, w in zip(prior, weights.tolist(), strict=True)}


def _first_times(kind: str, days: list[_Day], words: _Words) -> Iterator[ChoiceSet]:
    """One choice set per month, or per year for new words, as the options hardly change in it."""
    unplayed = words.answer == (kind == "original")
    of_kind = (day for day in days if day.kind == kind)
    period = "%Y-%m" if kind == "original" else "%Y"
    for _, period_days in groupby(of_kind, lambda day: day.date.strftime(period)):
        chosen = np.zeros(len(unplayed))
        for day in period_days:
            chosen[day.word] = day.weight
        yield ChoiceSet(words.features[unplayed], words.start[unplayed], chosen[unplayed])
        unplayed = unplayed & (chosen == 0)


def _repeats(days: list[_Day], words: _Words) -> Iterator[ChoiceSet]:
    last = np.zeros(len(words.spelling))
    for day in days:
        if day.kind == "repeat":
            (played,) = last.nonzero()
            years = (day.date.toordinal() - last[played]) / YEAR
            features = np.column_stack([words.features[played], years, np.log(years)])
            yield ChoiceSet(features, words.start_again[played], day.weight * (played == day.word))
        last[day.word] = day.date.toordinal()


def _as_csv(words: _Words, model: dict[str, dict[str, float]]) -> str:
    """editor.csv: each word's weight while unplayed and as a repeat. The median answer has 1."""

    def weights(kind: str, start: Floats) -> Floats:
        fitted = np.array([model[kind][name] for name in words.names])
        utility = (words.features * fitted).sum(axis=1) + start
        median = np.median(utility[words.answer]) if words.answer.any() else utility.max()
        return np.asarray(np.exp(np.clip(utility - median, -50, 50)))

    unplayed = np.where(words.answer, weights("original", words.start), weights("new", words.start))
    again = weights("repeat", words.start_again)
    rows = zip(words.spelling, unplayed.tolist(), again.tolist(), strict=True)
    return _HEADER + "".join(f"{word},{first:.3g},{later:.3g}\n" for word, first, later in rows)
