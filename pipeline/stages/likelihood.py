"""Stage: give each word its chance of being a day's answer, and record each signal's effect."""

from collections.abc import Mapping
from functools import cache
from typing import Any

import numpy as np

from pipeline.model.features import Features, features_in
from pipeline.model.regression import logistic
from pipeline.step import Step
from solver.format.cells import Effect
from solver.format.manifest import read_json

# An effect on the log-odds is published only as a band, so wordfreq's values cannot be recovered.
_BANDS = (0.5, 1.5, 3.0)


def run(step: Step) -> None:
    model, chances, effects = read_json(step.input("work/model.json")), [], []
    with step.database() as db:
        db.load("subjects", step.input("corrected"))
        if step.rules["model"]:
            features = features_in(db)
            chances = [*zip(features.words, _chances(model, features), strict=True)]
            effects = [*zip(features.words, _effects(model, features), strict=True)]
        else:  # editor/traits.sql reads the table `features` even when no model runs
            db.make("likelihood/features")
        db.put("predictions", "word, chance double", chances)
        db.put("effects", "word, effects", effects)
        db.make("likelihood/likelihoods", by_flags=model["method"] == "score and flags")
        db.make("editor/traits")
        step.save(db, "likelihoods", "effects", "traits")


def _chances(model: Mapping[str, Any], features: Features) -> list[float]:
    weights = np.array([model["weights"][name] for name in features.names])
    return [*logistic((features.values * weights).sum(axis=1) + model["intercept"]).tolist()]


def _effects(model: Mapping[str, Any], features: Features) -> list[str | None]:
    """For each word, how each signal moves its log-odds from the average accepted guess's."""
    weights, means = ([model[key][name] for name in features.names] for key in ("weights", "means"))
    moved = (features.values - means) * weights
    sizes = np.column_stack([moved[:, some].sum(axis=1) for some in features.signals.values()])
    bands = np.sign(sizes).astype(int) * np.digitize(np.abs(sizes), _BANDS)

    def effect(signal: str, band: int) -> Effect:
        # If a yes-or-no signal's effect and its weight differ in sign, the word lacks the signal.
        is_yes_or_no = len(features.signals[signal]) == 1
        return Effect(signal, is_yes_or_no and band * model["weights"][signal] < 0, band)

    @cache  # most words share their bands with many others
    def cell(row: tuple[int, ...]) -> str | None:
        pairs = zip(features.signals, row, strict=True)
        return " ".join(str(effect(signal, band)) for signal, band in pairs if band) or None

    return [cell(tuple(row)) for row in bands.tolist()]
