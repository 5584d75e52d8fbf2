import json

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from benchmarks.difficulty import cross_validated, examples
from pipeline.config.job import PEOPLE
from pipeline.model.difficulty import FEATURES, LOST, features, total_guesses
from tests.helpers import lexicon_of, pipeline, plain_marks, rows_of


def plain_game(answer, opener, preferred):
    fitting, guess = preferred, opener
    for turn in range(1, LOST):
        if guess == answer:
            return turn
        fitting = [w for w in fitting if plain_marks(guess, w) == plain_marks(guess, answer)]
        guess = fitting[0]
    return LOST


@given(st.lists(st.text("abc", min_size=4, max_size=4), min_size=1, unique=True), st.randoms())
def test_one_tree_plays_each_answer_as_a_game_of_its_own_would(words, random):
    numbers = range(len(words))
    players = [(random.choice(numbers), random.sample(numbers, len(words))) for _ in range(3)]
    letters = np.array([[*word.encode()] for word in words], np.uint8).T
    found = total_guesses(letters, *map(np.array, zip(*players, strict=True)))
    assert found.tolist() == [
        sum(plain_game(answer, words[o], [words[n] for n in order]) for o, order in players)
        for answer in words
    ]


def test_a_lost_game_counts_as_seven():
    letters = np.array([[*f"{first}ill".encode()] for first in "bdfghkmpst"], np.uint8).T
    found = total_guesses(letters, np.array([0]), np.arange(10)[None])
    assert found.tolist() == [1, 2, 3, 4, 5, 6, 7, 7, 7, 7]


def test_a_list_of_one_word_takes_one_guess():
    assert features(["ñandu"], [False], 5).tolist() == [[1, 0, 0]]


def test_the_model_predicts_days_that_it_was_not_fitted_to(english):
    design, real = examples(english)
    correlation, error = cross_validated(design, real)
    assert correlation >= 0.72 and error <= 0.22 and design.shape == (180, 1 + len(FEATURES))


def test_the_published_figures_follow_people_and_are_explained(english):
    rows = rows_of(english / "difficulty.csv")
    published = {row["word"]: float(row["guesses"]) for row in rows}
    familiar = {word for word, row in lexicon_of(english).items() if row["familiar"] == "1"}
    assert published.keys() == familiar and {len(row["guesses"]) for row in rows} == {4}
    days = rows_of(PEOPLE)
    errors = [published[day["word"]] - float(day["guesses"]) for day in days]
    assert np.mean(errors) == pytest.approx(0, abs=0.05) and np.abs(errors).mean() < 0.2
    assert min(published["watch"], published["mummy"]) > np.quantile([*published.values()], 0.75)
    (story,) = json.loads(pipeline("explain", "watch", "--json", "--lists", english).stdout)
    assert story["difficulty"] == published["watch"]
    said = " ".join(pipeline("explain", "watch", "--lists", english).stdout.split())
    assert f"an estimated {published['watch']:.2f} guesses" in said
    assert (english / "card.html").read_text("utf-8").count("<circle") == len(days)
