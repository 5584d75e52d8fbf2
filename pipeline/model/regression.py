"""Ridge logistic regression, in NumPy: importing scikit-learn takes longer than fitting."""

from collections.abc import Callable

import numpy as np
from numpy.typing import NDArray

from pipeline.common.console import BuildError

Floats = NDArray[np.float64]

_MAX_STEPS = 100
_LONGEST_STEP = 2  # far from the maximum, a full Newton step may overshoot it


def logistic_regression(features: Floats, labels: Floats, ridge: float) -> Floats:
    """The intercept, then a weight for each column. The ridge does not apply to the intercept."""
    design = np.column_stack([np.ones(len(labels)), features])
    penalty = np.diag([0.0] + [ridge] * features.shape[1])

    def derivatives(weights: Floats) -> tuple[Floats, Floats]:
        chances = logistic(design @ weights)
        gradient = design.T @ (labels - chances) - penalty @ weights
        return gradient, (design.T * (chances * (1 - chances))) @ design + penalty

    return newton(derivatives, np.zeros(design.shape[1]), "model.ridge")


def newton(
    derivatives: Callable[[Floats], tuple[Floats, Floats]], start: Floats, ridge: str
) -> Floats:
    """Maximise a concave function by Newton's method, given its gradient and negated Hessian.

    It runs until the steps are far below the six digits that we publish, so that those digits are
    the same with any BLAS. `ridge` names the parameter to raise if it does not converge.
    """
    weights = start.copy()
    for _ in range(_MAX_STEPS):
        gradient, curvature = derivatives(weights)
        step = np.linalg.solve(curvature, gradient)
        size = np.abs(step).max()
        weights += step / max(1, size / _LONGEST_STEP)
        if size < 1e-10:
            return weights
    raise BuildError(f"a model did not settle; raise {ridge} in params.yaml")


def six_digits(value: float) -> float:
    return float(f"{value:.6g}")


def logistic(log_odds: Floats) -> Floats:
    return np.asarray(np.exp(-np.logaddexp(0, -log_odds)))
