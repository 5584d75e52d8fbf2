"""Refit the weights of difficulty.csv to the guesses that people needed, and cross-validate."""

import csv
from pathlib import Path

import numpy as np
import pandas as pd

from pipeline.config.job import PEOPLE, custom_job
from pipeline.editions.finished import open_build
from pipeline.model.difficulty import FEATURES, features
from pipeline.model.regression import Floats

_FOLDS = 10


def examples(lists: Path | None = None) -> tuple[Floats, Floats]:
    """For each day of raw/people.csv: 1 and its word's features, and the mean guesses."""
    with open_build(lists) as build:
        words = build.ranked().join(build.record()["count"]).query("familiar == 1")
    words = words.sort_values(["count", "word"], ascending=[False, True])
    players = custom_job(Path()).params.difficulty.players
    table = features([*words.index], [*words["plural"].astype(bool)], players)
    days = [*csv.DictReader(PEOPLE.read_text(encoding="utf-8").splitlines())]
    rows = table[words.index.get_indexer(pd.Index([day["word"] for day in days]))]
    return np.insert(rows, 0, 1, axis=1), np.array([float(day["guesses"]) for day in days])


def cross_validated(design: Floats, real: Floats) -> tuple[float, float]:
    """The correlation and the mean error, with each run of days predicted from all the others."""
    predicted = np.zeros(len(real))
    for held in np.array_split(np.arange(len(real)), _FOLDS):
        weights = np.linalg.lstsq(np.delete(design, held, axis=0), np.delete(real, held))[0]
        predicted[held] = design[held] @ weights
    return float(np.corrcoef(predicted, real)[0, 1]), float(np.abs(predicted - real).mean())


def main() -> None:
    design, real = examples()
    for name, weight in zip(
        ("intercept", *FEATURES), np.linalg.lstsq(design, real)[0], strict=True
    ):
        print(f"{name}: {weight:.3f}")
    print(f"The same figure for every word: mean error {np.abs(real - real.mean()).mean():.3f}")
    models = {"Letters alone": [0, 2, 3], "Simulation alone": [0, 1], "All three": [0, 1, 2, 3]}
    for name, columns in models.items():
        correlation, error = cross_validated(design[:, columns], real)
        print(f"{name}: correlation {correlation:.3f}, mean error {error:.3f}")


if __name__ == "__main__":
    main()
