"""Stage: fit the model that tells the original answers from the other accepted guesses."""

import numpy as np
import pandas as pd
from numpy.typing import NDArray

from pipeline.common import db as database
from pipeline.common.console import BuildError
from pipeline.common.db import Database
from pipeline.common.files import json_text, write_text
from pipeline.config.job import Job

Floats = NDArray[np.float64]

_MAX_STEPS = 100


def run(job: Job) -> None:
    model: dict[str, object] = {"method": "score"}
    if job.rules["model"]:
        with database.stage(job) as db:
            features = features_of(
                job, db, "select word from listings where role = 'known_guesses'"
            )
            answers = db.rows("select word from listings where role = 'known_answers'")
        labels = features.index.isin([word for (word,) in answers])
        intercept, *weights = logistic_regression(
            features.to_numpy(), labels.astype(float), job.params["model.ridge"]
        )
        model = {
            "method": "logistic regression",
            "words": len(labels),
            "answers": int(labels.sum()),
            "intercept": _six_digits(intercept),
            "weights": dict(zip(features, map(_six_digits, weights), strict=True)),
            "means": {name: _six_digits(mean) for name, mean in features.mean().items()},
        }
    write_text(job.work / "model.json", json_text(model))


def features_of(job: Job, db: Database, subjects: str) -> pd.DataFrame:
    """The features of the words that a query selects, as numbers, indexed by word."""
    db.load("listings", job.table("listings"))
    db.load("counts", job.table("counts"))
    db.load("recent_counts", job.source_table(job.roles["recent"][0]))
    db.run(f"create or replace table subjects as {subjects}")
    db.make("features")
    return db.run("from features order by word").df().set_index("word").astype(float)


def logistic_regression(features: Floats, labels: Floats, ridge: float) -> Floats:
    """The intercept and the weights, by Newton's method.

    It runs until the steps are far below the six digits that we publish, so the BLAS kernel
    cannot show in them. Importing scikit-learn would take longer than the whole stage.
    """
    design = np.column_stack([np.ones(len(labels)), features])
    penalty = np.diag([0.0] + [ridge] * features.shape[1])
    weights = np.zeros(design.shape[1])
    for _ in range(_MAX_STEPS):
        chances = logistic(design @ weights)
        slope = design.T @ (labels - chances) - penalty @ weights
        curvature = (design.T * (chances * (1 - chances))) @ design + penalty
        step = np.linalg.solve(curvature, slope)
        weights += step
        if np.abs(step).max() < 1e-10:
            return weights
    raise BuildError("the likelihood model did not settle; raise model.ridge in params.yaml")


def logistic(log_odds: Floats) -> Floats:
    return np.asarray(np.exp(-np.logaddexp(0, -log_odds)))


def _six_digits(value: float) -> float:
    return float(f"{value:.6g}")
