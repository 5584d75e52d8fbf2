"""Stage: give every word its chance of being a day's answer, and record what moved it."""

import json
from functools import cache
from typing import Any

import numpy as np
import pandas as pd

from pipeline.common import db as database
from pipeline.config.job import Job
from pipeline.stages import fit

# An effect on the log-odds is recorded as a band, so that wordfreq's values cannot be read back.
_BANDS = (0.5, 1.5, 3.0)
_GRADED = ("corpus", "recent")  # each is several features that act as one


def run(job: Job) -> None:
    model = json.loads((job.work / "model.json").read_text(encoding="utf-8"))
    with database.stage(job, "corrected") as db:
        rows = []
        db.run("create table familiar as select word from corrected")  # with no model, all are
        if job.rules["model"]:
            rows = _predict(model, fit.features_of(job, db, "select word from corrected"))
            db.make("familiar")
        db.put("predictions", {"word": "varchar", "chance": "double", "effects": "varchar"}, rows)
        db.make("likelihoods")
        db.run(
            """
            create table explained as
            select word, likelihood, effects, word in (from familiar) as familiar
            from likelihoods left join predictions using (word)
            """
        )
        db.save("explained", job.table("likelihoods"))


def _predict(model: dict[str, Any], features: pd.DataFrame) -> list[tuple[str, float, str | None]]:
    weights, means = pd.Series(model["weights"]), pd.Series(model["means"])
    chances = fit.logistic((features * weights).sum(axis=1).to_numpy() + model["intercept"])
    effects = (features - means) * weights  # against the average accepted guess
    for name in _GRADED:
        effects[name] += effects.pop(f"{name}_squared") + effects.pop(f"{name}_absent")
    names = effects.columns.tolist()
    for name in names:
        effect = effects[name].to_numpy()
        effects[name] = np.sign(effect).astype(int) * np.digitize(np.abs(effect), _BANDS)

    def label(name: str, band: int) -> str:
        # A yes-or-no feature works against its weight only when the word lacks it.
        lacking = name not in _GRADED and band * model["weights"][name] < 0
        return f"{'not_' * lacking}{name}{band:+d}"

    @cache  # most words share their bands with many others
    def told(bands: tuple[int, ...]) -> str | None:
        return (
            " ".join(label(n, band) for n, band in zip(names, bands, strict=True) if band) or None
        )

    notes = map(told, map(tuple, effects.to_numpy().tolist()))
    return list(zip(features.index.tolist(), chances.tolist(), notes, strict=True))
