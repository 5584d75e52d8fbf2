"""A conditional logit: what someone prefers, from what they chose and what else was on offer."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from pipeline.model.regression import Floats, newton


class Offer(NamedTuple):
    """Some choices among the same things, each as likely as exp(offset + features · weights)."""

    features: Floats  # a row for each thing
    offsets: Floats
    chosen: Floats  # how much each thing's being chosen counts; 0 if it was not


def preferences(offers: Sequence[Offer], prior: Floats, ridge: float) -> Floats:
    """The weights. The ridge pulls them towards the prior, which they equal with no choices."""

    def derivatives(weights: Floats) -> tuple[Floats, Floats]:
        slope, curvature = ridge * (prior - weights), ridge * np.eye(len(prior))
        for features, offsets, chosen in offers:
            appeal = features @ weights + offsets
            chances = np.exp(appeal - appeal.max())
            chances /= chances.sum()
            usual, count = chances @ features, chosen.sum()
            slope += chosen @ features - count * usual
            curvature += count * ((features.T * chances) @ features - np.outer(usual, usual))
        return slope, curvature

    return newton(derivatives, prior, "editor.ridge")
