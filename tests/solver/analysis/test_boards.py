import json

import pytest
from hypothesis import given
from hypothesis import strategies as st

from solver import InputError, Options, Solver, word_set
from tests.helpers import plain_marks, solver

WORDS = ["bills", "fills", "hills", "mills", "crane", "crate", "trace", "vigor", "rigor", "geese"]
PROBES = ["flesh", "thumb", "quiff"]


def small(lists, boards, **options):
    return Solver(lists, Options(boards=boards, pool=WORDS, **options))


@given(answers=st.lists(st.sampled_from(WORDS), min_size=2, max_size=5))
def test_a_game_marks_every_board_rightly_and_plays_what_suggest_puts_first(lists, answers):
    playing = small(lists, len(answers), guesses=PROBES)
    rows = playing.play(answers)
    for number, row in enumerate(rows):
        played = [earlier.word for earlier in rows[:number]]
        marks = ["" if answer in played else plain_marks(row.word, answer) for answer in answers]
        assert row.marks.split(",") == marks and row.won == (number == len(rows) - 1)
        advice = playing.suggest(rows[:number])
        assert advice.suggestions[0].word == row.word
        certain = {board.solution for board in advice.boards if not board.won} - {None}
        assert row.word in certain or not certain
    assert playing.suggest(rows).won and not playing.suggest(rows).suggestions


def test_each_board_has_the_words_and_the_doubtful_tile_that_it_would_have_alone(lists):
    marks = [(".....", "ygggg"), ("..y.g", ".y..."), ("ggggg", "")]
    rows = [("salet", ",".join(m[0] for m in marks)), ("rigor", ",".join(m[1] for m in marks))]
    advice = Solver(lists, Options(boards=3)).suggest(rows)
    for board, (one, two) in zip(advice.boards, marks, strict=True):
        alone = Solver(lists).suggest([("salet", one), *[("rigor", two)] * bool(two)])
        assert (board.candidates, board.conflict) == (alone.candidates, alone.conflict)
    assert advice.boards[0].conflict.doubtful[0].words == ("vigor",) and advice.boards[2].won
    assert advice.conflict.message.startswith("Board 1: ") and not advice.won


@pytest.mark.parametrize(
    "marks", [",.gggg,.y...", ".....,.gggg,.y...", ".gggg,.y...", "02222 01000", " / _GGGG / bybbb"]
)
def test_a_solved_boards_marks_may_be_empty_or_left_out(lists, marks):
    advice = small(lists, 3).suggest(["crane=ggggg,.y...,.....", ("rigor", marks)])
    assert [board.solution for board in advice.boards] == ["crane", "vigor", None]


@pytest.mark.parametrize(
    ("marks", "message"),
    [
        (".....", "marks for 1 of 2 boards"),
        (".....,.....,.....", "marks for 3 of 2 boards"),
        (".....,", "no marks for board 2, which is not solved"),
        (".....,....", "has 4 marks"),
    ],
)
def test_marks_that_do_not_cover_the_boards_are_refused(lists, marks, message):
    with pytest.raises(InputError, match=message):
        small(lists, 2).suggest([("crane", marks)])


def test_with_no_row_to_spare_it_plays_a_word_that_may_win(lists):
    rows = ["zills=.gggg,.gggg"]
    assert not small(lists, 2, rows=5).suggest(rows).suggestions[0].candidate
    assert small(lists, 2, rows=3).suggest(rows).suggestions[0].chance == 1 - 0.75**2
    assert "cannot solve 2 more" in small(lists, 2, rows=2).suggest(rows).notes[0]
    late = small(lists, 2, rows=2).suggest(rows * 2)
    assert {suggestion.figures["risk"] for suggestion in late.suggestions} == {1}


def test_a_chosen_opener_is_suggested_and_played(lists):
    playing = small(lists, 2, opener="quiff")
    assert playing.suggest().suggestions[0].word == playing.play("bills,crane")[0].word == "quiff"


def test_a_game_ends_even_if_its_letters_are_blocked(lists):
    assert small(lists, 2, block="ls").play("bills,crane")[-1].won


@pytest.mark.parametrize("boards", [1, 3])
def test_games_are_drawn_by_the_seed(lists, boards):
    def games(seed):
        return small(lists, boards, seed=seed).simulate([*WORDS, "qqqqq"], games=4)

    assert games(1) == games(1) and games(1).games != games(2).games
    result = games(1).to_json()
    assert (result["games"], result["unknown"], result["rows"]) == (4, 1, boards + 5)
    assert all(len(set(game.split(","))) == boards for game in result["hardest"])


def test_won_goes_by_the_rows_and_win6_by_six(lists):
    result = small(lists, 8).simulate(WORDS, games=3).to_json()
    assert (result["won"], result["win6"]) == (1, 0)


def test_the_commands(english):
    game = json.loads(solver("play", "vigor", "mound", "--boards=2", "--json").stdout)
    assert game["answer"] == "vigor,mound" and game["guesses"] == len(game["rows"])
    said = solver("simulate", "--boards=2", "--games=3", "--lists", english).stdout
    assert said.startswith("3 games") and "won in 7" in said
    typed = "salet\n.....\n..... ggggg\nlist\nreview\nrigor .gggg\n\nggggg\nundo\n"
    said = solver("--boards=2", "--lists", english, typed=typed).stdout
    story = ["2 boards and 7 rows", "1 of 2 boards", "Board 2: Solved: SALET", "likeliest first"]
    for part in [*story, "one board", "Board 1: The answer is VIGOR", "Every board is solved"]:
        assert part in said
        said = said.partition(part)[2]


@pytest.mark.slow
@pytest.mark.parametrize(
    ("boards", "games", "most"), [(2, 500, 4.81), (4, 400, 6.92), (8, 100, 10.92)]
)
def test_how_well_it_plays(lists, boards, games, most):
    answers = word_set("answers", lists)
    playing = Solver(lists, Options(boards=boards, pool=answers, any_word=True))
    result = playing.simulate(answers, games=games).to_json()
    assert result["mean"] <= most and result["won"] >= 0.995
