import pytest

from benchmarks.prices import Played, error, fit, groups, play
from solver.strategies.search.estimate import CURVE, Curve


def played_on(curve, lengths):
    """Groups whose totals are just what the curve says."""
    return [
        Played(length, words, 1 + sum(curve.price(p, length) for p in range(2, words + 1)))
        for length in lengths
        for words in (3, 8, 30, 120)
    ]


@pytest.mark.parametrize("curve", [CURVE, Curve(0.3, -0.02, 2.75)])
def test_the_fit_recovers_the_curve_behind_the_totals(curve):
    played = played_on(curve, (4, 5, 7))
    assert fit(played) == pytest.approx(curve)
    assert error(curve, played) == pytest.approx(0, abs=1e-9)


def test_one_length_refits_all_but_the_flattening():
    assert fit(played_on(Curve(0.2, 0.03, 4), [5])) == pytest.approx((0.2, 0.03, CURVE.flattening))


def test_groups_follow_the_seed(lists):
    drawn = [*groups(lists, 2, seed=1)]
    assert drawn == [*groups(lists, 2, seed=1)] != [*groups(lists, 2, seed=2)]
    assert all(3 <= len(group) <= 256 for group in drawn)


def test_a_group_is_played_to_its_total(lists):
    assert play(lists, ["abcde", "abfgh", "aijkl"]) == Played(5, 3, 1 + 2 + 2)
