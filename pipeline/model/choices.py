"""A conditional logit: what someone prefers, judged by what they chose and what they passed by."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from pipeline.model.regression import Floats, newton


class ChoiceSet(NamedTuple):
    """Options, each chosen with a chance in proportion to exp(offset + features · weights)."""

    features: Floats  # a row for each option
    offsets: Floats  # the part of each option's log-weight that is fixed, and not fitted
    chosen: Floats  # how often each option was chosen, as a weighted count


def preferences(choice_sets: Sequence[ChoiceSet], prior: Floats, ridge: float) -> Floats:
    """The features' fitted weights, pulled towards `prior`. With no choices they equal it."""

    def derivatives(weights: Floats) -> tuple[Floats, Floats]:
        gradient, curvature = ridge * (prior - weights), ridge * np.eye(len(prior))
        for features, offsets, chosen in choice_sets:
            utility = features @ weights + offsets
            chances = np.exp(utility - utility.max())
            chances /= chances.sum()
            mean, count = chances @ features, chosen.sum()
            gradient += chosen @ features - count * mean
            curvature += count * ((features.T * chances) @ features - np.outer(mean, mean))
        return gradient, curvature

    return newton(derivatives, prior, "editor.ridge")
