from itertools import product

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from solver import InputError, Row, mark
from solver.analysis.diagnose import _can_happen
from solver.core.board import fitting, legal_in_hard_mode
from solver.core.feedback import Words, codes_for, feedback, feedback_among, marks_of
from solver.core.notation import parse_marks
from tests.helpers import plain_marks

LETTERS = "abcdefghijklmnopqrstuvwxyz"
same_length_words = st.integers(4, 8).flatmap(
    lambda n: st.lists(st.text("abcz", min_size=n, max_size=n), min_size=2, max_size=6)
)


@given(same_length_words, st.sampled_from([1, 600]))
def test_the_table_agrees_with_the_plain_rule(words, copies):
    table = feedback(Words.spell(words * copies, LETTERS), Words.spell(words, LETTERS))
    for (row, answer), (column, guess) in product(enumerate(words), repeat=2):
        assert marks_of(int(table[row, column]), len(guess)) == plain_marks(guess, answer)


@given(same_length_words, st.data())
def test_remembered_look_ups_give_the_same_table(words, data):
    spelled, numbers = Words.spell(words * 600, LETTERS), st.integers(0, len(words) - 1)
    for _ in range(3):
        guesses, answers = (np.array(data.draw(st.lists(numbers, min_size=1))) for _ in "ga")
        table = feedback_among(spelled, np.tile(guesses, len(spelled)), spelled[answers])
        table = table[:, : len(guesses)]  # only a call with many guesses uses the look-ups
        assert np.array_equal(table, feedback(spelled[guesses], spelled[answers]))


def test_only_so_many_look_ups_are_remembered(monkeypatch):
    answers = Words.spell(["those", "crane"], LETTERS)
    words = Words.spell(["those", "crane"] * 600, LETTERS)  # only a long list remembers any
    monkeypatch.setattr("solver.core.feedback._KEPT_CELLS", 2 * len(words))
    codes = feedback_among(words, np.arange(len(words)), answers)
    assert np.array_equal(codes, np.tile(feedback(answers, answers), 600))
    assert len(words._kept) == 2


@given(same_length_words)
def test_one_guess_gets_the_plain_marks_against_all_or_some_words(words):
    guess, spelled, some = words[0], Words.spell(words, LETTERS), np.array([1, 0])
    marks = [marks_of(int(code), len(guess)) for code in codes_for(guess, spelled)]
    assert marks == [plain_marks(guess, answer) for answer in words]
    assert np.array_equal(codes_for(guess, spelled, some), codes_for(guess, spelled)[some])


@given(same_length_words)
def test_the_answer_survives_its_own_marks_and_is_legal_in_hard_mode(words):
    board = [Row(guess, mark(guess, words[0])) for guess in words[1:]]
    spelled = Words.spell(words, LETTERS)
    expected = [all(plain_marks(g, word) == marks for g, marks in board) for word in words]
    assert expected[0] and fitting(board, spelled).tolist() == expected
    assert legal_in_hard_mode(board, spelled)[0]


def test_a_grey_copy_caps_the_letter():
    words = Words.spell(["those", "these"], LETTERS)
    assert fitting([Row("geese", "...gg")], words).tolist() == [True, False]


@pytest.mark.parametrize(
    ("guess", "legal"),
    [("candy", False), ("chick", True), ("cocoa", True), ("cecum", True), ("occur", False)],
)
def test_hard_mode(guess, legal):
    assert legal_in_hard_mode([Row("cecum", "g.y..")], Words.spell([guess], LETTERS))[0] == legal


@pytest.mark.parametrize(
    "typed", ["gy...", "GYBBB", "Hh...", "21000", "gyx-_", "🟩🟨⬛⬛⬛", "🟩🟨⬜️⬜️⬜️", "🟧🟦⬛⬛⬛"]
)
def test_every_notation(typed):
    assert parse_marks(typed, 5) == "gy..."


@pytest.mark.parametrize("typed", ["gh...", "g1...", "🟩🟧⬛⬛⬛", "gy..", "gy....", "gq...", ""])
def test_ambiguous_marks_are_refused_with_the_accepted_forms(typed):
    with pytest.raises(InputError, match=r"g y \..*H h \..*2 1 0"):
        parse_marks(typed, 5)


@pytest.mark.parametrize("guess", ["abcd", "aabc", "abab", "aaab", "aaaa"])
def test_impossible_marks_are_exactly_those_that_no_string_gives(guess):
    possible = {plain_marks(guess, answer) for answer in product("abcd?", repeat=4)}
    for marks in map("".join, product(".yg", repeat=4)):
        assert _can_happen(Row(guess, marks)) == (marks in possible)
