import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from solver.core.feedback import Words, code_of, feedback
from solver.strategies.groups import gets_anywhere, places
from tests.solver.strategies.plain import sizes


@given(
    st.integers(1, 30) | st.integers(1, 300), st.sampled_from([1, 2, 40, 1200]), st.integers(0, 99)
)
def test_places_count_the_earlier_words_of_a_group(words, guesses, seed):
    codes = np.random.default_rng(seed).integers(0, 5, (words, guesses), np.uint8)
    expected = [(codes[: n + 1] == codes[n]).sum(axis=0) for n in range(words)]
    assert np.array_equal(places(codes, 5), expected)


@pytest.mark.parametrize(
    ("words", "guesses"), [(1, 3), (24, 3), (254, 1100), (255, 1100), (300, 3)]
)
def test_the_guess_itself_has_place_0_and_one_group_counts_to_its_end(words, guesses):
    codes = np.zeros((words, guesses), np.uint8)
    codes[-1, 1] = code_of("ggggg")
    placed = places(codes, 5)
    assert placed[:, 0].tolist() == [*range(1, words + 1)]
    assert placed[:, 1].tolist() == [*range(1, words), 0]


@given(st.lists(st.text("abc", min_size=4, max_size=4), min_size=1, max_size=5, unique=True))
def test_a_guess_gets_anywhere_if_it_may_win_or_tells_words_apart(words):
    guesses = [*words, "aaaa", "addd", "dddd"]
    codes = feedback(Words.spell(guesses, "abcd"), Words.spell(words, "abcd"))
    expected = [guess in words or len(sizes(guess, words)) > 1 for guess in guesses]
    assert gets_anywhere(places(codes, 4)).tolist() == expected
