"""Newton's method beside two oracles: a closed form, and a search that uses no derivative."""

import math
import random

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from pipeline.model.regression import logistic, logistic_regression


def loss(weights, rows, labels, ridge):
    intercept, *slopes = weights
    total = ridge / 2 * sum(slope**2 for slope in slopes)
    for row, label in zip(rows, labels, strict=True):
        odds = intercept + sum(slope * x for slope, x in zip(slopes, row, strict=True))
        total += math.log1p(math.exp(-odds if label else odds))
    return total


def compass_search(cost, size):
    """Step along each axis while that helps, then halve the step."""
    best, step = [0.0] * size, 1.0
    while step > 1e-6:
        moves = ((axis, way) for axis in range(size) for way in (step, -step))
        near = min(
            ([w + way * (n == axis) for n, w in enumerate(best)] for axis, way in moves), key=cost
        )
        best, step = (near, step) if cost(near) < cost(best) else (best, step / 2)
    return best


@settings(max_examples=12)
@given(st.integers(0, 10**6), st.integers(1, 3), st.sampled_from([0.1, 1, 10]))
def test_it_finds_the_least_penalised_loss(seed, size, ridge):
    draw = random.Random(seed)
    rows = [[draw.gauss(0, 1) for _ in range(size)] for _ in range(30)]
    labels = [True, False, *(row[0] + draw.gauss(0, 1) > 0.5 for row in rows[2:])]
    expected = compass_search(lambda weights: loss(weights, rows, labels, ridge), size + 1)
    found = logistic_regression(np.array(rows), np.array(labels, float), ridge)
    assert found == pytest.approx(expected, abs=1e-4)


def test_one_yes_or_no_feature_gets_the_log_of_its_odds_ratio():
    feature = np.array([[0.0]] * 10 + [[1.0]] * 10)
    labels = np.array([1.0] * 2 + [0.0] * 8 + [1.0] * 7 + [0.0] * 3)
    expected = [math.log(2 / 8), math.log(7 / 3) - math.log(2 / 8)]
    assert logistic_regression(feature, labels, 1e-9) == pytest.approx(expected)


def test_extreme_odds_do_not_overflow():
    assert logistic(np.array([-1000.0, 0, 1000])).tolist() == [0, 0.5, 1]
