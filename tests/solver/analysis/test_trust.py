"""What keeps advice from misleading: suspect tiles, rare words, verdicts and the day's answer."""

import json

import pytest
from hypothesis import given
from hypothesis import strategies as st

from solver import Options, Solver, mark
from tests.helpers import solver

SLIP = ["crane=....g", "moist=...g.", "elder=y...."]  # for GEESE, whose last row is y..y.
GRID = "\n\n⬛⬛⬛⬛⬛\n⬛🟩⬛⬛🟩\n🟩🟩🟩🟩🟩\n\n"


def test_a_slip_that_still_fits_is_suspected_and_no_word_is_dropped(lists, english):
    advice = Solver(lists).suggest(SLIP)
    assert "guyse" in advice.candidates and not advice.conflict
    assert (3, 4, "y", "geese") in [(d.row, d.tile, d.mark, d.words[0]) for d in advice.suspect]
    shown = solver("suggest", *SLIP, "--lists", english).stdout
    assert "tile 4 (E) of ELDER" in shown and "GUYSE" in shown and "The answer is" not in shown


@pytest.mark.parametrize(
    ("rows", "options"),
    [
        ([*SLIP[:2], "elder=y..y."], {}),
        ([*SLIP, "guyse=ggggg"], {}),
        (SLIP, {"pool": ["guyse", "geese", "house"]}),
        (["cigas=gggg."], {"date": "2026-02-03"}),  # the day before's word, which is unlikely now
    ],
)
def test_a_likely_board_or_a_win_is_not_suspected(lists, rows, options):
    assert not Solver(lists, Options(**options)).suggest(rows).suspect


@given(st.lists(st.integers(0, 15_000), min_size=3, max_size=4, unique=True))
def test_each_suspect_tile_lets_its_words_fit(lists, numbers):
    answer, *guesses = (lists.words[n] for n in numbers)
    rows = [(guess, mark(guess, answer)) for guess in guesses]
    for doubt in Solver(lists, Options(strategy="tiered")).suggest(rows, 1).suspect:
        fixed = [[*marks] for _, marks in rows]
        fixed[doubt.row - 1][doubt.tile - 1] = doubt.mark
        assert all([[*mark(guess, word)] for guess in guesses] == fixed for word in doubt.words)


def test_the_earliest_rows_that_conflict_are_blamed(lists):
    for last in ("these=..ggg", "qqqqq=ggggy"):
        assert Solver(lists).suggest(["crane=....g", "sleep=y.gg.", last]).conflict.rows == (1, 2)


def test_rare_words_are_counted_and_still_listed(lists, english):
    rows = ["salet=.....", "minor=.g.gg"]
    reply = Solver(lists).suggest(rows).to_json()
    assert {entry["word"] for entry in reply["likeliest"]} == {"rigor", "vigor"}
    assert (reply["rare"], len(reply["candidates"])) == (1, 3)
    assert "and 1 rare word" in solver("suggest", *rows, "--lists", english).stdout
    assert not Solver(lists, Options(any_word=True)).suggest(rows).rare


def test_a_string_is_one_row(lists):
    assert Solver(lists).suggest("crane=..y.g") == Solver(lists).suggest(["crane=..y.g"])


@pytest.mark.parametrize(
    ("words", "verdict"),
    [
        ("slate", ["skill_best", "luck_good"]),
        ("crane pivot", ["skill_good", "luck_good"]),
        ("fuzzy mamma vivid jazzy mound", ["skill_poor", "luck_good"]),
        ("slate crony pupil puppy", ["skill_fair", "luck_average"]),
        ("slate corny pudgy mammy jazzy", ["skill_best", "luck_bad"]),
    ],
)
def test_the_verdict_tells_skill_from_luck(lists, words, verdict):
    assert [said.code for said in Solver(lists).review(words).verdict] == verdict


def test_the_review_opens_with_its_verdict_and_a_sure_guess_has_no_luck(english):
    lines = solver("review", "salet", "rigor", "vigor", "--lists", english).stdout.splitlines()
    assert [line.split()[0] for line in lines[:3]] == ["VIGOR", "Skill:", "Luck:"]
    assert lines[3].startswith("The solver expects 3.5 guesses, your choices cost")
    assert abs(float(next(line for line in lines[1:] if "ggggg" in line).split()[-1])) < 0.05


@pytest.mark.parametrize("day", [("--date", "2026-06-30"), ("--puzzle", "1,837")])
def test_the_days_answer_is_known(english, day):
    game = ("review", "crane", "sloth", *day, "--lists", english)
    assert solver(*game).stdout.startswith("PUPPY was not found")
    other = solver(*game, "--answer", "sloth")
    assert "found in 2" in other.stdout and "2026-06-30 was PUPPY" in other.stderr


def test_a_puzzle_is_a_day_from_the_first_on(english):
    def suggest(*day, status=0):
        return solver("suggest", "cigas=gggg.", "--json", "--lists", english, *day, status=status)

    assert json.loads(suggest("--puzzle", 1).stdout)["played"] == {"cigar": "2021-06-19"}
    assert "the first daily game" not in suggest("--puzzle", 0, "--date", "2021-06-19").stderr
    assert "the first daily game" in suggest("--date", "2021-06-18").stderr
    assert "not a puzzle's number" in suggest("--puzzle=-1", status=2).stderr
    assert "keep --puzzle or" in suggest("--puzzle", 1, "--date", "2025-01-01", status=2).stderr


@pytest.mark.parametrize(
    "heading",
    ["Wordle 1,837 3/6", "Wordle 1.837 🎉 3/6*", "Wordle 1\u202f837 3/6", "Termo #9 3/6 #termo"],
)
def test_a_pasted_grid_asks_for_its_words_and_is_reviewed(english, heading):
    typed = f"{heading}{GRID}crane\nno\nmushy puppy\n"
    said = solver("--lists", english, "--no-daily", typed=typed).stdout
    assert "PUPPY was found in 3" in said and " 1   C  R  A  N  E " in said
    assert "Marks for" not in said


def test_a_won_grid_whose_words_do_not_fit_asks_for_them_again(english):
    typed = f"Wordle 3/6{GRID}happy mushy puppy\ncrane mushy puppy\n"
    said = solver("--lists", english, "--no-daily", typed=typed).stdout
    assert "Row 1 does not fit" in said and said.count("PUPPY was found in 3") == 1


def test_a_lost_grid_gets_the_days_answer_and_a_broken_one_plays_nothing(english):
    lost = "Wordle 1,837 X/6\n\n" + "⬛⬛⬛⬛⬛\n" * 6 + "crane " * 6 + "\n"
    _, said = solver("--lists", english, typed=lost).stdout.split("That is a shared game")
    assert "PUPPY was not found" in said and "may lose" not in said and "Your guess" not in said
    said = solver("--lists", english, typed="Wordle 1,837 3/6\n\n⬛⬛⬛⬛⬛\ncrane\nundo\n").stdout
    assert "not row 2 of a grid" in said and "nothing to undo" in said
