"""How the likelihood changes for a fan-made game, and once past answers are known."""

import math

import numpy as np

from solver.core.feedback import Floats, Mask

REPEAT_SHARE = 0.10  # about one day in ten repeats an earlier answer
# A past answer keeps at most this share of its chance, so a few of them cannot take all 10%.
_REPEAT_FACTOR = 0.2
# An unplayed answer's chance grows by at most this factor, which on the original list makes it 1 in
# 340. So the last few such answers are expected to take about a year to come up, and words outside
# the list get the rest of the chance.
_SCARCITY_FACTOR = 8


def normalised(weights: Floats) -> Floats:
    return weights / math.fsum(weights.tolist())


def flattened(chances: Floats) -> Floats:
    """Make rare words likelier, by taking the fourth root of each chance.

    It takes two square roots, since every machine rounds those alike.
    """
    return normalised(np.sqrt(np.sqrt(chances)))


def after_history(chances: Floats, answer: Mask, played: Mask) -> Floats:
    """The chances after moving probability from played words to the answer list's unplayed ones."""
    groups = (played, answer & ~played, ~answer & ~played)
    repeats, unplayed, outside = (math.fsum(chances[group].tolist()) for group in groups)
    if not unplayed and not outside:
        return chances
    to_repeats = min(REPEAT_SHARE, _REPEAT_FACTOR * repeats)
    to_unplayed = 1 - to_repeats
    if outside:
        kept_outside = math.fsum(chances[~answer].tolist())
        to_unplayed = min(max(to_unplayed - kept_outside, unplayed), _SCARCITY_FACTOR * unplayed)
    shares = (to_repeats, to_unplayed, 1 - to_repeats - to_unplayed)
    shifted = chances.copy()
    for group, had, gets in zip(groups, (repeats, unplayed, outside), shares, strict=True):
        if had:
            shifted[group] *= max(gets, had * _REPEAT_FACTOR * REPEAT_SHARE) / had
    return normalised(shifted)
