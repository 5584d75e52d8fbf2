import numpy as np
import pytest

from solver.core.priors import after_history


@pytest.mark.parametrize("unplayed", [2314, 1815, 665, 115, 1, 0])
def test_played_answers_keep_a_tenth_at_most(lists, unplayed):
    answers, played = np.flatnonzero(lists.answer), np.zeros_like(lists.answer)
    played[answers[: max(1, len(answers) - unplayed)]] = True
    chances = after_history(lists.likelihood, lists.answer, played)
    assert chances.sum() == pytest.approx(1) and chances.min() > 0 and chances.max() < 0.005
    assert chances[played].sum() <= 0.1 + 1e-9
    if unplayed >= 665:
        outside = lists.likelihood[~lists.answer].sum()
        assert chances[~lists.answer].sum() == pytest.approx(outside, abs=1e-4)
    if unplayed:
        assert chances[played].max() < chances[lists.answer & ~played].min()
