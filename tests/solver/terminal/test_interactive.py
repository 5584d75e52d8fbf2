import re

import pytest

from solver import Solver, mark
from solver.terminal.text import REPEATS
from tests.helpers import solver


@pytest.fixture
def play(english):
    def typed(*lines):
        return solver("--lists", english, "--no-daily", typed="\n".join([*lines, ""]))

    return typed


def test_the_likeliest_words_are_always_shown_and_list_shows_them_all(play, lists):
    before, after = play("crane=..y.g", "list").stdout.split("likeliest first:")
    advice = Solver(lists).suggest(["crane=..y.g"])
    word, chance = advice.likeliest[0]
    assert f"Likeliest: {word.upper()} {chance:.1%}" in before and "<- best" in before
    assert re.findall(r"([A-Z]{5}) +[<\d]", after) == [word.upper() for word in advice.candidates]


@pytest.mark.parametrize(
    ("lines", "outcome"),
    [
        (["review"], "no game to review"),
        (["rigor=.gggg", "vigor=ggggg", "review"], "VIGOR was found in 2"),
        (["rigor=.gggg", "vigor=ggggg", "reset", "review"], "VIGOR was found in 2"),
        (["salet=.....", "review", "vigor"], "VIGOR was not found"),
        (["salet=.....", "review", "", "rigor=.gggg"], "The answer is VIGOR"),
        (["salet=.....", "review", "vig", "review", "undo", "review"], "no game to review"),
    ],
)
def test_review_judges_the_game_just_played(play, lines, outcome):
    assert outcome in play(*lines).stdout


def test_review_asks_again_for_an_answer_that_gives_other_marks(play):
    done = play("salet=.....", "review", "crane", "vigor")
    assert "gives row 1 the marks .y.y., not ....." in done.stderr
    assert "CRANE was" not in done.stdout and "VIGOR was not found" in done.stdout


def test_the_help_on_repeated_letters_is_right(play):
    examples = re.findall(r"([A-Z]{5}), ([A-Z]{5}) gets ([.yg]{5})", REPEATS)
    assert len(examples) == 2 and all(mark(guess, answer) == m for answer, guess, m in examples)
    assert REPEATS in play("help").stdout and REPEATS in solver("--help").stdout
