"""Logistic regression with a ridge penalty."""

import numpy as np
from numpy.typing import NDArray

from pipeline.common.console import BuildError

Floats = NDArray[np.float64]

_MAX_STEPS = 100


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
