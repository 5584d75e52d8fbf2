import pytest
from hypothesis import given
from hypothesis import strategies as st

from solver import Options, Row, Solver
from solver.analysis.rownotes import broken_rules
from solver.core.board import legal_in_hard_mode
from solver.core.feedback import Words
from tests.helpers import plain_marks

WORD = st.text("abcd", min_size=5, max_size=5)


@given(answer=WORD, guesses=st.lists(WORD, min_size=1, max_size=4))
def test_a_row_is_noted_exactly_if_hard_mode_would_refuse_it(answer, guesses):
    board = [Row(guess, plain_marks(guess, answer)) for guess in guesses]
    noted = " ".join(broken_rules(board, str.upper))
    for number, guess in enumerate(guesses):
        (is_legal,) = legal_in_hard_mode(board[:number], Words.spell([guess], "abcd"))
        assert (f"row {number + 1} " in noted) != is_legal


@pytest.mark.parametrize(
    ("rows", "lacking"),
    [
        (["crane=g.y.y", "moist=....."], "C on tile 1, A and E"),
        (["crane=g....", "touch=.y.y."], "C on tile 1"),
    ],
)
def test_the_note_says_what_the_guess_lacks(lists, rows, lacking):
    (note,) = Solver(lists, Options(hard=True)).suggest(rows).notes
    assert note.endswith(f"it must have {lacking}") and not Solver(lists).suggest(rows).notes


def test_a_review_notes_it_too(lists):
    (note,) = Solver(lists, Options(hard=True)).review(["cecum", "candy", "cynic"]).notes
    assert note == "CANDY in row 2 breaks the rule of hard mode: it must have C twice"


@pytest.mark.parametrize(
    ("words", "notes"),
    [
        ("crane value", []),
        ("crane table value", ["lost at row 2"]),
        ("crane moist value", ["MOIST could not be the answer", "lost at row 2"]),
    ],
)
def test_a_review_tells_what_the_last_row_lost(lists, words, notes):
    said = Solver(lists, Options(rows=2, effort="quick")).review(words).notes
    assert all(part in note for part, note in zip(notes, said, strict=True))
