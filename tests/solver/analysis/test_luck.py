"""The review adds up: what the solver expects, plus the cost, less the luck, is what was taken."""

import random
import statistics

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from solver import Options, Solver


@settings(max_examples=25)
@given(st.data(), st.sampled_from(["search", "tiered"]), st.booleans(), st.sampled_from([6, 2]))
def test_any_game_adds_up_in_its_figures_and_in_its_sentence(lists, data, strategy, hard, rows):
    word = st.sampled_from(lists.words[:1500] + lists.words[-200:])
    answer, *guesses = data.draw(st.lists(word, min_size=2, max_size=5, unique=True))
    guesses += [answer] * data.draw(st.booleans())
    options = Options(strategy=strategy, hard=hard, rows=rows, effort="quick")
    review = Solver(lists, options).review(guesses, answer).to_json()
    expected, taken = review["rows"][0]["best_expected"], len(guesses) + review["left"]
    assert expected + review["cost"] - review["luck_guesses"] == pytest.approx(taken, abs=1e-3)
    assert (review["left"] == 0) == review["won"]
    said = review["account"]["args"]
    luck = said["luck"]["args"]["guesses"] * (-1 if said["luck"]["code"] == "luck_cost" else 1)
    assert said["expected"] + said["cost"] - luck == pytest.approx(
        len(guesses) + said.get("left", 0)
    )
    assert luck == pytest.approx(review["luck_guesses"], abs=0.151)


def test_a_lucky_row_is_not_cancelled_by_an_unlucky_one(lists):
    review = Solver(lists).review(["crane", "pivot"])
    assert review.rows[0].luck_guesses < 0 and review.luck_guesses > 1.5
    assert review.account == (
        "The solver expects 3.5 guesses, your choices cost 0.3, luck saved 1.8, and you took 2."
    )


@pytest.mark.slow
def test_the_solvers_own_games_have_no_luck_on_average(booked):
    """The answers are drawn by their chances, which is what the solver's expectations go by."""
    solver = Solver(booked)
    answers = random.Random(0).choices(booked.words, booked.likelihood.tolist(), k=3000)
    games = solver.simulate(answers).games
    reviews = [solver.review(row.word for row in games[answer]) for answer in answers[:20]]
    expected = reviews[0].rows[0].best_expected
    for review in reviews:
        assert review.luck_guesses == pytest.approx(expected - len(review.rows), abs=1e-3)
    assert abs(statistics.mean(expected - len(games[answer]) for answer in answers)) < 0.05
